"""Whole matches between the quick bots, played inside the engine."""

from collections.abc import Iterable, Iterator, Sequence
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
    seeds: Iterable[int],
    dealer: int | None,
    move_limit: int,
) -> Iterator[Played]:
    """The match that ``new_game`` starts for each seed, to its end or to the limit."""
    rules = prepared(variant)
    empty = rules.empty_table(len(policies)).copy()
    empty.counts = [0] * rules.game.counters.size
    empty, first = run.resumed(empty), NOBODY if dealer is None else int(dealer)
    players = Players(traits_of(variant), tuple(policies), [Dice(0) for _ in policies])
    for seed in seeds:
        for bot_seed, dice in enumerate(players.dice, seat_seed(seed, 0)):
            dice.state = first_state(bot_seed)
        table, _ = run.after_first_deal(empty, chance.key_from(seed), first, b"", True)
        round_ends = [0] if table.phase in (BETWEEN_ROUNDS, OVER) else []
        while table.phase is not OVER and table.revision < move_limit:
            moves = min(move_limit - table.revision, _MOVES_AT_ONCE)
            table, ends = run.after_self_play(table, players, moves)
            round_ends += ends
        yield Played(table, table.counts, lengths_of(round_ends))
