"""A variant, made ready for the engine to play."""

from collections.abc import Callable
from functools import wraps
from itertools import accumulate
from typing import Any, TypeVar

import attrs

from hundred_one.engine import actions, measures
from hundred_one.engine.primitives import NO_CALL
from hundred_one.engine.table import (
    Action,
    CardLines,
    Case,
    Counters,
    Face,
    Game,
    Limit,
    Lines,
    Test,
)
from hundred_one.match.card_rules import always, points_of, rules_of
from hundred_one.match.numbering import Numbering
from hundred_one.model.actions import Moment
from hundred_one.model.cards import Card
from hundred_one.model.effects import AnswerKind, CardRule
from hundred_one.model.limits import Comparison
from hundred_one.model.settings import Follow, Rules
from hundred_one.model.variant import Variant

_Derived = TypeVar("_Derived")


def once_for_a_variant(derive: Callable[[Variant], _Derived]) -> Callable[[Variant], _Derived]:
    """Keep a function's result on the variant. Equal variants differ in their lines."""

    @wraps(derive)
    def derived(variant: Variant) -> Any:
        known = variant._derived
        return known[derive] if derive in known else known.setdefault(derive, derive(variant))

    return derived


class Prepared(Numbering):
    """A variant's numbering, and its rules in those numbers."""

    def __init__(self, variant: Variant) -> None:
        super().__init__(variant)
        self.game = _game(self)
        self.events: dict[object, Any] = {}
        """Those that have been made from the log. They never change, so matches share them."""


@once_for_a_variant
def prepared(variant: Variant) -> Prepared:
    """All that a match of this variant needs."""
    return Prepared(variant)


def _game(numbers: Numbering) -> Game:
    rules = numbers.variant.rules
    settings = attrs.fields_dict(Game).keys() & attrs.fields_dict(Rules).keys()
    refill_line = numbers.line("refill_multiplier")
    raised = Action(actions.raise_multiplier, amount=rules.refill_multiplier, line=refill_line)
    sizes = len(numbers.origins), len(numbers.origins), len(rules.cards), len(rules.limits)
    game: dict[str, Any] = {name: getattr(rules, name) for name in settings}
    game |= {
        "cards": len(rules.cards),
        "faces": tuple(_face(card, numbers) for card in rules.cards),
        "decks": tuple(
            numbers.pile(rules.deck(players)) if players >= rules.min_players else b""
            for players in range(rules.max_players + 1)
        ),
        "called": tuple(
            numbers.set_of(card for card in numbers.cards if called in (card.suit, card.rank))
            for called in numbers.calls
        ),
        "wild": _those(rules, lambda card: card.effects.wild),
        "never_opens": numbers.set_of(rules.never_opens),
        "never_last": _those(rules, lambda card: card.out.forbidden),
        "several": numbers.set_of(rules.several.cards if rules.several else ()),
        "several_only_to_go_out": bool(rules.several and rules.several.only_to_go_out),
        "deal": _deal(numbers),
        "draw_limit": rules.draw.limit or 0,
        "after_draw": rules.draw.then,
        "rules": (always(Moment.REFILL, raised),) if rules.refill_multiplier else (),
        "announces": rules.announce > 0,
        "counts_rows": rules.may_end_round is not None,
        "limits": tuple(
            Limit(
                limit.comparison,
                limit.total,
                limit.becomes is not None,
                limit.becomes or 0,
                limit.fate,
                numbers.line(limit.key),
            )
            for limit in rules.limits
        ),
        "rounds": rules.rounds or 0,
        "is_single_round": rules.is_single_round,
        "counters": Counters(*accumulate(sizes)),
        "lines": Lines(*map(numbers.line, attrs.fields_dict(Lines))),
    }
    return Game(**game)


def _deal(numbers: Numbering) -> tuple[Case, ...]:
    deal, line = numbers.variant.rules.deal, numbers.line("deal")
    exceptions = (
        Case((Test(measures.players, Comparison.EXACTLY, players),), cards, line)
        for players, cards in deal.exceptions
    )
    return *exceptions, Case((), deal.usual, line)


def _face(rule: CardRule, numbers: Numbering) -> Face:
    rules, top, effects = numbers.variant.rules, rule.card, rule.effects
    same_rank = _those(rules, lambda other: other.card.rank is top.rank)
    matches = _those(rules, lambda other: _matches(other.card, top, rules.follow))
    invited = _those(rules, lambda other: top in other.effects.goes_on)
    barred = _those(rules, lambda other: top in other.effects.not_on)
    wild = _those(rules, lambda other: other.effects.wild or effects.anything_follows)
    answer_kinds: dict[Card, AnswerKind] = {
        card: answer.kind
        for answer in effects.answers
        for card in answer.cards
        if not answer.matching or _matches(card, top, rules.follow)
    }
    several = numbers.set_of(rules.several.cards if rules.several else ())
    callers = _those(rules, lambda other: other.effects.call)
    own_rules = rules_of(rule, numbers)
    return Face(
        rules=own_rules,
        moments=sum({1 << one.moment for one in own_rules}),
        points=points_of(rule, numbers),
        keeps_turn=effects.cover is not None,
        own_suit=numbers.calls.index(top.suit) if top.suit else NO_CALL,
        same_rank=same_rank,
        matches=matches,
        invited=invited,
        followers=(matches | invited | wild) & ~barred,
        recallers=_those(rules, lambda other: other.effects.wild) | callers & same_rank,
        barred=barred,
        companions=several & same_rank & ~barred,
        answers=numbers.set_of(answer_kinds),
        answer_kinds=tuple(map(answer_kinds.get, numbers.cards)) if answer_kinds else (),
        lines=CardLines(*(numbers.line(aspect, top) for aspect in attrs.fields_dict(CardLines))),
    )


def _matches(card: Card, top: Card, follow: frozenset[Follow]) -> bool:
    if top.suit is None:
        return True
    if card.suit is None:
        return False
    return (
        (card.suit is top.suit and Follow.SUIT in follow)
        or (card.rank is top.rank and Follow.RANK in follow)
        or (Follow.COLOUR in follow and card.suit.is_red == top.suit.is_red)
    )


def _those(rules: Rules, wanted: Callable[[CardRule], object]) -> int:
    return sum([1 << number for number, card in enumerate(rules.cards) if wanted(card)])
