"""What a condition can ask about a player. Each function is the ``measure`` of some ``Test``."""

from hundred_one.engine.hands import hand_size
from hundred_one.engine.primitives import lowest
from hundred_one.engine.table import Table


def players(table: Table, seat: int) -> int:
    """How many are still in the round."""
    return table.seats.bit_count()


def cards_held(table: Table, seat: int) -> int:
    """The size of the hand."""
    return hand_size(table, seat)


def ranks_held(table: Table, seat: int) -> int:
    """How many different ranks the hand has."""
    rest, ranks = table.hands[seat], 0
    while rest:
        rest &= ~table.game.faces[lowest(rest)].same_rank
        ranks += 1
    return ranks


def announcements(table: Table, seat: int) -> int:
    """1 if the player has announced in this turn, and otherwise 0."""
    return 1 if table.announced else 0


def in_a_row(table: Table, seat: int) -> int:
    """How many cards of one rank were laid one after another."""
    return table.streak
