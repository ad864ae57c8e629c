"""Rules of thumb: shed points, keep the turn, save wild cards, and call what one holds."""

from hundred_one.match.views import View
from hundred_one.model.bits import card_set
from hundred_one.tactics.choices import (
    END_ROUND,
    EVERY_CALL,
    FIRST_OTHER,
    PASS,
    Choices,
    laying,
    other,
)
from hundred_one.tactics.dice import Dice, pick
from hundred_one.tactics.portable import but_first, count, first, has, portable
from hundred_one.tactics.traits import AVERAGE_POINTS, Traits

# What makes a card appealing to lay. The weights were tuned on two-player matches against greedy.
_POINT_SHED = 8
_BONUS_POINT_FORGONE = -2
_WILD_SPENT = -85
_DEAD_END_SHED = 40
_FOLLOWER_HELD = 2
_SEQUEL_HELD = 88
_THIRD_IN_A_ROW = 15
_LEFT_UNCOVERED = -25
# Further weights, while an opponent is down to this many cards.
_THREAT = 2
_URGENT_POINT_SHED = 5
_URGENT_CARD_DEALT = 16
# What makes a call appealing.
_CALLED_CARD = 40
_CALLED_POINT = 4


class Sight:
    """The little of a view that the heuristic looks at."""

    hand: int
    rivals: int
    """How many opponents hold cards."""
    fewest: int
    """The size of the smallest of their hands."""

    def __init__(self, view: View) -> None:
        sizes = [size for seat, size in enumerate(view.hand_sizes) if size and seat != view.seat]
        self.hand = card_set(view.hand)
        self.rivals = len(sizes)
        self.fewest = min(sizes)


@portable
def heuristic_move(legal: Choices, sight: Sight, traits: Traits, dice: Dice) -> int:
    """The most appealing of several legal moves. The dice break ties."""
    if legal.others & other(END_ROUND):
        is_ahead = _points(sight.hand, traits) < sight.fewest * AVERAGE_POINTS
        return END_ROUND if is_ahead else PASS
    calls = legal.others & EVERY_CALL
    options = calls if calls else legal.plays | legal.goes_on
    best = most = 0
    while options:
        option, options = first(options), but_first(options)
        appeal = _call_appeal(option, sight, traits) if calls else _appeal(option, sight, traits)
        if not best or appeal > most:
            best, most = 0, appeal
        if appeal == most:
            best |= 1 << option
    return FIRST_OTHER + pick(dice, best) if calls else laying(legal, pick(dice, best))


@portable
def _appeal(card: int, sight: Sight, traits: Traits) -> int:
    appeal = _POINT_SHED * traits.points[card] + _BONUS_POINT_FORGONE * traits.finish[card]
    appeal += _WILD_SPENT * has(traits.wild, card) + _DEAD_END_SHED * has(traits.never_last, card)
    if sight.fewest <= _THREAT:
        appeal += _URGENT_POINT_SHED * traits.points[card] + _URGENT_CARD_DEALT * traits.draws[card]
    return appeal + _appeal_of_what_follows(card, sight, traits)


@portable
def _appeal_of_what_follows(card: int, sight: Sight, traits: Traits) -> int:
    keeping_the_turn = traits.plays_again | (traits.skipping if sight.rivals == 1 else 0)
    followers = sight.hand & ~(1 << card) & traits.followers[card]
    plain = followers & ~traits.wild
    if not has(keeping_the_turn, card):
        return _FOLLOWER_HELD * count(plain)
    if plain:
        return _SEQUEL_HELD + _THIRD_IN_A_ROW * (plain & keeping_the_turn != 0)
    return _LEFT_UNCOVERED * (has(traits.to_cover, card) and not followers)


@portable
def _call_appeal(call: int, sight: Sight, traits: Traits) -> int:
    cards = sight.hand & traits.called[call] & ~traits.wild
    return _CALLED_CARD * count(cards) + _CALLED_POINT * _points(cards, traits)


@portable
def _points(cards: int, traits: Traits) -> int:
    points = 0
    while cards:
        points += traits.points[first(cards)]
        cards = but_first(cards)
    return points
