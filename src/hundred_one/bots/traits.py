"""Reading a variant's rules in the terms that a bot weighs."""

from collections.abc import Callable

from hundred_one.engine.selfplay.traits import AVERAGE_POINTS, Traits
from hundred_one.match.games import once_for_a_variant, prepared
from hundred_one.model.effects import CardRule, Cover, Effects, Target
from hundred_one.model.limits import Comparison
from hundred_one.model.variant import Variant

_MOST_DRAWS = 5
_ROUNDS_WITHOUT_A_LIMIT = 3


@once_for_a_variant
def traits_of(variant: Variant) -> Traits:
    """A variant's traits."""
    rules, numbers = variant.rules, prepared(variant)
    cards, game = rules.cards, numbers.game
    total = sum(abs(card.points.usual) for card in cards)
    sign = 1 if rules.winner_collects else -1
    stake = max(1, total * rules.deal.usual // len(cards))
    upper = [limit.total for limit in rules.limits if limit.comparison is Comparison.OVER]

    def those(wanted: Callable[[Effects], object]) -> int:
        return numbers.set_of(card.card for card in cards if wanted(card.effects))

    def rescaled(points: int) -> int:
        counts = total and not rules.is_single_round
        return points * AVERAGE_POINTS * len(cards) // total if counts else 0

    return Traits(
        points=tuple(rescaled(card.points.usual) for card in cards),
        finish=tuple(rescaled(sign * c.out.score + (c.out.times - 1) * stake) for c in cards),
        draws=tuple(map(_cards_dealt_by, cards)),
        followers=tuple(
            (1 << len(cards)) - 1 if card.effects.call else face.followers
            for card, face in zip(cards, game.faces, strict=True)
        ),
        called=game.called,
        wild=game.wild,
        never_last=game.never_last,
        to_cover=those(lambda effects: effects.cover is Cover.FORCED),
        plays_again=those(lambda effects: effects.cover),
        skipping=those(lambda effects: _skips(effects, rules.reverse_skips)),
        sign=sign,
        stake=stake,
        horizon=upper[0] if upper else stake * (rules.rounds or _ROUNDS_WITHOUT_A_LIMIT),
    )


def _cards_dealt_by(card: CardRule) -> int:
    return min(_MOST_DRAWS, sum(penalty.cards for penalty in card.effects.penalties))


def _skips(effects: Effects, reverse_skips: bool) -> bool:
    return (effects.reverse and reverse_skips) or any(
        penalty.turns and penalty.target is not Target.PREVIOUS for penalty in effects.penalties
    )
