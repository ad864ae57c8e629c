"""Playing a card, and all that the card then does."""

from hundred_one.engine.endings import go_out
from hundred_one.engine.hands import remove
from hundred_one.engine.log import note
from hundred_one.engine.offers import offer
from hundred_one.engine.penalties import answer
from hundred_one.engine.primitives import NO_CARD, NO_LINE, SINGLE, has, inlined
from hundred_one.engine.rules import ASKS, LAID, PLAY_ENDS, SHED, STRIKE, follow
from hundred_one.engine.table import Face, Table
from hundred_one.engine.turns import proceed
from hundred_one.engine.values import (
    A_LAP,
    ANSWER,
    GO_ON,
    KIND,
    LEAD,
    NO_DEMAND,
    NO_PENALTY,
    Demand,
)


@inlined
def play(table: Table, card: int, goes_on: bool) -> None:
    """Lay a card from the hand on the pile."""
    if table.is_logging:
        note(table, KIND.PLAYED, _permitting_line(table, card), table.turn, card)
    remove(table, table.turn, card)
    lay(table, card)
    table.drawn = table.passed = b""
    if not table.demand.turns:
        table.demand = NO_DEMAND
    face = table.game.faces[card]
    if face.rules[SHED]:
        follow(table, face.rules[SHED])
    resolve(table, face, goes_on)


@inlined
def lay(table: Table, card: int) -> None:
    """Put a card on the pile."""
    if table.game.counts_rows:
        continues = has(table.game.faces[card].same_rank, table.top)
        table.streak = table.streak + 1 if continues else 1
    table.pile += SINGLE[card]
    table.top = card


@inlined
def resolve(table: Table, face: Face, goes_on: bool) -> None:
    """Let the card just laid act, and find what its player does next."""
    game = table.game
    acts = game.opening_acts or table.phase is not LEAD
    stays = table.hands[table.turn] != 0 or (acts and face.keeps_turn and not game.out_on_cover)
    if acts and (stays or game.last_card_acts):
        if table.is_logging:
            note(table, KIND.ACTED, NO_LINE, table.turn, table.top)
        if face.rules[LAID]:
            follow(table, face.rules[LAID])
        if table.phase is ANSWER:
            answer(table)
        elif face.rules[STRIKE]:
            follow(table, face.rules[STRIKE])
    elif table.phase is ANSWER:
        table.penalty = NO_PENALTY

    if not stays:
        go_out(table)
    elif goes_on:
        table.run += SINGLE[table.top]
        offer(table, GO_ON)
    else:
        table.run = b""
        if face.rules[PLAY_ENDS] and acts:
            follow(table, face.rules[PLAY_ENDS])
        if face.rules[ASKS] and acts:
            follow(table, face.rules[ASKS])
        proceed(table)


def make_call(table: Table, call: int, turns: int) -> None:
    """Call a suit or a rank for the top card."""
    if turns == A_LAP:
        turns = table.seats.bit_count()
    # The caller's own turn has yet to end, and is not one of those that the call binds.
    table.demand = Demand(table.top, call, turns + 1 if turns else 0)
    note(table, KIND.CALLED, table.game.faces[table.top].lines.call, table.turn, NO_CARD, call)


@inlined
def _permitting_line(table: Table, card: int) -> int:
    """The line that lets this card go on the pile as it now stands."""
    game = table.game
    if table.phase is LEAD:
        return game.lines.opening
    if table.phase is GO_ON:
        return game.lines.several
    if table.phase is ANSWER:
        return game.faces[table.penalty.card].lines.answers
    if table.demand.card == NO_CARD:
        return game.faces[table.top].permits[card]
    if has(game.wild, card):
        return game.faces[card].lines.wild
    return game.faces[table.demand.card].lines.call
