"""Moves as action numbers, and what a seat may know as a vector.

Making a ``View`` would cost as much as its vector, so this reads what ``view`` does: the cards only
through ``run.seen_by``, which hides what the seat may not see, and otherwise only public fields.
"""

from array import array
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from hundred_one.engine import run
from hundred_one.engine.primitives import NO_CARD, NOBODY, has
from hundred_one.engine.table import Table
from hundred_one.engine.values import OVER
from hundred_one.match.games import prepared
from hundred_one.model.cards import RANKS, Suit
from hundred_one.model.facts import Phase
from hundred_one.model.moves import MOVES, Move, MoveKind
from hundred_one.rules import Direction, Rules, Variant

_PHASES = {phase: place for place, phase in enumerate(Phase)}
_CALLS = {called: place for place, called in enumerate((*Suit, *RANKS))}
_RIGHT = Direction.RIGHT
_FLOAT32, _INT8 = np.dtype(np.float32), np.dtype(np.int8)
_LARGEST = 32.0
"""No entry of an observation is further from zero. A few have no limit in the rules."""


def moves_of(rules: Rules) -> tuple[Move, ...]:
    """Every decision that these rules can offer, in the order of ``legal_moves``."""
    deck = {rule.card for rule in rules.cards}
    calls = [rule.effects.call for rule in rules.cards if rule.effects.call]

    def is_possible(move: Move) -> bool:
        match move.kind:
            case MoveKind.PLAY if move.goes_on:
                return rules.several is not None and move.card in rules.several.cards
            case MoveKind.PLAY:
                return move.card in deck
            case MoveKind.CALL if move.suit:
                return any(not call.ranks for call in calls)
            case MoveKind.CALL:
                return any(move.rank in call.ranks for call in calls)
            case MoveKind.ANNOUNCE:
                return rules.announce > 0
            case MoveKind.END_ROUND:
                return rules.may_end_round is not None
        return move.kind is not MoveKind.DEAL  # the environment deals by itself

    return tuple(filter(is_possible, MOVES))


