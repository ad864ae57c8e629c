"""Moves as numbers, and the two policies that need to know nothing but the legal moves.

A move's number is its place in ``MOVES``, so a plain play has the number of its card.
"""

from collections.abc import Iterable

from hundred_one.model.bits import EVERY_CARD, WIDTH
from hundred_one.model.moves import MOVE_BY_TEXT, MOVES, Move
from hundred_one.tactics.dice import Dice, pick, roll
from hundred_one.tactics.portable import count, first, has, nth, portable

NUMBERS = {move: number for number, move in enumerate(MOVES)}

GOING_ON = WIDTH
"""Added to a card, it gives the move that lays the card and goes on."""
FIRST_OTHER = 2 * WIDTH
"""The first move that lays no card. The calls come first."""
ANNOUNCE, END_ROUND, DRAW, PASS, DEAL = (
    NUMBERS[MOVE_BY_TEXT[text]] for text in ("announce", "end round", "draw", "pass", "deal")
)
CALLS = MOVES[FIRST_OTHER:ANNOUNCE]
EVERY_CALL = (1 << len(CALLS)) - 1


class Choices:
    """The legal moves, as three packed sets."""

    plays: int
    goes_on: int
    """The cards that may be laid with a promise to go on."""
    others: int
    """Counted from ``FIRST_OTHER``."""

    def __init__(self, moves: Iterable[Move]) -> None:
        packed = sum([1 << NUMBERS[move] for move in moves])
        self.plays = packed & EVERY_CARD
        self.goes_on = packed >> GOING_ON & EVERY_CARD
        self.others = packed >> FIRST_OTHER


@portable
def other(move: int) -> int:
    """A move that lays no card, as a set like ``Choices.others``."""
    return 1 << (move - FIRST_OTHER)


@portable
def count_moves(legal: Choices) -> int:
    """How many moves are legal."""
    return count(legal.plays) + count(legal.goes_on) + count(legal.others)


@portable
def first_move(legal: Choices) -> int:
    """The legal move with the lowest number."""
    if legal.plays:
        return first(legal.plays)
    return GOING_ON + first(legal.goes_on) if legal.goes_on else FIRST_OTHER + first(legal.others)


@portable
def laying(legal: Choices, card: int) -> int:
    """The move towards laying a card: announce first if that is due, and go on where allowed."""
    if legal.others & other(ANNOUNCE):
        return ANNOUNCE
    return GOING_ON + card if has(legal.goes_on, card) else card


@portable
def random_move(legal: Choices, dice: Dice) -> int:
    """Any legal move, each as likely as the next."""
    place = roll(dice, count_moves(legal))
    if place < count(legal.plays):
        return nth(legal.plays, place)
    place -= count(legal.plays)
    if place < count(legal.goes_on):
        return GOING_ON + nth(legal.goes_on, place)
    return FIRST_OTHER + nth(legal.others, place - count(legal.goes_on))


@portable
def greedy_move(legal: Choices, dice: Dice) -> int:
    """Any card that fits; with none, any move."""
    cards = legal.plays | legal.goes_on
    return laying(legal, pick(dice, cards)) if cards else random_move(legal, dice)
