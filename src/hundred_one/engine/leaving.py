"""A player leaving the match, at any moment."""

from hundred_one.engine import chance
from hundred_one.engine.dealing import ask_for_lead
from hundred_one.engine.endings import end_match, end_round, pass_deal, unseat
from hundred_one.engine.hands import cards_of, empty_hand
from hundred_one.engine.log import note
from hundred_one.engine.offers import offer
from hundred_one.engine.playing import make_call
from hundred_one.engine.primitives import NO_CARD, NO_LINE, has
from hundred_one.engine.rules import ASKS, follow
from hundred_one.engine.table import Table
from hundred_one.engine.turns import end_turn
from hundred_one.engine.values import BETWEEN_ROUNDS, CALL, GO_ON, KIND, LEAD
from hundred_one.model.facts import Ending


def remove_player(table: Table, seat: int) -> None:
    """Take a player who is still in the match out of it."""
    # Shuffled, or drawing one of them would tell something of the next.
    cards = chance.shuffled(cards_of(table, seat), table.key, chance.LEAVE, table.round, seat)
    table.stock += cards
    empty_hand(table, seat)
    table.playing &= ~(1 << seat)
    exits, table.exits = table.exits, ()
    for exit in exits:
        if exit.seat != seat:
            table.exits += (exit,)
    note(table, KIND.LEFT, NO_LINE, seat, NO_CARD, len(cards))

    if table.playing.bit_count() == 1:
        end_match(table, table.playing, NO_LINE)
        return
    unseat(table, seat)
    if table.seats.bit_count() == 1:
        end_round(table, Ending.OUT, NO_LINE)  # all the others have gone out already
    elif table.turn == seat:
        _give_up_turn(table)
    else:
        offer(table, table.phase)  # there may be cards to draw again


def _give_up_turn(table: Table) -> None:
    table.run = table.drawn = b""
    if table.phase is BETWEEN_ROUNDS:
        pass_deal(table, table.after[table.turn])
    elif table.phase is LEAD:
        table.turn, table.announced = table.after[table.turn], False
        ask_for_lead(table)
    else:
        _forgo_decisions(table)
        end_turn(table)


def _forgo_decisions(table: Table) -> None:
    """A card that waits for a suit calls its own, and the rest is dropped."""
    top = table.game.faces[table.top]
    if table.phase is GO_ON:
        follow(table, top.rules[ASKS])
    for decision in table.decisions:
        if decision.phase is CALL and has(decision.calls, top.own_suit):
            make_call(table, top.own_suit, decision.turns)
    table.decisions = ()
