"""The two ways to choose that need to know nothing but the legal moves."""

from typing import NamedTuple

from hundred_one.engine.primitives import has, inlined, lowest, nth
from hundred_one.engine.selfplay.dice import Dice, pick, roll
from hundred_one.engine.values import ANNOUNCE


class Choices(NamedTuple):
    """The legal moves, in the three sets that a table has."""

    plays: int
    sets: int
    others: int
    cards: int
    """How many cards the variant has, from which the numbers of the moves follow."""


@inlined
def count_moves(legal: Choices) -> int:
    """How many moves are legal."""
    return legal.plays.bit_count() + legal.sets.bit_count() + legal.others.bit_count()


@inlined
def nth_move(legal: Choices, place: int) -> int:
    """The legal move that has ``place`` others before it."""
    if place < legal.plays.bit_count():
        return nth(legal.plays, place)
    place -= legal.plays.bit_count()
    if place < legal.sets.bit_count():
        return legal.cards + nth(legal.sets, place)
    return 2 * legal.cards + nth(legal.others, place - legal.sets.bit_count())


def other_move(legal: Choices, other: int) -> int:
    """The number of a move that lays no card, given as a set."""
    return 2 * legal.cards + lowest(other)


def laying(legal: Choices, card: int) -> int:
    """The move towards laying a card: announce first if that is due, and go on where allowed."""
    if legal.others & ANNOUNCE:
        return other_move(legal, ANNOUNCE)
    return legal.cards + card if has(legal.sets, card) else card


@inlined
def random_move(legal: Choices, dice: Dice) -> int:
    """Any legal move, each as likely as the next."""
    return nth_move(legal, roll(dice, count_moves(legal)))


def greedy_move(legal: Choices, dice: Dice) -> int:
    """Any card that fits; with none, any move."""
    cards = legal.plays | legal.sets
    return laying(legal, pick(dice, cards)) if cards else random_move(legal, dice)
