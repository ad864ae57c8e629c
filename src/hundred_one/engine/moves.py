"""What each move does.

A variant's moves are numbered: each card; each card with a promise to go on; then the others.
"""

from hundred_one.engine.dealing import deal_round, shuffled_deck
from hundred_one.engine.endings import end_round, go_out
from hundred_one.engine.legal import MAY_NOT_PLAY
from hundred_one.engine.log import note
from hundred_one.engine.offers import offer, offer_after_draw
from hundred_one.engine.playing import make_call, play
from hundred_one.engine.primitives import NO_LINE, NO_MOVE, SINGLE, has, inlined
from hundred_one.engine.stock import take_one
from hundred_one.engine.table import Table
from hundred_one.engine.turns import decided, end_turn, take_penalty
from hundred_one.engine.values import (
    ANNOUNCE,
    ANSWER,
    COVER,
    DEAL,
    DRAW,
    END_ROUND,
    FIRST_CALL,
    KIND,
    MAY_END,
    PASS,
)
from hundred_one.model.facts import Ending
from hundred_one.model.settings import NothingToDraw


@inlined
def make_move(table: Table, move: int) -> bool:
    """Make a move for the player to move, and say whether it was one of those offered.

    If it was not, the table is to be dropped.
    """
    table.revision += 1
    table.last_move = move
    table.last_seat = table.turn
    cards = table.game.cards
    if move < cards:
        if move == NO_MOVE or not table.plays >> move & 1:
            return False
        play(table, move, False)
        return True
    if move < cards + cards:
        return _play_and_go_on(table, move - cards)
    other = table.others & 1 << move - cards - cards
    if other == DRAW:
        _draw(table)
    elif other == PASS:
        _pass(table)
    elif other >> FIRST_CALL:
        make_call(table, move - 2 * cards - FIRST_CALL, table.decisions[0].turns)
        decided(table)
    elif other == DEAL:
        deal_round(table, shuffled_deck(table))
    elif other == ANNOUNCE:
        table.announced = True
        note(table, KIND.ANNOUNCED, table.game.lines.announce, table.turn)
        offer(table, table.phase)
    elif other == END_ROUND:
        end_round(table, Ending.STOPPED, table.game.lines.may_end_round)
    else:
        return False
    return True


def _play_and_go_on(table: Table, card: int) -> bool:
    if not has(table.sets, card):
        return False
    play(table, card, True)
    return True


@inlined
def _draw(table: Table) -> None:
    """Draw one card, or the whole of a waiting penalty."""
    if table.phase is ANSWER:
        take_penalty(table)
        return
    game = table.game
    if table.phase is COVER:
        card = take_one(table, table.turn, KIND.DREW_TO_COVER, game.faces[table.top].lines.cover, 0)
        table.drawn += SINGLE[card]
        offer(table, COVER)
        return
    card = take_one(table, table.turn, KIND.DREW_ON_TURN, game.lines.draw, 0)
    table.drawn += SINGLE[card]
    offer_after_draw(table)
    # Where nothing may follow a draw, passing is no decision, and skipping it hides nothing.
    if game.after_draw is MAY_NOT_PLAY and table.others == PASS:
        table.drawn = b""
        end_turn(table)


@inlined
def _pass(table: Table) -> None:
    """Play nothing: end the turn, accept a penalty, or let the round go on."""
    if table.drawn:
        if table.is_logging:
            note(table, KIND.PASSED, NO_LINE, table.turn)
        table.drawn = b""
        end_turn(table)
    elif table.phase is ANSWER:
        take_penalty(table)
    elif table.phase is MAY_END:
        decided(table)
    elif table.hands[table.turn]:
        _pass_with_nothing_to_draw(table)
    else:
        go_out(table)  # on a card to cover, with nothing left to draw


def _pass_with_nothing_to_draw(table: Table) -> None:
    game = table.game
    note(table, KIND.PASSED, NO_LINE, table.turn)
    # A pass under a call that will lapse says nothing of whether the round is blocked.
    if table.turn not in table.passed and not table.demand.turns:
        table.passed += SINGLE[table.turn]
    if game.nothing_to_draw is NothingToDraw.ROUND_ENDS:
        end_round(table, Ending.BLOCKED, game.lines.nothing_to_draw)
    elif len(table.passed) == table.seats.bit_count():
        end_round(table, Ending.BLOCKED, game.lines.blocked_hands_count)
    else:
        end_turn(table)
