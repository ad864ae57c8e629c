"""Whole matches between the quick bots, played inside the engine."""

from collections.abc import Sequence

from hundred_one.bots.seeds import dice_for, seat_seed
from hundred_one.bots.traits import traits_of
from hundred_one.engine import chance, run
from hundred_one.engine.selfplay.counts import Counts
from hundred_one.engine.selfplay.players import Players, Policy
from hundred_one.engine.table import Table
from hundred_one.engine.values import DEAL, OVER
from hundred_one.match.games import Prepared, prepared
from hundred_one.match.play import empty_table
from hundred_one.model.variant import Variant

_MOVES_AT_ONCE = 20_000
"""Compiled code comes back this often, so that Ctrl-C and other threads get their turn."""


def no_counts(rules: Prepared) -> Counts:
    """Counts for a match that has not begun."""
    lines = len(rules.origins)
    return Counts(
        [0] * lines, [0] * lines, [0] * len(rules.cards), [0] * len(rules.game.limits), []
    )


def play_match(
    variant: Variant, policies: Sequence[Policy], seed: int, dealer: int | None, move_limit: int
) -> tuple[Table, Counts]:
    """The last table of the match that ``new_game`` starts, and what happened on the way."""
    rules, seats = prepared(variant), range(len(policies))
    dice = [dice_for(seat_seed(seed, seat)) for seat in seats]
    players, counts = Players(traits_of(variant), tuple(policies), dice), no_counts(rules)
    table = empty_table(rules, len(seats), chance.key_from(seed), dealer)
    table.others, table.revision = DEAL, -1  # the first deal is nobody's move
    round_lengths: list[int] = []
    while table.phase is not OVER and table.revision < move_limit:
        moves = min(move_limit - table.revision, _MOVES_AT_ONCE)
        table = run.after_self_play(table, players, counts, moves)
        round_lengths += counts.round_lengths
        counts.round_lengths.clear()
    counts.round_lengths = round_lengths
    return table, counts
