"""Passing the turn on: waiting decisions, waiting penalties, missed turns and calls that lapse."""

from hundred_one.engine.log import note
from hundred_one.engine.offers import offer, offer_turn
from hundred_one.engine.penalties import take_waiting
from hundred_one.engine.primitives import NO_CARD, NO_LINE, NOBODY, inlined
from hundred_one.engine.table import Table
from hundred_one.engine.values import ANSWER, COVER, KIND, NO_DEMAND, PLAY


@inlined
def proceed(table: Table) -> None:
    """Ask for the next decision that waits. With none, the turn is over."""
    if not table.decisions:
        end_turn(table)
        return
    decision = table.decisions[0]
    table.turn = decision.seat
    if decision.phase is COVER or decision.phase is PLAY:
        table.decisions = table.decisions[1:]  # it is a whole turn, with decisions of its own
        line = table.game.faces[table.top].lines.cover
        note(table, KIND.KEPT_TURN, line, table.turn, NO_CARD, decision.phase is COVER)
    offer(table, decision.phase)


def decided(table: Table) -> None:
    """Go on from a decision that has been made."""
    table.decisions = table.decisions[1:]
    proceed(table)


@inlined
def end_turn(table: Table) -> None:
    """Give the turn to the victim of a waiting penalty, or else to the next player."""
    table.announced = False
    if table.demand.turns:
        _count_turn(table)
    if table.penalty.seat != NOBODY:
        _confront(table, table.penalty.seat)
        return
    table.turn = table.after[table.turn]
    if table.owed:
        _miss_turns(table)
    if table.is_logging:
        note(table, KIND.TURN_BEGAN, NO_LINE, table.turn)
    offer_turn(table)


def take_penalty(table: Table) -> None:
    """The player to move takes the waiting penalty, then plays unless it cost the turn."""
    table.announced = False
    take_waiting(table)
    if _first_owed(table) < len(table.owed):
        _miss_turns(table)
        note(table, KIND.TURN_BEGAN, NO_LINE, table.turn)
    offer(table, PLAY)


def _confront(table: Table, victim: int) -> None:
    table.turn = victim
    if _first_owed(table) < len(table.owed):
        take_penalty(table)  # who is missing turns cannot answer
    else:
        note(table, KIND.TURN_BEGAN, NO_LINE, victim)
        offer(table, ANSWER)


@inlined
def _miss_turns(table: Table) -> None:
    """Move the turn on until it reaches a player who owes none."""
    game, place = table.game, _first_owed(table)
    while place < len(table.owed):
        if table.is_logging:
            line = game.faces[table.owed[place].card].lines.skips or game.lines.reverse_skips
            note(table, KIND.SKIPPED, line, table.turn)
        table.owed = table.owed[:place] + table.owed[place + 1 :]
        if table.demand.turns:
            _count_turn(table)
        table.turn = table.after[table.turn]
        place = _first_owed(table) if table.owed else 0


@inlined
def _first_owed(table: Table) -> int:
    """Where among the owed turns that of the player to move is; past their end, if nowhere."""
    place = 0
    while place < len(table.owed) and table.owed[place].seat != table.turn:
        place += 1
    return place


def _count_turn(table: Table) -> None:
    demand = table.demand
    if demand.turns > 1:
        table.demand = demand._replace(turns=demand.turns - 1)
    else:
        table.demand = NO_DEMAND
        note(table, KIND.CALL_LAPSED, table.game.faces[demand.card].lines.call)
