"""What each kind of move does. The move is already known to be legal."""

from collections.abc import Callable

from hundred_one.engine.dealing import deal_round
from hundred_one.engine.endings import end_round, go_out
from hundred_one.engine.offers import OFFERS, offer_after_draw, offer_cover
from hundred_one.engine.playing import call, follow_up, play
from hundred_one.engine.stock import refill
from hundred_one.engine.table import ANSWER, COVER, DRAWN, MAY_END, Table
from hundred_one.engine.turns import end_turn, take_penalty
from hundred_one.match.events import Announced, DrawCause, Drew, Passed
from hundred_one.model.bits import BIT, BYTE, with_cards
from hundred_one.model.cards import CARDS
from hundred_one.model.facts import Ending
from hundred_one.model.moves import PASS, Move, MoveKind
from hundred_one.rules import NothingToDraw


def draw(table: Table, move: Move) -> None:
    """Draw one card, or the whole of a waiting penalty."""
    if table.phase is ANSWER:
        take_penalty(table)
        return
    if not table.stock:
        refill(table)
    card, hands = table.stock[0], table.hands
    table.stock = table.stock[1:]
    if table.tables.has_no_copies:
        hands[table.turn] |= BIT[card]
    else:
        hands[table.turn] = with_cards(hands[table.turn], BYTE[card])
    table.drawn += BYTE[card]
    if table.log is not None:
        table.log.append(_drew(table))
    if table.phase is COVER:
        offer_cover(table)
    elif table.tables.draws_simply:  # what `offer_after_draw` comes to, in most games
        table.phase = DRAWN
        table.legal = BIT[card] | PASS if BIT[card] & table.fits else PASS
    else:
        offer_after_draw(table)
        # Where nothing may follow a draw, passing is no decision, and skipping it hides nothing.
        if table.tables.draw_ends_turn and table.legal == PASS:
            table.drawn = b""
            end_turn(table)


def pass_turn(table: Table, move: Move) -> None:
    """Play nothing: end the turn, accept a penalty, or let the round go on."""
    if table.drawn:
        if table.log is not None:
            table.log.append(Passed(table.turn))
        table.drawn = b""
        end_turn(table)
    elif table.phase is ANSWER:
        take_penalty(table)
    elif table.phase is MAY_END:
        follow_up(table, table.top.effects)
    elif table.hands[table.turn]:
        _pass_with_nothing_to_draw(table)
    else:
        go_out(table)  # on a card to cover, with nothing left to draw


def announce(table: Table, move: Move) -> None:
    """Say that the next card leaves just one."""
    table.announced = True
    if table.log is not None:
        table.log.append(Announced(table.turn, rule=table.origin("announce")))
    OFFERS[table.phase](table)


def stop_round(table: Table, move: Move) -> None:
    """End the round by choice."""
    end_round(table, Ending.STOPPED, table.origin("may_end_round"))


def deal(table: Table, move: Move) -> None:
    """Start the next round."""
    deal_round(table)


ACTIONS: dict[MoveKind, Callable[[Table, Move], None]] = {
    MoveKind.PLAY: play,
    MoveKind.CALL: call,
    MoveKind.DRAW: draw,
    MoveKind.PASS: pass_turn,
    MoveKind.DEAL: deal,
    MoveKind.ANNOUNCE: announce,
    MoveKind.END_ROUND: stop_round,
}

_ROUND_ENDS = NothingToDraw.ROUND_ENDS


def _pass_with_nothing_to_draw(table: Table) -> None:
    if table.log is not None:
        table.log.append(Passed(table.turn))
    # A pass under a call that will lapse says nothing of whether the round is blocked.
    if table.turn not in table.passed and not (table.demand and table.demand.turns):
        table.passed += (table.turn,)
    if table.tables.rules.nothing_to_draw is _ROUND_ENDS:
        end_round(table, Ending.BLOCKED, table.origin("nothing_to_draw"))
    elif len(table.passed) == len(table.seating.seats):
        end_round(table, Ending.BLOCKED, table.origin("blocked_hands_count"))
    else:
        end_turn(table)


def _drew(table: Table) -> Drew:
    cards = (CARDS[table.drawn[-1]],)
    if table.phase is COVER:
        return Drew(table.turn, cards, DrawCause.COVER, rule=table.origin("cover", table.top.card))
    return Drew(table.turn, cards, DrawCause.TURN, rule=table.origin("draw"))
