"""Who has lost and who has won, once a round is scored."""

from typing import NamedTuple

from hundred_one.engine.hands import hand_size
from hundred_one.engine.primitives import BySeat, members
from hundred_one.engine.scoring import NO_LIMIT, limit_met_by, lowest_of
from hundred_one.engine.table import Table
from hundred_one.model.facts import Ending
from hundred_one.model.limits import Fate

_LOSING = (Fate.ELIMINATED, Fate.LOSES)
_ENDING = (Fate.WINS, Fate.LOSES, Fate.ENDS_MATCH)


class Verdict(NamedTuple):
    """Two sets of seats."""

    winners: int
    """Of the match; none if it goes on."""
    losers: int
    """Those who lost in this round."""


def judge(table: Table, ending: Ending, worths: BySeat, reached: BySeat) -> Verdict:
    """What a round decides. ``table.scores`` already holds the totals that limits have settled."""
    game = table.game
    if game.is_single_round:
        verdict = _judge_single_round(table, ending, worths)
    else:
        verdict = _judge_totals(table, reached)
    if verdict.winners.bit_count() > 1 and game.ties_play_on and not game.survivors_win:
        return Verdict(0, table.playing & ~verdict.winners)
    return Verdict(verdict.winners, verdict.losers & ~verdict.winners)


def _judge_single_round(table: Table, ending: Ending, worths: BySeat) -> Verdict:
    if table.exits:
        winners = 1 << table.exits[0].seat
    else:
        sizes: BySeat = ()
        for seat in range(len(worths)):
            sizes += (hand_size(table, seat),)
        winners = lowest_of(lowest_of(table.playing, worths), sizes)
    if not table.game.play_on or ending is not Ending.OUT:
        return Verdict(winners, 0)
    out = 0
    for exit in table.exits:
        out |= 1 << exit.seat
    return Verdict(out if table.game.survivors_win else winners, table.playing & ~out)


def _judge_totals(table: Table, reached: BySeat) -> Verdict:
    game = table.game
    arrived = losers = enders = 0
    for seat in members(table.playing):
        met = limit_met_by(game, reached[seat])
        if met != NO_LIMIT:
            fate = game.limits[met].fate
            arrived |= (fate is Fate.WINS) << seat
            losers |= (fate in _LOSING) << seat
            enders |= (fate in _ENDING) << seat
    survivors = table.playing & ~losers
    is_last_round = game.rounds > 0 and table.round >= game.rounds
    if survivors.bit_count() > 1 and not enders and not is_last_round:
        return Verdict(0, losers)

    sign = -1 if game.winner_collects else 1
    if arrived:
        return Verdict(_furthest_past_the_limit(table, arrived, reached), losers)
    if not survivors:
        return Verdict(lowest_of(table.playing, reached, sign), losers)
    if game.survivors_win:
        return Verdict(survivors, losers)
    return Verdict(lowest_of(survivors, table.scores, sign), losers)


def _furthest_past_the_limit(table: Table, arrived: int, reached: BySeat) -> int:
    margins: BySeat = ()
    for total in reached:
        met = limit_met_by(table.game, total)
        margins += (0 if met == NO_LIMIT else abs(total - table.game.limits[met].total),)
    return lowest_of(arrived, margins, -1)
