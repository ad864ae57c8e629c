"""Going out, and the end of a round and of the match."""

from hundred_one.engine import chance
from hundred_one.engine.log import note
from hundred_one.engine.offers import offer
from hundred_one.engine.penalties import take_waiting
from hundred_one.engine.primitives import NO_CARD, NO_LINE, NOBODY, BySeat, has, members, nth
from hundred_one.engine.rules import GOING_OUT, IN_LAST_PLAY, follow
from hundred_one.engine.scoring import (
    NO_LIMIT,
    count_hands,
    limit_met_by,
    settle,
    totals_reached,
)
from hundred_one.engine.seats import seat_players
from hundred_one.engine.standings import judge
from hundred_one.engine.table import Table
from hundred_one.engine.turns import end_turn
from hundred_one.engine.values import BETWEEN_ROUNDS, KIND, NO_DEMAND, NO_PENALTY, OVER, Exit
from hundred_one.model.facts import Ending
from hundred_one.model.settings import Dealer


def go_out(table: Table) -> None:
    """The player to move has no cards left."""
    faces = table.game.faces
    table.exits += (Exit(table.turn, 0, 1),)
    for card in table.run:
        follow(table, faces[card].rules[IN_LAST_PLAY])
    follow(table, faces[table.top].rules[GOING_OUT])
    note(table, KIND.WENT_OUT, faces[table.top].lines.out, table.turn)
    if table.game.play_on and table.seats.bit_count() > 2:
        table.run = b""
        unseat(table, table.turn)
        end_turn(table)
    else:
        end_round(table, Ending.OUT, NO_LINE)


def unseat(table: Table, seat: int) -> None:
    """Take a player out of the round's order of play, with all that was aimed at them."""
    seat_players(table, table.seats & ~(1 << seat), table.direction)
    table.passed = b""
    if table.penalty.seat == seat:
        table.penalty = NO_PENALTY
    owed, table.owed = table.owed, ()
    for turn in owed:
        if turn.seat != seat:
            table.owed += (turn,)


def end_round(table: Table, ending: Ending, line: int) -> None:
    """Score the round, and either end the match or hand the turn to the next dealer."""
    take_waiting(table)
    table.is_logging = True  # the round's result is read from the log, whoever listens
    worths = count_hands(table, ending)
    reached = totals_reached(table, worths, ending, line)
    table.scores = ()
    for seat in range(len(reached)):
        total = reached[seat]
        table.scores += (settle(table.game, total) if has(table.playing, seat) else total,)
    verdict = judge(table, ending, worths, reached)
    deciding_line = _note_limits(table, reached, verdict.losers)
    table.playing &= ~verdict.losers
    table.round_winner = table.exits[0].seat if table.exits else NOBODY
    if verdict.winners:
        end_match(table, verdict.winners, deciding_line)
    else:
        _clear_round(table)
        pass_deal(table, _next_dealer(table))


def pass_deal(table: Table, dealer: int) -> None:
    """Wait for this player to deal."""
    table.turn = dealer
    note(table, KIND.TURN_BEGAN, table.game.lines.dealer, dealer)
    offer(table, BETWEEN_ROUNDS)


def end_match(table: Table, winners: int, line: int) -> None:
    """Declare the winners."""
    _clear_round(table)
    table.winners, table.turn = winners, 0
    losers = (1 << len(table.scores)) - 1 & ~table.playing
    note(table, KIND.MATCH_ENDED, line, NOBODY, NO_CARD, winners, losers)
    offer(table, OVER)


def _clear_round(table: Table) -> None:
    """Forget all that belongs to one round, but for the cards."""
    seat_players(table, table.playing, table.game.direction)
    table.demand, table.penalty = NO_DEMAND, NO_PENALTY
    table.exits = table.owed = table.decisions = ()
    table.drawn = table.run = table.passed = b""
    table.streak = table.refills = 0
    table.announced, table.multiplier = False, 1


def _next_dealer(table: Table) -> int:
    if table.game.dealer is Dealer.BY_LOT:
        place = chance.draw_lot(table.key, table.round + 1, table.seats.bit_count())
        return nth(table.seats, place)
    if table.game.dealer is Dealer.WINNER and has(table.seats, table.round_winner):
        return table.round_winner
    return table.after[table.dealer]


def _note_limits(table: Table, reached: BySeat, losers: int) -> int:
    """Log what the limits did. Return the line that decides the match, should it end now."""
    game, deciding = table.game, NO_LIMIT
    for seat in members(table.playing):
        total, met, line = reached[seat], limit_met_by(game, reached[seat]), NO_LINE
        if met != NO_LIMIT:
            line = game.limits[met].line
            note(table, KIND.LIMIT_MET, line, seat, NO_CARD, met)
            if deciding == NO_LIMIT and game.limits[met].fate is not None:
                deciding = met
        if has(losers, seat):
            note(table, KIND.ELIMINATED, line, seat, NO_CARD, total)
        if table.scores[seat] != total:
            note(table, KIND.TOTAL_RESET, line, seat, NO_CARD, total, table.scores[seat])
    return game.lines.rounds if deciding == NO_LIMIT else game.limits[deciding].line
