"""Why a move was not offered: the rules of ``legal``, asked about that move alone."""

from hundred_one.engine import legal
from hundred_one.engine.legal import REASON, refuse
from hundred_one.engine.primitives import NO_LINE
from hundred_one.engine.table import Table
from hundred_one.engine.values import (
    ANSWER,
    BETWEEN_ROUNDS,
    CALL,
    COVER,
    DRAW,
    DRAWN,
    GO_ON,
    LEAD,
    MAY_END,
    OVER,
    PASS,
)
from hundred_one.model.moves import MoveKind

_SUITS = 0b1111
"""The calls that name a suit, which a variant numbers first."""


def object_to(table: Table, kind: MoveKind, cards: int, goes_on: bool) -> None:
    """Leave the objection to an illegal move. ``cards`` has its card, if the deck does."""
    lines = table.game.lines
    if table.phase is OVER:
        refuse(table, REASON.MATCH_OVER, NO_LINE)
    elif table.phase is BETWEEN_ROUNDS:
        refuse(table, REASON.ROUND_OVER, NO_LINE)
    elif kind is MoveKind.DEAL:
        refuse(table, REASON.ROUND_IN_PROGRESS, NO_LINE)
    elif table.phase is CALL:
        wants_suit = table.decisions[0].calls & _SUITS
        reason = REASON.MUST_CALL_SUIT if wants_suit else REASON.MUST_CALL_RANK
        refuse(table, reason, table.game.faces[table.top].lines.call)
    elif table.phase is MAY_END:
        refuse(table, REASON.MUST_DECIDE_ENDING, lines.may_end_round)
    elif kind is MoveKind.CALL:
        refuse(table, REASON.NOTHING_TO_CALL, NO_LINE)
    elif kind is MoveKind.END_ROUND:
        refuse(table, REASON.CANNOT_END_ROUND, lines.may_end_round)
    elif kind is MoveKind.ANNOUNCE:
        legal.announcing(table, table.plays | table.sets)
    elif kind is not MoveKind.PLAY:
        _ask_about_no_card(table, DRAW if kind is MoveKind.DRAW else PASS)
    elif not cards & table.hands[table.turn]:
        refuse(table, REASON.NOT_IN_HAND, NO_LINE)
    elif _ask_about_card(table, cards):
        if goes_on:
            legal.going_on(table, cards)
        else:
            legal.stopping(table, cards)


def _ask_about_card(table: Table, cards: int) -> int:
    if table.phase is LEAD:
        return legal.leading(table, cards)
    if table.phase is DRAWN:
        return legal.after_drawing(table, cards)
    if table.phase is ANSWER:
        return legal.answering(table, cards)
    return legal.adding(table, cards) if table.phase is GO_ON else legal.following(table, cards)


def _ask_about_no_card(table: Table, move: int) -> None:
    playable = table.plays | table.sets
    if table.phase is LEAD:
        refuse(table, REASON.MUST_LEAD, table.game.lines.opening)
    elif table.phase is GO_ON:
        refuse(table, REASON.MUST_GO_ON, table.game.lines.several)
    elif table.phase is DRAWN:
        legal.once_drawn(table, move, playable)
    elif table.phase is COVER:
        legal.instead_of_covering(table, move, playable)
    elif table.phase is ANSWER:
        legal.instead_of_answering(table, move)
    else:
        legal.instead_of_playing(table, move, playable)
