"""Counting the hands at the end of a round."""

from hundred_one.engine.table import Table
from hundred_one.model.bits import cards_in_hand
from hundred_one.model.cards import Card
from hundred_one.model.facts import Ending, RoundResult, Tally
from hundred_one.model.tables import Tables
from hundred_one.rules import Points


def score_round(table: Table, ending: Ending) -> RoundResult:
    """Count every hand, and work out the new totals."""
    match, tables, rules = table.match, table.tables, table.tables.rules
    counts = rules.blocked_hands_count or ending is not Ending.BLOCKED
    hands, points, earned = {}, {}, {}
    for seat in match.playing:
        hand = hands[seat] = cards_in_hand(table.hands[seat])
        points[seat] = count_hand(hand, tables) if counts else (0,) * len(hand)
        earned[seat] = sum(points[seat])
    multiplier, bonuses = table.multiplier, {}
    for exit in match.exits:
        multiplier *= exit.times
        bonuses[exit.seat] = exit.score
    out = tuple(bonuses)
    if rules.winner_collects:
        earned = _collected(earned, out)

    tallies = []
    for seat, hand in hands.items():
        bonus = bonuses.get(seat, 0)
        gained = earned[seat] * multiplier + bonus * table.multiplier
        reached = match.scores[seat] + gained
        limit = rules.limit_met_by(reached)
        total = reached if limit is None or limit.becomes is None else limit.becomes
        tallies.append(Tally(seat, hand, points[seat], bonus, gained, reached, total))
    return RoundResult(match.round, ending, out, multiplier, tuple(tallies))


def count_hand(hand: tuple[Card, ...], tables: Tables) -> tuple[int, ...]:
    """What each card of a hand counts."""
    cards = tables.cards
    if tables.points_vary and len({card.rank for card in hand}) == 1:
        alone = len(hand) == 1
        return tuple([_among_its_rank(cards[card.index].points, alone=alone) for card in hand])
    return tuple([cards[card.index].points.usual for card in hand])


def _among_its_rank(points: Points, *, alone: bool) -> int:
    if alone and points.alone is not None:
        return points.alone
    return points.usual if points.one_rank is None else points.one_rank


def _collected(hands: dict[int, int], out: tuple[int, ...]) -> dict[int, int]:
    """The first player out takes the others' points. With nobody out, each lowest hand does."""
    lowest = min(hands.values())
    takers = out[:1] or tuple(seat for seat, points in hands.items() if points == lowest)
    pot = sum(points for seat, points in hands.items() if seat not in takers)
    return {seat: pot if seat in takers else 0 for seat in hands}
