"""An effect that is declared cannot load and then do nothing."""

import inspect

import pytest

import hundred_one as h
from hundred_one.engine import actions
from hundred_one.model.effects import EFFECTS
from tests.support.rulesets import playthrough
from tests.support.tables import rules

VERBS = {name: declared.verb for name, declared in EFFECTS.items() if declared.verb}
PHRASES = [
    form.phrase.format(number=2, cards="6")
    for declared in EFFECTS.values()
    for form in declared.forms
]


@pytest.mark.parametrize("effect", VERBS)
def test_the_verb_of_an_effect_is_an_action(effect):
    action = getattr(actions, VERBS[effect])
    assert action.__module__ == actions.__name__
    assert inspect.get_annotations(action) == inspect.get_annotations(actions.reverse)


def play_under(*lines):
    variant = rules("points: any=1", "rounds: 2", *lines)
    states = [state for state, _ in playthrough(variant, 3, seed=1, limit=200)]
    return [(state.turn, state.hands, state.scores, h.legal_moves(state)) for state in states]


@pytest.mark.parametrize("phrase", PHRASES)
def test_every_declared_phrase_changes_the_play(phrase):
    assert play_under(f"on 7..K: {phrase}") != play_under()


def test_a_line_with_no_effect_does_not():
    assert play_under('title: "Other"') == play_under()


def test_an_effect_whose_action_is_missing_deals_no_cards(monkeypatch):
    monkeypatch.delattr(actions, "swap_hands")
    with pytest.raises(AttributeError, match="swap_hands"):
        h.new_game(h.parse_variant("deck: 6..A\non 9C, KD: swap hands with next"), 2)
