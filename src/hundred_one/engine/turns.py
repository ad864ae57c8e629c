"""Passing the turn on: missed turns, waiting penalties, and calls that run out."""

from hundred_one.engine.offers import offer_answer, offer_turn, update_fits
from hundred_one.engine.penalties import take_waiting
from hundred_one.engine.stock import take
from hundred_one.engine.table import PLAY, Table
from hundred_one.match.events import CallLapsed, Skipped, TurnBegan
from hundred_one.model.cards import Card
from hundred_one.model.facts import Demand
from hundred_one.model.moves import DRAW
from hundred_one.rules import Penalty


def end_turn(table: Table) -> None:
    """Give the turn to the victim of a waiting penalty, or else to the next player."""
    table.announced = False
    if table.demand is not None and table.demand.turns:
        _count_turn(table)
    if table.penalty is not None:
        _confront(table, table.penalty.seat)
        return
    table.turn = table.seating.after[table.turn]
    if table.owed:
        _miss_turns(table)
    if table.log is not None:
        table.log.append(TurnBegan(table.turn))
    if table.stock and table.tables.offers_simply:  # what `offer_turn` comes to, most of the time
        table.phase = PLAY
        table.legal = table.hands[table.turn] & table.fits | DRAW
    else:
        offer_turn(table)


def strike(table: Table, card: Card, penalty: Penalty) -> None:
    """End the turn on a plain penalty, with nothing else pending: the next player takes it now."""
    victim = table.seating.after[table.turn]
    if penalty.cards:
        take(table, victim, penalty.cards, card)
    if penalty.turns:
        if table.log is not None:
            table.log.append(Skipped(victim, rule=table.origin("skips", card)))
        table.turn = victim
    end_turn(table)


def take_penalty(table: Table) -> None:
    """The player to move takes the waiting penalty, then plays unless it cost the turn."""
    table.announced = False
    take_waiting(table)
    if _miss_turns(table) and table.log is not None:
        table.log.append(TurnBegan(table.turn))
    offer_turn(table)


def _confront(table: Table, victim: int) -> None:
    table.turn = victim
    if table.owed and any(seat == victim for seat, _ in table.owed):
        take_penalty(table)  # who is missing turns cannot answer
        return
    if table.log is not None:
        table.log.append(TurnBegan(victim))
    offer_answer(table)


def _miss_turns(table: Table) -> bool:
    """Move the turn on until it reaches a player who owes none. Say whether it moved."""
    seats = [seat for seat, _ in table.owed]
    if table.turn not in seats:
        return False
    owed = list(table.owed)
    while table.turn in seats:
        place = seats.index(table.turn)
        seat, card = owed[place]
        del seats[place], owed[place]
        if table.log is not None:
            rule = table.origin("skips", card) or table.origin("reverse_skips")
            table.log.append(Skipped(seat, rule=rule))
        if table.demand is not None:
            _count_turn(table)
        table.turn = table.seating.after[seat]
    table.owed = tuple(owed)
    return True


def _count_turn(table: Table) -> None:
    demand = table.demand
    if demand is None or demand.turns is None:
        return
    if demand.turns > 1:
        table.demand = Demand(demand.card, demand.suit, demand.rank, demand.turns - 1)
        return
    table.demand = None
    update_fits(table)
    if table.log is not None:
        table.log.append(CallLapsed(rule=table.origin("call", demand.card)))
