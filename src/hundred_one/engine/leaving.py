"""A player leaving the match, at any moment."""

from hundred_one.engine import chance
from hundred_one.engine.dealing import ask_for_lead
from hundred_one.engine.endings import end_match, end_round, pass_deal, unseat
from hundred_one.engine.offers import OFFERS
from hundred_one.engine.playing import call
from hundred_one.engine.table import BETWEEN_ROUNDS, CALL, GO_ON, LEAD, MAY_END, Table
from hundred_one.engine.turns import end_turn
from hundred_one.match.events import Left
from hundred_one.model.bits import cards_in_hand, pile_of
from hundred_one.model.facts import Ending
from hundred_one.model.moves import Move, MoveKind


def remove_player(table: Table, seat: int) -> None:
    """Take a player who is still in the match out of it."""
    match = table.match
    cards = pile_of(cards_in_hand(table.hands[seat]))
    # Shuffled, or drawing one of them would tell something of the next.
    table.stock += chance.shuffled(cards, match.key, chance.LEAVE, match.round, seat)
    table.hands[seat] = 0
    table.match = match._replace(
        losers=tuple(sorted((*match.losers, seat))),
        exits=tuple(exit for exit in match.exits if exit.seat != seat),
    )
    if table.log is not None:
        table.log.append(Left(seat, len(cards)))

    if len(table.match.playing) == 1:
        end_match(table, table.match.playing)
        return
    unseat(table, seat)
    if len(table.seating.seats) == 1:
        end_round(table, Ending.OUT)  # all the others have gone out already
    elif table.turn == seat:
        _give_up_turn(table)
    else:
        OFFERS[table.phase](table)  # there may be cards to draw again


def _give_up_turn(table: Table) -> None:
    phase, successor = table.phase, table.seating.after[table.turn]
    table.run = table.drawn = b""
    if phase is BETWEEN_ROUNDS:
        pass_deal(table, successor)
    elif phase is LEAD:
        table.turn, table.announced = successor, False
        ask_for_lead(table)
    elif phase in (CALL, GO_ON, MAY_END) and (own_call := _own_call(table)):
        call(table, own_call)
    else:
        end_turn(table)


def _own_call(table: Table) -> Move | None:
    """The top card's own suit, if the card calls for a suit."""
    top = table.top
    if top.effects.call is None or top.effects.call.ranks or top.card.suit is None:
        return None
    return Move(MoveKind.CALL, suit=top.card.suit)
