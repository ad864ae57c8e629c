"""Penalties: aiming them, answering them and taking them."""

from hundred_one.engine.stock import take
from hundred_one.engine.table import Table
from hundred_one.match.events import Answered, Threatened
from hundred_one.model.cards import Card
from hundred_one.model.facts import WaitingPenalty
from hundred_one.rules import AnswerKind, Effects, Penalty, Target

MOST_OWED = 1000
"""Missed turns that a table remembers, so that no rule file makes a move slow."""

_NEXT, _PREVIOUS = Target.NEXT, Target.PREVIOUS
_STACKED, _SENT_BACK, _CANCELLED = AnswerKind.STACKED, AnswerKind.SENT_BACK, AnswerKind.CANCELLED


def penalise(table: Table, card: Card, effects: Effects) -> None:
    """Aim the penalties of the card just played. Those that nobody can answer are taken at once."""
    for penalty in effects.penalties:
        for victim in _victims(table, penalty.target):
            if effects.answers or (table.penalty and table.penalty.seat == victim):
                _add_to_waiting(table, victim, card, penalty)
                if not effects.answers:
                    take_waiting(table)
            else:
                inflict(table, victim, card, penalty.cards, penalty.turns)


def answer(table: Table, card: Card, effects: Effects) -> None:
    """Meet the waiting penalty with the card just played."""
    waiting = table.penalty
    assert waiting is not None
    kind = table.tables.cards[waiting.card.index].answer_kinds[card.index]
    if table.log is not None:
        table.log.append(Answered(table.turn, kind, rule=table.origin("answers", waiting.card)))
    table.penalty = None
    if kind is _CANCELLED:
        penalise(table, card, effects)
    elif kind is _STACKED and effects.penalties:
        table.penalty = _turned_on(table, waiting, _victims(table, effects.penalties[0].target)[0])
        penalise(table, card, effects)
    else:
        victim = waiting.sender if kind is _SENT_BACK else table.seating.after[table.turn]
        # A penalty sent back to a player who has gone hits no bystander.
        if victim in table.seating.seats:
            _wait(table, _turned_on(table, waiting, victim))


def take_waiting(table: Table) -> None:
    """Have the victim take the waiting penalty, if there is one."""
    waiting = table.penalty
    if waiting is not None:
        table.penalty = None
        inflict(table, waiting.seat, waiting.card, waiting.cards, waiting.turns)


def inflict(table: Table, victim: int, card: Card, cards: int, turns: int) -> None:
    """Make a player draw now, and owe the turns to miss."""
    if cards:
        take(table, victim, cards, card)
        # A turn missed for drawing is missed once, however many cards brought the drawing.
        if table.owed:
            turns -= sum(seat == victim for seat, _ in table.owed)
    if turns:
        table.owed += ((victim, card),) * min(turns, MOST_OWED - len(table.owed))


def _victims(table: Table, target: Target) -> list[int]:
    if target is _NEXT:
        return [table.seating.after[table.turn]]
    if target is _PREVIOUS:
        return [table.seating.before[table.turn]]
    return table.seating.lap_from(table.turn)[:-1]


def _add_to_waiting(table: Table, victim: int, card: Card, penalty: Penalty) -> None:
    cards, turns, waiting = penalty.cards, penalty.turns, table.penalty
    if waiting is not None and waiting.seat == victim:
        turns = max(turns, waiting.turns) if cards else turns + waiting.turns
        cards += waiting.cards
    else:
        take_waiting(table)
    _wait(table, WaitingPenalty(victim, table.turn, card, cards, turns))


def _turned_on(table: Table, waiting: WaitingPenalty, victim: int) -> WaitingPenalty:
    return WaitingPenalty(victim, table.turn, waiting.card, waiting.cards, waiting.turns)


def _wait(table: Table, waiting: WaitingPenalty) -> None:
    table.penalty = waiting
    if table.log is not None and table.tables.cards[waiting.card.index].answers:
        rule = table.origin("draws" if waiting.cards else "skips", waiting.card)
        table.log.append(Threatened(waiting.seat, waiting.cards, waiting.turns, rule=rule))
