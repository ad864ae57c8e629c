"""Whole matches between the quick bots, played inside the engine."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from hundred_one.bots.seeds import dice_for, seat_seed
from hundred_one.bots.traits import traits_of
from hundred_one.engine import chance, run
from hundred_one.engine.selfplay.players import Players, Policy
from hundred_one.engine.table import Table
from hundred_one.engine.values import DEAL, OVER
from hundred_one.match.games import prepared
from hundred_one.match.play import empty_table
from hundred_one.model.variant import Variant

_MOVES_AT_ONCE = 20_000
"""Compiled code comes back this often, so that Ctrl-C and other threads get their turn."""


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


def play_match(
    variant: Variant, policies: Sequence[Policy], seed: int, dealer: int | None, move_limit: int
) -> Played:
    """The match that ``new_game`` starts, to its end or to the limit."""
    rules, seats = prepared(variant), range(len(policies))
    dice = [dice_for(seat_seed(seed, seat)) for seat in seats]
    players = Players(traits_of(variant), tuple(policies), dice)
    table = empty_table(rules, len(seats), chance.key_from(seed), dealer)
    table.others, table.revision = DEAL, -1  # the first deal is nobody's move
    table.is_logging, table.counts = True, [0] * rules.game.counters.size
    round_ends: list[int] = []
    while table.phase is not OVER and table.revision < move_limit:
        moves = min(move_limit - table.revision, _MOVES_AT_ONCE)
        table, ends = run.after_self_play(table, players, moves)
        round_ends += ends
    return Played(table, table.counts, lengths_of(round_ends))
