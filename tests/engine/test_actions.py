"""An effect that is declared cannot load and then do nothing."""

import inspect

import pytest

from hundred_one.engine import actions
from hundred_one.model.effects import EFFECTS

VERBS = {name: declared.verb for name, declared in EFFECTS.items() if declared.verb}


@pytest.mark.parametrize("effect", VERBS)
def test_the_verb_of_an_effect_is_an_action(effect):
    action = getattr(actions, VERBS[effect])
    assert action.__module__ == actions.__name__
    assert inspect.get_annotations(action) == inspect.get_annotations(actions.reverse)
