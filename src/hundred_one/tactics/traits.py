"""What the rules make of each card, in the terms that a bot weighs."""

from collections.abc import Callable
from functools import lru_cache
from typing import Annotated

from hundred_one.model.bits import BIT, EVERY_CARD, WIDTH
from hundred_one.model.tables import CardTable, Tables
from hundred_one.rules import Comparison, Cover, Target, Variant
from hundred_one.tactics.choices import CALLS

PerCard = Annotated[list[int], WIDTH]
PerCall = Annotated[list[int], len(CALLS)]

AVERAGE_POINTS = 6
"""Points are rescaled to this average, so that the same weights suit every scale of scoring."""
_MOST_DRAWS = 5
_ROUNDS_WITHOUT_A_LIMIT = 3


class Traits:
    """A variant as the bots read it. Sets of cards are packed."""

    points: PerCard
    """What a card costs when it is left in the hand, rescaled."""
    finish: PerCard
    """What going out on it earns, on the same scale."""
    draws: PerCard
    """How many cards it makes an opponent draw."""
    followers: PerCard
    """What its player could lay on it, given the choice of any call."""
    called: PerCall
    """The cards that meet each call."""
    wild: int
    never_last: int
    to_cover: int
    plays_again: int
    """The cards that keep their player on turn."""
    skipping: int
    """The cards that cost an opponent the turn, and so bring it back when two play."""

    sign: int
    """1 if high totals are good, and -1 if they are bad."""
    stake: int
    """Roughly what a lost round costs."""
    horizon: int
    """The total at which a match is decided."""

    def __init__(self, tables: Tables) -> None:
        rules, cards = tables.rules, tables.cards
        total = sum(abs(card.points.usual) for card in cards.values())

        def each(measure: Callable[[CardTable], int]) -> list[int]:
            return [measure(cards[index]) if index in cards else 0 for index in range(WIDTH)]

        def those(wanted: Callable[[CardTable], object]) -> int:
            return sum(BIT[index] for index, card in cards.items() if wanted(card))

        def rescaled(points: int) -> int:
            counts = total and not rules.is_single_round
            return points * AVERAGE_POINTS * len(cards) // total if counts else 0

        self.sign = 1 if rules.winner_collects else -1
        self.stake = max(1, total * rules.deal.usual // len(cards))
        upper = [limit.total for limit in rules.limits if limit.comparison is Comparison.OVER]
        self.horizon = upper[0] if upper else self.stake * (rules.rounds or _ROUNDS_WITHOUT_A_LIMIT)

        self.points = each(lambda card: rescaled(card.points.usual))
        self.finish = each(
            lambda card: rescaled(self.sign * card.out.score + (card.out.times - 1) * self.stake)
        )
        self.draws = each(
            lambda card: min(_MOST_DRAWS, sum(penalty.cards for penalty in card.effects.penalties))
        )
        self.followers = each(lambda card: EVERY_CARD if card.effects.call else card.followers)
        self.called = [tables.called[call.suit or call.rank] for call in CALLS]
        self.wild = those(lambda card: card.effects.wild)
        self.never_last = tables.never_last
        self.to_cover = those(lambda card: card.effects.cover is Cover.FORCED)
        self.plays_again = those(lambda card: card.effects.cover)
        self.skipping = those(lambda card: _skips(card, rules.reverse_skips))


@lru_cache(maxsize=32)
def traits_of(variant: Variant) -> Traits:
    """A variant's traits, worked out once."""
    return Traits(variant._tables)


def _skips(card: CardTable, reverse_skips: bool) -> bool:
    effects = card.effects
    return (effects.reverse and reverse_skips) or any(
        penalty.turns and penalty.target is not Target.PREVIOUS for penalty in effects.penalties
    )
