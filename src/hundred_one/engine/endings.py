"""Going out, and the end of a round and of the match."""

from hundred_one.engine import chance
from hundred_one.engine.offers import offer_deal, offer_nothing
from hundred_one.engine.penalties import take_waiting
from hundred_one.engine.scoring import score_round
from hundred_one.engine.standings import judge
from hundred_one.engine.table import Table
from hundred_one.engine.turns import end_turn
from hundred_one.match.events import (
    Eliminated,
    Event,
    MatchEnded,
    RoundEnded,
    Scored,
    TotalReset,
    TurnBegan,
    WentOut,
)
from hundred_one.model.facts import Ending, Exit, RoundResult, Tally
from hundred_one.rules import Dealer, Origin


def go_out(table: Table) -> None:
    """The player to move has no cards left."""
    seat, top, cards = table.turn, table.top, table.tables.cards
    earlier = sum([cards[index].out.score for index in table.run if cards[index].out.each])
    exit = Exit(seat, top.out.score + earlier, top.out.times)
    table.match = table.match._replace(exits=(*table.match.exits, exit))
    if table.log is not None:
        table.log.append(WentOut(seat, rule=table.origin("out", top.card)))
    if table.tables.rules.play_on and len(table.seating.seats) > 2:
        table.run = b""
        unseat(table, seat)
        end_turn(table)
    else:
        end_round(table, Ending.OUT)


def unseat(table: Table, seat: int) -> None:
    """Take a player out of the round's order of play, with all that was aimed at them."""
    table.seating = table.seating.without(seat)
    table.owed = tuple(turn for turn in table.owed if turn[0] != seat)
    table.passed = ()
    if table.penalty is not None and table.penalty.seat == seat:
        table.penalty = None


def end_round(table: Table, ending: Ending, rule: Origin | None = None) -> None:
    """Score the round, and either end the match or hand the turn to the next dealer."""
    take_waiting(table)
    match = table.match
    result = score_round(table, ending)
    winners, losers = judge(result, table.tables.rules)
    scores = list(match.scores)
    for tally in result.tallies:
        scores[tally.seat] = tally.total
    table.match = match._replace(
        scores=tuple(scores),
        losers=tuple(sorted((*match.losers, *losers))),
        exits=(),
        last_round=result,
    )
    if table.log is not None:
        table.log += _report(table, result, losers, rule)
    if winners:
        end_match(table, tuple(sorted(winners)), _deciding_rule(table, result))
    else:
        table.clear_round()
        pass_deal(table, _next_dealer(table, result))


def pass_deal(table: Table, dealer: int) -> None:
    """Wait for this player to deal."""
    table.turn = dealer
    if table.log is not None:
        table.log.append(TurnBegan(dealer, rule=table.origin("dealer")))
    offer_deal(table)


def end_match(table: Table, winners: tuple[int, ...], rule: Origin | None = None) -> None:
    """Declare the winners."""
    table.match = table.match._replace(winners=winners, exits=())
    table.clear_round()
    if table.log is not None:
        table.log.append(MatchEnded(winners, table.match.losers, rule=rule))
    offer_nothing(table)


def _next_dealer(table: Table, result: RoundResult) -> int:
    match, dealer = table.match, table.tables.rules.dealer
    if dealer is Dealer.BY_LOT:
        return chance.draw_lot(table.seating.seats, match.key, match.round + 1)
    if dealer is Dealer.WINNER and result.out and result.out[0] in table.seating.seats:
        return result.out[0]
    return table.seating.after[match.dealer]


def _report(
    table: Table, result: RoundResult, losers: list[int], rule: Origin | None
) -> list[Event]:
    events: list[Event] = [RoundEnded(result.number, result.ending, result.multiplier, rule=rule)]
    for tally in result.tallies:
        events.append(Scored(tally, rule=_points_rule(table, tally)))
    for tally in result.tallies:
        limit = table.tables.rules.limit_met_by(tally.reached)
        limit_rule = table.origin(limit.key) if limit else None
        if tally.seat in losers:
            events.append(Eliminated(tally.seat, tally.reached, rule=limit_rule))
        if tally.total != tally.reached:
            events.append(TotalReset(tally.seat, tally.reached, tally.total, rule=limit_rule))
    return events


def _points_rule(table: Table, tally: Tally) -> Origin | None:
    if not tally.cards:
        return None
    card = tally.cards[0]
    points = table.tables.cards[card.index].points
    if len(tally.cards) == 1 and points.alone is not None:
        return table.origin("points_alone", card)
    if points.one_rank is not None and all(other.rank is card.rank for other in tally.cards):
        return table.origin("points_one_rank", card)
    return table.origin("points", card)


def _deciding_rule(table: Table, result: RoundResult) -> Origin | None:
    for tally in result.tallies:
        limit = table.tables.rules.limit_met_by(tally.reached)
        if limit and limit.fate:
            return table.origin(limit.key)
    return table.origin("rounds")
