"""What some matches came to."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain, compress
from operator import mul
from typing import Self

from attrs import frozen

from hundred_one.bots.self_play import Played
from hundred_one.rules import Origin, Variant
from hundred_one.simulation.estimates import Series
from hundred_one.simulation.rule_counts import firings

Key = tuple[str, int | str | Origin | None]
"""A field of ``Figures``, and the seat, bot or line within it."""


@frozen
class Outcomes:
    """Columns with an entry for each match. All the matches had the same bots in the same seats."""

    won: list[list[int]]
    """By seat. Nobody wins a match that is cut off."""
    scores: list[list[int]]
    """By seat."""
    fired: dict[Origin, list[int]]
    moves: list[int]
    rounds: list[int]
    """Only those that were scored."""
    round_moves: list[int]
    """The moves within those rounds."""
    round_lengths: Counter[int]
    """How many of those rounds, over all the matches, had each length."""

    @classmethod
    def of(cls, variant: Variant, matches: Sequence[Played]) -> Self:
        """From at least one match."""
        winners, _, moves, _, totals, _, lengths = zip(*matches, strict=True)
        scores = list(map(list, zip(*totals, strict=True)))
        return cls(
            won=[[won >> seat & 1 for won in winners] for seat in range(len(scores))],
            scores=scores,
            fired=firings(variant, matches),
            moves=list(moves),
            rounds=list(map(len, lengths)),
            round_moves=list(map(sum, lengths)),
            round_lengths=Counter(chain(*lengths)),
        )

    @property
    def finished(self) -> list[int]:
        """1 for each match that had a result."""
        return list(map(max, *self.won))

    def series(self, bots: Sequence[str]) -> dict[Key, Series]:
        """The series behind every figure, given the bot in each seat."""
        finished, each = self.finished, [1] * len(self.moves)
        scores = [_where(finished, column) for column in self.scores]
        series: dict[Key, Series] = {
            ("cut_off", None): Series([1 - done for done in finished], each),
            ("moves_per_round", None): Series(self.round_moves, self.rounds),
            ("rounds_per_match", None): Series(_where(finished, self.rounds), finished),
            ("moves_per_match", None): Series(_where(finished, self.moves), finished),
        }
        for seat, won in enumerate(self.won):
            series["win_rate_by_seat", seat] = Series(won, each)
            series["score_by_seat", seat] = Series(scores[seat], finished)
        for bot in dict.fromkeys(bots):
            seats = [seat for seat, name in enumerate(bots) if name == bot]
            won, scored = (_added([columns[s] for s in seats]) for columns in (self.won, scores))
            series["win_rate_by_bot", bot] = Series(won, [len(seats)] * len(each))
            series["score_by_bot", bot] = Series(scored, _added([finished] * len(seats)))
        for line, fired in self.fired.items():
            series["fired_per_match", line] = Series(fired, each)
            series["fired_in", line] = Series(list(map(bool, fired)), each)
        return series

    def distributions(self) -> dict[str, Counter[int]]:
        """How often each length and each final score occurred."""
        finished = self.finished
        return {
            "moves_per_round": self.round_lengths,
            "rounds_per_match": Counter(compress(self.rounds, finished)),
            "score": Counter(chain(*(compress(column, finished) for column in self.scores))),
        }


def _where(finished: list[int], column: list[int]) -> list[int]:
    return list(map(mul, finished, column))


def _added(columns: list[list[int]]) -> list[int]:
    return list(map(sum, zip(*columns, strict=True)))
