"""Whole matches between bots, in batches."""

from collections.abc import Sequence
from itertools import chain
from typing import Any

import numpy as np
from attrs import frozen
from numpy.typing import NDArray

from hundred_one.bots.self_play import play_match
from hundred_one.engine.selfplay.players import Policy
from hundred_one.match.games import prepared
from hundred_one.model.cards import CARDS
from hundred_one.model.variant import Origin, Variant

_Numbers = NDArray[np.int64]
_Flags = NDArray[np.bool_]


@frozen(eq=False)
class Matches:
    """How a batch of matches went. Each array but ``round_lengths`` has a row for each match."""

    winners: _Flags
    """By seat. A match that hit the move limit has none."""
    losers: _Flags
    scores: _Numbers
    """Python's own integers, if any is too large for 64 bits."""
    moves: _Numbers
    """Every move made, ``deal`` included."""
    rounds: _Numbers
    """The rounds that were scored."""
    deals: _Numbers
    """The rounds that were started."""
    round_lengths: _Numbers
    """The moves of each scored round, match after match, ``deal`` left out."""
    origins: tuple[Origin, ...]
    firings: _Numbers
    """By origin, how many of the engine's events would have had it as their ``rule``.

    ``Answered`` is left out, since the ``Played`` before it has the same rule.
    """
    laid: _Numbers
    """By ``Card.index``, how often a card was played or turned up, and was allowed to act."""
    counted: _Numbers
    """By origin, how many cards left in hands it gave the points of."""
    limits: _Numbers
    """By place in ``Rules.limits``, how many new totals met each."""

    @property
    def finished(self) -> _Flags:
        """Whether each match ended within the move limit."""
        return np.asarray(self.winners.any(axis=1))


def play_batch(
    variant: Variant, bots: Sequence[str], seeds: Sequence[int], dealer: int | None, limit: int
) -> Matches:
    """Play a match for each seed. The arguments are already checked."""
    rules, policies, seats = prepared(variant), list(map(Policy, bots)), np.arange(len(bots))
    played = [play_match(variant, policies, seed, dealer, limit) for seed in seeds]
    tables, counts = [table for table, _ in played], [counts for _, counts in played]

    def by_seat(sets: list[int]) -> _Flags:
        return np.asarray(_column(sets)[:, None] >> seats & 1 != 0)

    lines = len(rules.origins)
    laid = np.zeros((len(played), len(CARDS)), np.int64)
    laid[:, [card.index for card in rules.cards]] = _rows(
        [c.laid for c in counts], len(rules.cards)
    )
    return Matches(
        winners=by_seat([table.winners for table in tables]),
        losers=~by_seat([table.playing for table in tables]),
        scores=_rows([table.scores for table in tables], len(bots)),
        moves=_column([table.revision for table in tables]),
        rounds=_column([len(match.round_lengths) for match in counts]),
        deals=_column([match.deals for match in counts]),
        round_lengths=_column([*chain.from_iterable(match.round_lengths for match in counts)]),
        origins=tuple(filter(None, rules.origins)),
        firings=_rows([match.cited for match in counts], lines)[:, 1:],
        laid=laid,
        counted=_rows([match.counted for match in counts], lines)[:, 1:],
        limits=_rows([match.limits for match in counts], len(rules.game.limits)),
    )


def _column(numbers: Sequence[Any]) -> _Numbers:
    try:
        return np.array(numbers, np.int64)
    except OverflowError:
        return np.array(numbers, object)


def _rows(rows: Sequence[Sequence[int]], width: int) -> _Numbers:
    return _column(rows).reshape(len(rows), width)
