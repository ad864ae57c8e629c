"""Why a move is refused. Legality itself is decided in ``offers``; this only explains it."""

from hundred_one.engine.stock import can_draw
from hundred_one.engine.table import Table
from hundred_one.model.bits import BIT, EVERY_CARD
from hundred_one.model.cards import CARDS, Card
from hundred_one.model.facts import Phase
from hundred_one.model.moves import DRAW, Move, MoveKind
from hundred_one.model.refusals import Reason, Refusal
from hundred_one.rules import AfterDraw, Origin

_Why = tuple[Reason, Origin | None]


def find_refusal(
    table: Table, move: Move, seat: int | None, revision: int | None
) -> Refusal | None:
    """The refusal of this move, without its sentence, or ``None`` if the move is allowed."""
    why = _guard(table, move, seat, revision)
    if why is None:
        if table.legal & move._bit:
            return None
        why = _explain(table, move)
    demand = table.demand
    return Refusal(
        code=why[0],
        move=move,
        turn=None if table.phase is Phase.OVER else table.turn,
        top=CARDS[table.pile[-1]] if table.pile else None,
        suit=demand.suit if demand else None,
        rank=demand.rank if demand else None,
        count=table.penalty.cards if table.penalty else 0,
        rule=why[1],
    )


def _guard(table: Table, move: Move, seat: int | None, revision: int | None) -> _Why | None:
    if revision is not None and revision != table.revision:
        same = move == table.last_move and seat in (None, table.last_seat)
        repeated = same and revision == table.revision - 1
        return Reason.REPEATED_MOVE if repeated else Reason.STALE_REVISION, None
    if table.phase is Phase.OVER:
        return Reason.MATCH_OVER, None
    if seat is not None and seat != table.turn:
        return Reason.NOT_YOUR_TURN, None
    return None


def _explain(table: Table, move: Move) -> _Why:
    phase, kind = table.phase, move.kind
    if phase is Phase.BETWEEN_ROUNDS:
        return Reason.ROUND_OVER, None
    if kind is MoveKind.DEAL:
        return Reason.ROUND_IN_PROGRESS, None
    if phase is Phase.CALL:
        call = table.top.effects.call
        reason = Reason.MUST_CALL_RANK if call and call.ranks else Reason.MUST_CALL_SUIT
        return reason, table.origin("call", table.top.card)
    if phase is Phase.MAY_END:
        return Reason.MUST_DECIDE_ENDING, table.origin("may_end_round")
    if kind is MoveKind.CALL:
        return Reason.NOTHING_TO_CALL, None
    if kind is MoveKind.ANNOUNCE:
        return Reason.CANNOT_ANNOUNCE, table.origin("announce")
    if kind is MoveKind.END_ROUND:
        return Reason.CANNOT_END_ROUND, table.origin("may_end_round")
    if move.card is not None:
        return _explain_card(table, move.card) or _explain_going_on(table, move)
    if phase is Phase.LEAD:
        return Reason.MUST_LEAD, table.origin("opening")
    if phase is Phase.GO_ON:
        return Reason.MUST_GO_ON, table.origin("several")
    return _explain_draw(table) if kind is MoveKind.DRAW else _explain_pass(table)


def _explain_card(table: Table, card: Card) -> _Why | None:
    bit, hand, tables = BIT[card.index], table.hands[table.turn], table.tables
    if not hand & bit:
        return Reason.NOT_IN_HAND, None
    if table.phase is Phase.LEAD:
        if bit & tables.never_opens and hand & EVERY_CARD & ~tables.never_opens:
            return Reason.CANNOT_OPEN, table.origin("never_opens")
    elif why := _explain_misfit(table, card):
        return why
    if hand == bit and bit & tables.never_last:
        return Reason.CANNOT_GO_OUT, table.origin("out", card)
    return None


def _explain_misfit(table: Table, card: Card) -> _Why | None:
    bit, top, tables = BIT[card.index], table.top, table.tables
    if table.phase is Phase.DRAWN:
        then = tables.rules.draw.then
        if then is AfterDraw.MAY_NOT_PLAY:
            return Reason.NO_PLAY_AFTER_DRAW, table.origin("draw")
        if then is not AfterDraw.MAY_PLAY_ANY and card.index != table.drawn[-1]:
            return Reason.ONLY_DRAWN_CARD, table.origin("draw")
    if bit & top.barred:
        return Reason.BARRED, table.origin("not_on", card)
    if table.phase is Phase.GO_ON:
        return None if bit & top.companions else (Reason.MUST_GO_ON, table.origin("several"))
    if table.phase is Phase.ANSWER and table.penalty is not None:
        if bit & tables.cards[table.penalty.card.index].answers:
            return None
        return Reason.NOT_AN_ANSWER, table.origin("answers", table.penalty.card)
    if bit & table.fits:
        return None
    if table.demand is not None:
        return Reason.NOT_CALLED, table.origin("call", table.demand.card)
    return Reason.DOES_NOT_FIT, table.origin("follow")


def _explain_going_on(table: Table, move: Move) -> _Why:
    """The card itself is fine: it is laid with a promise that it cannot keep, or without one."""
    return Reason.CANNOT_GO_ON if move.goes_on else Reason.MUST_GO_ON, table.origin("several")


def _explain_draw(table: Table) -> _Why:
    if table.phase is Phase.DRAWN and (table.tables.rules.draw.limit == 1 or can_draw(table)):
        return Reason.ALREADY_DREW, table.origin("draw")
    if table.phase is Phase.ANSWER or not can_draw(table):
        return Reason.NOTHING_TO_DRAW, None
    if table.phase is Phase.COVER:
        return Reason.MUST_COVER, table.origin("cover", table.top.card)
    return Reason.MUST_PLAY, table.origin("draw_by_choice")


def _explain_pass(table: Table) -> _Why:
    if table.phase is Phase.ANSWER and table.penalty is not None:
        return Reason.MUST_TAKE_PENALTY, table.origin("draws", table.penalty.card)
    if table.phase is Phase.COVER:
        return Reason.MUST_COVER, table.origin("cover", table.top.card)
    if table.legal & DRAW:
        return Reason.MUST_DRAW, table.origin("draw")
    if table.phase is Phase.DRAWN:
        return Reason.MUST_PLAY, table.origin("draw")
    return Reason.MUST_PLAY, table.origin(
        "draw_by_choice" if can_draw(table) else "nothing_to_draw"
    )
