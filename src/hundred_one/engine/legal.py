"""What is legal, and why the rest is not.

Each rule is a function that is given some moves and returns those that it allows. If it allows
none, it leaves its objection on the table. ``offer`` asks about every move, and ``object_to``
about one.
"""

from hundred_one.engine.hands import hand_size, held_without
from hundred_one.engine.primitives import NO_CARD, NO_LINE, by_name, inlined, lowest, members
from hundred_one.engine.stock import can_draw
from hundred_one.engine.table import Game, Table
from hundred_one.engine.values import (
    ANNOUNCE,
    ANSWER,
    BETWEEN_ROUNDS,
    CALL,
    COVER,
    DEAL,
    DRAW,
    DRAWN,
    END_ROUND,
    FIRST_CALL,
    GO_ON,
    LEAD,
    MAY_END,
    OVER,
    PASS,
    PLAY,
    Demand,
)
from hundred_one.model.facts import Phase
from hundred_one.model.moves import MoveKind
from hundred_one.model.refusals import Reason
from hundred_one.model.settings import AfterDraw, NothingToDraw

MAY_PLAY_IT, MUST_PLAY_IT, MAY_PLAY_ANY, MAY_NOT_PLAY = AfterDraw
REASON = by_name(Reason)

_SUITS = 0b1111
"""The calls that name a suit, which a variant numbers first."""


@inlined
def offer(table: Table, phase: Phase) -> None:
    """Put the table in a phase, and work out the legal moves of the player to move."""
    table.phase = phase
    table.plays = table.sets = 0
    if phase is CALL:
        table.others = table.decisions[0].calls << FIRST_CALL
    elif phase is MAY_END:
        table.others = END_ROUND | PASS
    elif phase is BETWEEN_ROUNDS:
        table.others = DEAL
    elif phase is OVER:
        table.others = 0
    else:
        cards = _laying(table, table.hands[table.turn])
        table.plays = cards
        table.others = _drawing(table, cards) or _passing(table, cards)
        if table.game.announces and _announcing(table, cards):
            table.others |= ANNOUNCE
        if table.game.several:
            table.sets = _going_on(table, cards)
            table.plays = _stopping(table, cards)


def object_to(table: Table, kind: MoveKind, cards: int, goes_on: bool) -> None:
    """Leave the objection to a move that was not offered. ``cards`` has its card, if any."""
    lines, offered = table.game.lines, table.plays | table.sets
    if table.phase is OVER:
        _refuse(table, REASON.MATCH_OVER)
    elif table.phase is BETWEEN_ROUNDS:
        _refuse(table, REASON.ROUND_OVER)
    elif kind is MoveKind.DEAL:
        _refuse(table, REASON.ROUND_IN_PROGRESS)
    elif table.phase is CALL:
        wants_suit = table.decisions[0].calls & _SUITS
        reason = REASON.MUST_CALL_SUIT if wants_suit else REASON.MUST_CALL_RANK
        _refuse(table, reason, table.game.faces[table.top].lines.call)
    elif table.phase is MAY_END:
        _refuse(table, REASON.MUST_DECIDE_ENDING, lines.may_end_round)
    elif kind is MoveKind.CALL:
        _refuse(table, REASON.NOTHING_TO_CALL)
    elif kind is MoveKind.END_ROUND:
        _refuse(table, REASON.CANNOT_END_ROUND, lines.may_end_round)
    elif kind is MoveKind.ANNOUNCE:
        _announcing(table, offered)
    elif kind is MoveKind.DRAW:
        _drawing(table, offered)
    elif kind is MoveKind.PASS:
        if table.others & DRAW:
            _must_draw(table)
        else:
            _passing(table, offered)
    elif not cards & table.hands[table.turn]:
        _refuse(table, REASON.NOT_IN_HAND)
    elif _laying(table, cards):
        if goes_on:
            _going_on(table, cards)
        else:
            _stopping(table, cards)


def meeting(game: Game, demand: Demand) -> int:
    """The cards that a call allows. Some may yet be barred."""
    return game.called[demand.call] | game.faces[demand.card].recallers


def _refuse(table: Table, reason: Reason, line: int = NO_LINE) -> int:
    table.objection, table.objection_line = reason, line
    return 0


# --- Cards


@inlined
def _laying(table: Table, cards: int) -> int:
    """Of some cards in the hand, those that may be laid now."""
    game = table.game
    if table.phase is LEAD:
        openers = table.hands[table.turn] & ~game.never_opens or cards
        return cards & openers or _refuse(table, REASON.CANNOT_OPEN, game.lines.never_opens)
    if table.phase is DRAWN and game.after_draw is not MAY_PLAY_ANY:
        if game.after_draw is MAY_NOT_PLAY:
            return _refuse(table, REASON.NO_PLAY_AFTER_DRAW, game.lines.draw)
        cards &= 1 << table.drawn[-1]
        if not cards:
            return _refuse(table, REASON.ONLY_DRAWN_CARD, game.lines.draw)
    return _fitting(table, cards)


