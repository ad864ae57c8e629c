"""Whole matches between the quick bots, played inside the engine."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from hundred_one.bots.seeds import first_state, seat_seed
from hundred_one.bots.traits import traits_of
from hundred_one.engine import chance, run
from hundred_one.engine.primitives import NOBODY
from hundred_one.engine.selfplay.dice import Dice
from hundred_one.engine.selfplay.players import Players, Policy
from hundred_one.engine.table import Table
from hundred_one.engine.values import BETWEEN_ROUNDS, OVER
from hundred_one.match.games import prepared
from hundred_one.model.variant import Variant

_MOVES_AT_ONCE = 20_000
"""Compiled code comes back this often, so that Ctrl-C and other threads get their turn."""
_AFTER_A_ROUND = (BETWEEN_ROUNDS, OVER)


class Played(NamedTuple):
    """How a match went."""

    table: Table
    """The last one."""
    counts: list[int]
    """As ``Table.counts``."""
    round_lengths: list[int]
    """The moves of each scored round, less its deal."""


def lengths_of(round_ends: Iterable[int]) -> list[int]:
    """The lengths of the rounds that ended at these revisions."""
    return [end - last - 1 for last, end in pairwise([-1, *round_ends])]


def play_matches(
    variant: Variant,
    policies: Sequence[Policy],
    seeds: Sequence[int],
    dealer: int | None,
    move_limit: int,
) -> list[Played]:
    """The match that ``new_game`` starts for each seed, to its end or to the limit."""
    rules, seats = prepared(variant), range(len(policies))
    players = Players(traits_of(variant), tuple(policies), [Dice(0) for _ in seats])
    empty = rules.empty_table(len(policies)).copy()
    empty.counts = [0] * rules.game.counters.size
    empty, first = run.resumed(empty), NOBODY if dealer is None else int(dealer)

    # Taking each step for all the matches at once keeps the processor's caches warm.
    states = [first_state(seat_seed(seed, seat)) for seed in seeds for seat in seats]
    keys = list(map(chance.key_from, seeds))
    dealt = [run.after_first_deal(empty, key, first, b"", True)[0] for key in keys]
    next_state = iter(states).__next__
    ended = []
    for table in dealt:
        for dice in players.dice:
            dice.state = next_state()
        ended.append(_played_on(table, players, move_limit))
    return [Played(table, table.counts, lengths_of(round_ends)) for table, round_ends in ended]


def _played_on(table: Table, players: Players, move_limit: int) -> tuple[Table, list[int]]:
    """The last table of a match that has just been dealt, and the revisions that ended rounds."""
    round_ends = [0] if table.phase in _AFTER_A_ROUND else []
    while table.phase is not OVER and (moves_left := move_limit - table.revision):
        table, ends = run.after_self_play(table, players, min(moves_left, _MOVES_AT_ONCE))
        round_ends += ends
    return table, round_ends
