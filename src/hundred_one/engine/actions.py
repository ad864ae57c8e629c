"""What rules do. Each function is the ``verb`` of some ``Action``, and falls on one seat."""

from hundred_one.engine.hands import cards_of, hand_over
from hundred_one.engine.log import note
from hundred_one.engine.penalties import add_to_waiting, awaits, inflict, take_waiting
from hundred_one.engine.primitives import NO_CARD, NOBODY, number_of
from hundred_one.engine.seats import LEFT, RIGHT, seat_players
from hundred_one.engine.stock import take
from hundred_one.engine.table import Action, Table
from hundred_one.engine.values import CALL, COVER, KIND, MAY_END, PLAY, Decision

# --- Cards and turns


def threaten(table: Table, action: Action, seat: int) -> None:
    """Aim a penalty that may be answered: ``amount`` cards, and ``turns`` to miss."""
    add_to_waiting(table, seat, action.amount, action.turns)


def penalise(table: Table, action: Action, seat: int) -> None:
    """The same, but nobody can answer: it is taken at once, with any that waits for the player."""
    if awaits(table, seat):
        add_to_waiting(table, seat, action.amount, action.turns)
        take_waiting(table)
    else:
        inflict(table, seat, table.top, action.amount, action.turns)


def skip(table: Table, action: Action, seat: int) -> None:
    """Miss ``turns``, whatever else waits."""
    inflict(table, seat, table.top, 0, action.turns)


def fine(table: Table, action: Action, seat: int) -> None:
    """Draw ``amount`` cards for a slip."""
    take(table, seat, action.amount, KIND.DREW_FINE, action.line)


def reverse(table: Table, action: Action, seat: int) -> None:
    """Turn the direction of play."""
    seat_players(table, table.seats, RIGHT if table.direction is LEFT else LEFT)
    note(table, KIND.REVERSED, action.line, NOBODY, NO_CARD, number_of(table.direction))


def swap_hands(table: Table, action: Action, seat: int) -> None:
    """Exchange whole hands with the player, unless the player has none to give."""
    given, taken = cards_of(table, table.turn), cards_of(table, seat)
    if given:
        hand_over(table, table.turn, seat, given, action.line)
        hand_over(table, seat, table.turn, taken, action.line)


# --- Decisions


def may_end_round(table: Table, action: Action, seat: int) -> None:
    """Decide whether to stop the round."""
    table.decisions += (Decision(MAY_END, seat, 0, 0),)


def call(table: Table, action: Action, seat: int) -> None:
    """Choose among the set of calls in ``amount``. The choice binds for ``turns``."""
    table.decisions += (Decision(CALL, seat, action.amount, action.turns),)


def must_cover(table: Table, action: Action, seat: int) -> None:
    """Lay another card, drawing until one fits."""
    table.decisions += (Decision(COVER, seat, 0, 0),)


def play_again(table: Table, action: Action, seat: int) -> None:
    """Take another ordinary turn."""
    table.decisions += (Decision(PLAY, seat, 0, 0),)


# --- Points


def raise_multiplier(table: Table, action: Action, seat: int) -> None:
    """Add ``amount`` to the round's multiplier."""
    table.multiplier += action.amount
    note(table, KIND.MULTIPLIER_RAISED, action.line, NOBODY, NO_CARD, table.multiplier)


def score(table: Table, action: Action, seat: int) -> None:
    """Add ``amount`` to what the player who has just gone out will score."""
    exit = table.exits[-1]
    table.exits = (*table.exits[:-1], exit._replace(score=exit.score + action.amount))


def multiply_hands(table: Table, action: Action, seat: int) -> None:
    """Have the hands count ``amount`` times, thanks to the player who has just gone out."""
    exit = table.exits[-1]
    table.exits = (*table.exits[:-1], exit._replace(times=exit.times * action.amount))