@inlined
def _fitting(table: Table, cards: int) -> int:
    game = table.game
    top = game.faces[table.top]
    if top.barred and cards:
        if not cards & ~top.barred:
            return _refuse(table, REASON.BARRED, game.faces[lowest(cards)].lines.not_on)
        cards &= ~top.barred
    if table.phase is GO_ON:
        cards = cards & top.companions or _refuse(table, REASON.MUST_GO_ON, game.lines.several)
    elif table.phase is ANSWER:
        threat = game.faces[table.penalty.card]
        cards = cards & threat.answers or _refuse(table, REASON.NOT_AN_ANSWER, threat.lines.answers)
    elif table.demand.card == NO_CARD:
        cards = cards & top.followers or _refuse(table, REASON.DOES_NOT_FIT, game.lines.follow)
    else:
        line = game.faces[table.demand.card].lines.call
        cards = cards & meeting(game, table.demand) or _refuse(table, REASON.NOT_CALLED, line)
    if game.never_last and cards & game.never_last and hand_size(table, table.turn) == 1:
        return _refuse(table, REASON.CANNOT_GO_OUT, game.faces[lowest(cards)].lines.out)
    return cards


def _going_on(table: Table, cards: int) -> int:
    """A card may be laid with a promise to go on only if the promise can be kept."""
    game, able = table.game, 0
    for card in members(cards & game.several):
        rest = held_without(table, table.turn, card)
        companions = rest & game.faces[card].companions
        if not companions or (game.several_only_to_go_out and companions != rest):
            continue
        if not companions & game.never_last or hand_size(table, table.turn) > 2:
            able |= 1 << card
    return able or _refuse(table, REASON.CANNOT_GO_ON, game.lines.several)


def _stopping(table: Table, cards: int) -> int:
    """Where several cards are laid only to go out, there is no stopping early."""
    if table.phase is GO_ON and table.game.several_only_to_go_out and table.sets:
        return _refuse(table, REASON.MUST_GO_ON, table.game.lines.several)
    return cards


# --- Other moves. `playable` is the set of cards that the player could lay instead.


def _announcing(table: Table, playable: int) -> int:
    is_due = table.game.announces and not table.announced and hand_size(table, table.turn) == 2
    if playable and is_due:
        return ANNOUNCE
    return _refuse(table, REASON.CANNOT_ANNOUNCE, table.game.lines.announce)


@inlined
def _drawing(table: Table, playable: int) -> int:
    game, phase = table.game, table.phase
    if phase is LEAD or phase is GO_ON:
        return _only_a_card(table)
    if phase is DRAWN and game.draw_limit == 1:
        return _refuse(table, REASON.ALREADY_DREW, game.lines.draw)
    if not can_draw(table) or (phase is ANSWER and not table.penalty.cards):
        return _refuse(table, REASON.NOTHING_TO_DRAW)
    if phase is DRAWN and not _may_draw_on(table, playable):
        return _refuse(table, REASON.ALREADY_DREW, game.lines.draw)
    if phase is COVER and playable:
        return _must_cover(table)
    if phase is PLAY and playable and not game.draw_by_choice:
        return _refuse(table, REASON.MUST_PLAY, game.lines.draw_by_choice)
    return DRAW


def _may_draw_on(table: Table, playable: int) -> bool:
    game = table.game
    if not game.draw_limit:
        return not _fitting(table, 1 << table.drawn[-1])
    by_choice = game.after_draw is MAY_PLAY_ANY and game.draw_by_choice
    return len(table.drawn) < game.draw_limit and (by_choice or not playable)


def _must_draw(table: Table) -> None:
    """Who may draw may not pass."""
    game = table.game
    if table.phase is ANSWER:
        _refuse(table, REASON.MUST_TAKE_PENALTY, game.faces[table.penalty.card].lines.draws)
    elif table.phase is COVER:
        _must_cover(table)
    else:
        _refuse(table, REASON.MUST_DRAW, game.lines.draw)


@inlined
def _passing(table: Table, playable: int) -> int:
    """For a player who may not draw."""
    game, phase = table.game, table.phase
    if phase is LEAD or phase is GO_ON:
        return _only_a_card(table)
    if phase is ANSWER or not playable:
        return PASS
    if phase is DRAWN:
        must_play = game.after_draw is MUST_PLAY_IT
        return _refuse(table, REASON.MUST_PLAY, game.lines.draw) if must_play else PASS
    if not can_draw(table) and game.nothing_to_draw is NothingToDraw.MAY_PASS:
        return PASS
    if phase is COVER:
        return _must_cover(table)
    line = game.lines.draw_by_choice if can_draw(table) else game.lines.nothing_to_draw
    return _refuse(table, REASON.MUST_PLAY, line)


def _only_a_card(table: Table) -> int:
    if table.phase is LEAD:
        return _refuse(table, REASON.MUST_LEAD, table.game.lines.opening)
    return _refuse(table, REASON.MUST_GO_ON, table.game.lines.several)


def _must_cover(table: Table) -> int:
    return _refuse(table, REASON.MUST_COVER, table.game.faces[table.top].lines.cover)
