"""Trying moves out in guessed deals, compiled. ``bots.playouts`` gives the same results."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from hundred_one.kernel.jit import compiled, entry_point
from hundred_one.kernel.layout import RuleTables, Table
from hundred_one.kernel.packing import pack_rules, pack_state
from hundred_one.kernel.records import blank, record_of
from hundred_one.kernel.rounds import HEURISTIC, play_round
from hundred_one.kernel.stock import empty_hand, give
from hundred_one.match.state import State
from hundred_one.tactics.dice import Dice, offshoot
from hundred_one.tactics.guess import STOCK, Guess, mix
from hundred_one.tactics.portable import first
from hundred_one.tactics.prospects import MOVES_EACH, prospects

_START, _PLAYOUT = range(2)


class CompiledPlayouts:
    """Plays a round to its end, with the heuristic in every seat and the hidden cards guessed."""

    def __init__(self, start: State, guess: Guess, dice: Dice) -> None:
        self._tables = pack_state(start).repeat(2)
        self._rules = pack_rules(start.variant, start.players)
        self._guess = record_of(Guess, vars(guess))
        self._dice = dice

    def run(self, moves: Sequence[int], deals: int) -> list[list[int]]:
        """For each move, its player's prospects after it in each of the same new deals."""
        dice = record_of(Dice, vars(self._dice))
        results = np.zeros((len(moves), deals), np.int64)
        _try_moves(self._tables, self._rules, self._guess, dice, np.array(moves, np.int64), results)
        self._dice.state = int(dice[0]["state"])
        return list(results.tolist())


def warm_up_playouts() -> None:
    """Compile the playouts, by trying no move in no deal."""
    nothing = np.zeros(0, np.int64), np.zeros((0, 0), np.int64)
    _try_moves(blank(Table, 2), blank(RuleTables), blank(Guess), blank(Dice), *nothing)


@entry_point
def _try_moves(
    tables: Any, all_rules: Any, guesses: Any, all_dice: Any, moves: Any, results: Any
) -> None:
    start, table = tables[_START], tables[_PLAYOUT]
    rules, guess, dice = all_rules[0], guesses[0], all_dice[0]
    for deal in range(results.shape[1]):
        mix(guess, dice)
        _set_up(start, rules, guess, dice)
        for place in range(len(moves)):
            tables[_PLAYOUT] = start
            play_round(table, rules, moves[place], MOVES_EACH * rules.players)
            results[place, deal] = prospects(
                start.turn, table.scores, table.playing, table.winners, rules.traits
            )


@compiled
def _set_up(table: Table, rules: RuleTables, guess: Guess, dice: Dice) -> None:
    """Put the guessed cards in their places, and seed the table as the core's playouts do."""
    table.key[0] = dice.state
    table.stock_end = 0
    for seat in range(rules.players):
        table.bots[seat] = HEURISTIC
        table.dice[seat].state = offshoot(dice)
        if seat != table.turn:
            empty_hand(table, seat)
    for slot in range(guess.size):
        card = first(guess.cards[slot])
        if guess.holders[slot] == STOCK:
            table.stock[table.stock_end] = card
            table.stock_end += 1
        else:
            give(table, guess.holders[slot], card)