class Encoder:
    """Turns what the seats of one table may know into vectors of one length."""

    def __init__(self, variant: Variant, players: int) -> None:
        rules, numbers = variant.rules, prepared(variant)
        self.moves = moves_of(rules)
        self.cards = numbers.cards
        self.layout = _laid_out(
            *((part, len(self.cards)) for part in ("hand", "top", "discard", "drawn", "run")),
            ("phase", len(_PHASES)),
            ("call", len(_CALLS)),
            *((part, players) for part in ("turn", "dealer", "hand_sizes", "scores")),
            *((part, players) for part in ("losers", "owed", "passed")),
            *((part, 1) for part in ("stock_size", "drawn_count", "call_turns", "reversed")),
            *((part, 1) for part in ("penalty_cards", "penalty_turns", "streak", "announced")),
            *((part, 1) for part in ("multiplier", "round")),
        )
        self._starts: dict[str, int] = {part: where.start for part, where in self.layout.items()}
        self._players = players
        self._sheets: dict[int, tuple[object, array[float]]] = {}
        self._blank: array[float] = array("f", [0]) * max(
            where.stop for where in self.layout.values()
        )
        self._card_places = tuple(range(len(self.cards)))
        self._call_places = [_CALLS[called] for called in numbers.calls]
        actions = {move: action for action, move in enumerate(self.moves)}
        # No agent is ever offered a move that has no action.
        self._actions = tuple(actions.get(move, len(actions)) for move in numbers.moves)
        self._deck_size = len(rules.deck(players))
        self._score_unit = max((abs(limit.total) for limit in rules.limits), default=0) or 100
        self._rounds = rules.rounds

    def space(self) -> spaces.Box:
        """The bounds of every vector."""
        low = np.zeros(len(self._blank), np.float32)
        low[self.layout["scores"]] = -_LARGEST
        return spaces.Box(low, _LARGEST, dtype=np.float32)

    def observation(self, table: Table, seat: int) -> dict[str, NDArray[Any]]:
        """The seat's vector, and its legal moves as a mask."""
        hand, drawn, legal, pile, sizes, stock_size, drawn_count, is_pending = run.seen_by(
            table, seat, self._card_places, self._actions
        )
        # Single entries are several times quicker to set in an array than in a numpy array.
        vector, mask = self._score_sheet(table, seat)[:], bytearray(len(self.moves))
        starts, deck_size = self._starts, self._deck_size
        for action in legal:
            mask[action] = 1
        start = starts["hand"]
        for card in hand:
            vector[start + card] += 1.0
        start = starts["discard"]
        for card in pile:
            vector[start + card] += 1.0
        if pile:
            vector[starts["top"] + pile[-1]] = 1.0
        if drawn:
            vector[starts["drawn"] + drawn[-1]] = 1.0
        if drawn_count:
            vector[starts["drawn_count"]] = _bounded(drawn_count)
        for entry, size in enumerate(sizes[seat:] + sizes[:seat], starts["hand_sizes"]):
            vector[entry] = size / deck_size
        vector[starts["stock_size"]] = stock_size / deck_size
        self._write_turn(vector, table, seat)
        if is_pending:
            self._write_pending(vector, table, seat)
        return {
            "observation": np.frombuffer(vector, _FLOAT32),
            "action_mask": np.frombuffer(mask, _INT8),
        }

    def _entry(self, part: str, seat: int, own_seat: int) -> int:
        """Players are listed from the observer leftwards, so one policy fits every seat."""
        return self._starts[part] + (seat - own_seat) % self._players

    def _score_sheet(self, table: Table, own_seat: int) -> "array[float]":
        """A vector of only what seldom changes within a round. Each seat's last one is kept."""
        facts = table.scores, table.playing, table.dealer, table.round, table.multiplier
        known = self._sheets.get(own_seat)
        if known and known[0] == facts:
            return known[1]
        scores, playing, dealer, round_number, multiplier = facts
        vector = self._blank[:]
        for seat, score in enumerate(scores):
            vector[self._entry("scores", seat, own_seat)] = _bounded(score / self._score_unit)
            vector[self._entry("losers", seat, own_seat)] = not has(playing, seat)
        vector[self._entry("dealer", dealer, own_seat)] = 1.0
        vector[self._starts["multiplier"]] = _bounded(multiplier)
        if self._rounds:
            vector[self._starts["round"]] = _bounded(round_number / self._rounds)
        self._sheets[own_seat] = facts, vector
        return vector

    def _write_turn(self, vector: "array[float]", table: Table, own_seat: int) -> None:
        starts, phase = self._starts, table.phase
        vector[starts["phase"] + _PHASES[phase]] = 1.0
        if phase is not OVER:
            vector[self._entry("turn", table.turn, own_seat)] = 1.0
        if table.direction is _RIGHT:
            vector[starts["reversed"]] = 1.0
        if table.announced:
            vector[starts["announced"]] = 1.0
        if table.streak:
            vector[starts["streak"]] = _bounded(table.streak)

    def _write_pending(self, vector: "array[float]", table: Table, own_seat: int) -> None:
        starts, demand, penalty = self._starts, table.demand, table.penalty
        for card in table.run:
            vector[starts["run"] + card] += 1.0
        for seat in table.passed:
            vector[self._entry("passed", seat, own_seat)] = 1.0
        for turn in table.owed:
            entry = self._entry("owed", turn.seat, own_seat)
            vector[entry] = _bounded(vector[entry] + 1)
        if demand.card != NO_CARD:
            vector[starts["call"] + self._call_places[demand.call]] = 1.0
            vector[starts["call_turns"]] = _bounded(demand.turns)
        if penalty.seat != NOBODY:
            vector[starts["penalty_cards"]] = _bounded(penalty.cards)
            vector[starts["penalty_turns"]] = _bounded(penalty.turns)


def _bounded(value: float) -> float:
    return _LARGEST if value > _LARGEST else -_LARGEST if value < -_LARGEST else value


def _laid_out(*parts: tuple[str, int]) -> dict[str, slice]:
    layout, start = {}, 0
    for name, size in parts:
        layout[name] = slice(start, start + size)
        start += size
    return layout
