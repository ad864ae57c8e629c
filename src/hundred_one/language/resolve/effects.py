"""What each card does: its winning ``on`` rule, with every ``also`` added."""

from collections.abc import Sequence
from typing import Any

from attrs import evolve

from hundred_one.language.read.selectors import OF_RANK
from hundred_one.language.read.statements import Effect, OnRule
from hundred_one.language.resolve.behaviour import Behaviour, check_behaviour, values_of
from hundred_one.language.resolve.layers import Layers
from hundred_one.language.resolve.precedence import Claim, claims_of, winners
from hundred_one.language.resolve.scope import Meanings, Scope
from hundred_one.messages.phrases import Phrase
from hundred_one.messages.text import quoted
from hundred_one.model.cards import RANKS, Card
from hundred_one.model.effects import EFFECTS
from hundred_one.rules import Effects


def behaviours(layers: Layers, scope: Scope, meanings: Meanings) -> dict[Card, Behaviour]:
    """What each card of the deck does. Cards under the same rules share one behaviour."""
    rules_of = _rules_of_cards(layers, scope, meanings)
    does = {
        claim: _total([_bound(one, claim.rule, layers, meanings) for one in claim.rule.effects])
        for claim in dict.fromkeys(claim for claims in rules_of.values() for claim in claims)
    }
    shared: dict[tuple[Claim[OnRule], ...], Behaviour] = {}
    for card, claims in rules_of.items():
        if claims not in shared:
            parts = [does[claim] for claim in claims]
            written = Behaviour(_total(parts), tuple(claim.rule for claim in claims))
            check_behaviour(card, written, parts, layers)
            shared[claims] = written._replace(effects=_canonical(written.effects))
    result = {card: shared[claims] for card, claims in rules_of.items()}
    _check_idle_answers(list(does), result, layers)
    return result


def _rules_of_cards(
    layers: Layers, scope: Scope, meanings: Meanings
) -> dict[Card, tuple[Claim[OnRule], ...]]:
    claims = claims_of(layers.in_force(OnRule), layers, scope, meanings)
    additions = [claim for claim in claims if claim.rule.manner == "also"]
    deciding = winners([claim for claim in claims if claim.rule.manner != "also"], layers)
    # A "plain" or "just" rule has cleared its cards even if a later file replaces it.
    cleared_at = {
        card: layers.depth(rule)
        for rule in layers.written(OnRule)
        if rule.manner == "just"
        for card in meanings.cards(rule.cards)
    }
    return {
        card: (
            *([deciding[card]] if card in deciding else []),
            *(
                claim
                for claim in additions
                if card in claim.cards and layers.depth(claim.rule) >= cleared_at.get(card, 0)
            ),
        )
        for card in scope.cards
    }


def _bound(effect: Effect, rule: OnRule, layers: Layers, meanings: Meanings) -> Effects:
    """An effect with its cards put in."""
    if effect.cards is None:
        return effect.does
    cards, does = meanings.cards(effect.cards), effect.does
    if does.answers:
        return Effects(answers=(evolve(does.answers[0], cards=cards),))
    if does.call:
        in_deck = {rank: OF_RANK[rank] & meanings.deck for rank in RANKS}
        ranks = tuple(rank for rank, whole in in_deck.items() if whole and whole <= cards)
        if not ranks:
            culprits = [rule, *layers.settings("cards")]
            advice = Phrase("effect.no_rank.advice")
            layers.blame(culprits, "no-rank", Phrase("effect.no_rank"), advice, effect.place)
        return Effects(call=evolve(does.call, ranks=ranks))
    changes: dict[str, Any] = {effect.aspect: meanings.deck - cards if effect.inverted else cards}
    return Effects(**changes)


def _total(parts: Sequence[Effects]) -> Effects:
    """Effects added together."""
    given = {name: values_of(declared, parts) for name, declared in EFFECTS.items()}
    return Effects(**{name: EFFECTS[name].merge(given[name]) for name in given if given[name]})


def _canonical(effects: Effects) -> Effects:
    """The effects without what can make no difference."""
    return evolve(
        effects,
        answers=effects.answers if effects.penalties else (),
        goes_on=frozenset() if effects.wild else effects.goes_on - effects.not_on,
    )


def _check_idle_answers(
    claims: list[Claim[OnRule]], result: dict[Card, Behaviour], layers: Layers
) -> None:
    """Refuse a rule that only answers penalties, if its author left it none to answer."""
    for claim in claims:
        rule = claim.rule
        if not rule.effects or any(effect.aspect != "answers" for effect in rule.effects):
            continue
        theirs = [result[card] for card in claim.cards]
        replaced_later = claim.depth > layers.depth(rule) or any(
            layers.depth(one) > layers.depth(rule) for card in theirs for one in card.rules
        )
        if not (replaced_later or any(card.effects.penalties for card in theirs) or layers.unread):
            message = Phrase("effect.nothing_to_answer", cards=quoted(rule.cards.place.text))
            advice = Phrase("effect.nothing_to_answer.advice")
            if rule.manner != "also":
                advice = Phrase("effect.nothing_to_answer.also_advice")
            layers.blame([rule], "nothing-to-answer", message, advice, rule.effects[0].place)
