"""Who has lost and who has won, once a round is scored."""

from collections.abc import Callable

from hundred_one.model.facts import Ending, RoundResult, Tally
from hundred_one.rules import Fate, Rules

_LOSING = (Fate.ELIMINATED, Fate.LOSES)
_FINAL = (Fate.LOSES, Fate.WINS, Fate.ENDS_MATCH)


def judge(result: RoundResult, rules: Rules) -> tuple[list[int], list[int]]:
    """The match's winners, none if it goes on, and the seats that lost in this round."""
    if rules.is_single_round:
        winners, losers = _judge_single_round(result, rules)
    else:
        winners, losers = _judge_totals(result, rules)
    if len(winners) > 1 and rules.ties_play_on and not rules.survivors_win:
        return [], [tally.seat for tally in result.tallies if tally.seat not in winners]
    return winners, [seat for seat in losers if seat not in winners]


def _judge_single_round(result: RoundResult, rules: Rules) -> tuple[list[int], list[int]]:
    tallies = list(result.tallies)
    winners = list(result.out[:1]) or _lowest(tallies, lambda t: (sum(t.points), len(t.cards)))
    if not rules.play_on or result.ending is not Ending.OUT:
        return winners, []
    losers = [tally.seat for tally in tallies if tally.seat not in result.out]
    return list(result.out) if rules.survivors_win else winners, losers


def _judge_totals(result: RoundResult, rules: Rules) -> tuple[list[int], list[int]]:
    tallies = list(result.tallies)
    met = {t.seat: limit for t in tallies if (limit := rules.limit_met_by(t.reached))}
    is_last_round = rules.rounds is not None and result.number >= rules.rounds
    if not met and not is_last_round:
        return [], []
    losers = [seat for seat, limit in met.items() if limit.fate in _LOSING]
    survivors = [tally for tally in tallies if tally.seat not in losers]
    if len(survivors) > 1 and not is_last_round and all(m.fate not in _FINAL for m in met.values()):
        return [], losers

    sign = -1 if rules.winner_collects else 1
    if arrived := [t for t in tallies if t.seat in met and met[t.seat].fate is Fate.WINS]:
        return _lowest(arrived, lambda t: (-abs(t.reached - met[t.seat].total),)), losers
    if not survivors:
        return _lowest(tallies, lambda t: (sign * t.reached,)), losers
    if rules.survivors_win:
        return [tally.seat for tally in survivors], losers
    return _lowest(survivors, lambda t: (sign * t.total,)), losers


def _lowest(tallies: list[Tally], measure: Callable[[Tally], tuple[int, ...]]) -> list[int]:
    lowest = min(map(measure, tallies))
    return [tally.seat for tally in tallies if measure(tally) == lowest]
