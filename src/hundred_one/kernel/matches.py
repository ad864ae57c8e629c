"""Whole matches between bots, in batches."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from attrs import frozen
from numpy.typing import NDArray

from hundred_one.engine.chance import key_from
from hundred_one.kernel import BOT_NAMES
from hundred_one.kernel.dealing import seat_players
from hundred_one.kernel.jit import compiled, entry_point
from hundred_one.kernel.layout import BETWEEN_ROUNDS, NONE, RuleTables, Table
from hundred_one.kernel.packing import origins_of, pack_rules
from hundred_one.kernel.records import record_of
from hundred_one.kernel.rounds import play_round
from hundred_one.model.bits import WIDTH
from hundred_one.rules import Origin, Variant
from hundred_one.tactics.choices import DEAL
from hundred_one.tactics.dice import first_state, seat_seed
from hundred_one.tactics.portable import has

_Numbers = NDArray[np.int64]
_Flags = NDArray[np.bool_]

_SCORE, _HAS_WON, _HAS_LOST = range(3)
_MOVES, _ROUNDS, _DEALS = range(3)


@frozen(eq=False)
class Matches:
    """How a batch of matches went. Each array but ``round_lengths`` has a row for each match."""

    winners: _Flags
    """By seat. A match that hit the move limit has none."""
    losers: _Flags
    scores: _Numbers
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
    players, origins = len(bots), origins_of(variant)
    keys = np.frombuffer(bytearray().join(map(key_from, seeds)), "<i8").reshape(-1, 4)
    states = [first_state(seat_seed(seed, seat)) for seed in seeds for seat in range(players)]
    dice = np.array(states, np.int64).reshape(-1, players)
    seats = np.zeros((len(seeds), 3, players), np.int64)
    lengths = np.zeros((len(seeds), 3), np.int64)
    widths = len(origins) + 1, WIDTH, len(origins) + 1, len(variant.rules.limits)
    firings, laid, counted, limits = (np.zeros((len(seeds), width), np.int64) for width in widths)
    round_lengths = _play_matches(
        record_of(Table, {"bots": [BOT_NAMES.index(name) for name in bots]}),
        pack_rules(variant, players),
        (keys, dice, NONE if dealer is None else dealer, limit),
        (seats, lengths, firings, laid, counted, limits),
    )
    return Matches(
        winners=seats[:, _HAS_WON] != 0,
        losers=seats[:, _HAS_LOST] != 0,
        scores=seats[:, _SCORE],
        moves=lengths[:, _MOVES],
        rounds=lengths[:, _ROUNDS],
        deals=lengths[:, _DEALS],
        round_lengths=round_lengths,
        origins=origins,
        firings=firings[:, 1:],
        laid=laid,
        counted=counted[:, 1:],
        limits=limits,
    )


@entry_point
def _play_matches(tables: Any, all_rules: Any, setup: Any, results: Any) -> _Numbers:
    table, rules = tables[0], all_rules[0]
    keys, dice, dealer, limit = setup
    seats, lengths, firings, laid, counted, limits = results
    round_lengths = [0][:0]
    for match in range(len(keys)):
        _start_match(table, rules, keys[match], dice[match], dealer)
        moves = -1  # the first deal is nobody's move
        while moves < limit and not table.winners:
            length = play_round(table, rules, DEAL, limit - moves - 1)
            moves += 1 + length
            if table.phase >= BETWEEN_ROUNDS:
                round_lengths.append(length)
                lengths[match, _ROUNDS] += 1
        lengths[match, _MOVES], lengths[match, _DEALS] = moves, table.round
        _report_seats(table, rules, seats[match])
        _drain(table.fired, firings[match])
        _drain(table.laid, laid[match])
        _drain(table.counted, counted[match])
        _drain(table.reckoned, limits[match])
    return np.array(round_lengths)


@compiled
def _start_match(table: Table, rules: RuleTables, key: Any, dice: Any, dealer: int) -> None:
    for word in range(len(key)):
        table.key[word] = key[word]
    for seat in range(rules.players):
        table.dice[seat].state = dice[seat]
    seat_players(table, rules, dealer)


@compiled
def _report_seats(table: Table, rules: RuleTables, seats: Any) -> None:
    for seat in range(rules.players):
        seats[_SCORE, seat] = table.scores[seat]
        seats[_HAS_WON, seat] = has(table.winners, seat)
        seats[_HAS_LOST, seat] = not has(table.playing, seat)


@compiled
def _drain(counters: list[int], row: Any) -> None:
    for place in range(len(row)):
        row[place], counters[place] = counters[place], 0
