"""Moves as action numbers, and views as vectors. Nothing here sees a state."""

from array import array

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from hundred_one.match.views import View
from hundred_one.model.cards import CARDS, RANKS, Suit
from hundred_one.model.facts import Phase
from hundred_one.model.moves import MOVES, Move, MoveKind
from hundred_one.rules import Direction, Rules

_PHASES = {phase: place for place, phase in enumerate(Phase)}
_CALLS = {called: place for place, called in enumerate((*Suit, *RANKS))}
_RIGHT = Direction.RIGHT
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
    """Turns the views of one table into vectors of one length."""

    def __init__(self, rules: Rules, players: int) -> None:
        self.cards = tuple(rule.card for rule in rules.cards)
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
        self._starts = {part: where.start for part, where in self.layout.items()}
        self._blank = array("f", [0]) * max(where.stop for where in self.layout.values())
        self._places = [self.cards.index(card) if card in self.cards else 0 for card in CARDS]
        self._deck_size = len(rules.deck(players))
        self._score_unit = max((abs(limit.total) for limit in rules.limits), default=0) or 100
        self._rounds = rules.rounds

    def space(self) -> spaces.Box:
        """The bounds of every vector."""
        low = np.zeros(len(self._blank), np.float32)
        low[self.layout["scores"]] = -_LARGEST
        return spaces.Box(low, _LARGEST, dtype=np.float32)

    def encode(self, view: View, seat: int) -> NDArray[np.float32]:
        """The vector for this seat's view."""
        # Single entries are several times quicker to set in an array than in a numpy array.
        vector = self._blank[:]
        self._write_cards(vector, view)
        self._write_players(vector, view, seat)
        self._write_turn(vector, view)
        return np.frombuffer(vector, np.float32)

    def _write_cards(self, vector: "array[float]", view: View) -> None:
        places, starts = self._places, self._starts
        hand, discard = starts["hand"], starts["discard"]
        for card in view.hand:
            vector[hand + places[card.index]] += 1.0
        for card in view.discard:
            vector[discard + places[card.index]] += 1.0
        for card in view.run:
            vector[starts["run"] + places[card.index]] += 1.0
        if view.discard:
            vector[starts["top"] + places[view.discard[-1].index]] = 1
        if view.drawn and view.drawn[-1]:
            vector[starts["drawn"] + places[view.drawn[-1].index]] = 1
        vector[starts["stock_size"]] = view.stock_size / self._deck_size

    def _write_players(self, vector: "array[float]", view: View, own_seat: int) -> None:
        """Players are listed from the observer leftwards, so one policy fits every seat."""
        starts, players = self._starts, len(view.scores)
        sizes, scores = starts["hand_sizes"], starts["scores"]
        for seat, score in enumerate(view.scores):
            place = (seat - own_seat) % players
            vector[sizes + place] = view.hand_sizes[seat] / self._deck_size
            if score:
                vector[scores + place] = _bounded(score / self._score_unit)
        vector[starts["dealer"] + (view.dealer - own_seat) % players] = 1
        if view.turn is not None:
            vector[starts["turn"] + (view.turn - own_seat) % players] = 1
        for seat in view.losers:
            vector[starts["losers"] + (seat - own_seat) % players] = 1
        for seat in view.passed:
            vector[starts["passed"] + (seat - own_seat) % players] = 1
        for turn in view.owed:
            entry = starts["owed"] + (turn.seat - own_seat) % players
            vector[entry] = _bounded(vector[entry] + 1)

    def _write_turn(self, vector: "array[float]", view: View) -> None:
        starts = self._starts
        vector[starts["phase"] + _PHASES[view.phase]] = 1
        vector[starts["multiplier"]] = _bounded(view.multiplier)
        if view.drawn:
            vector[starts["drawn_count"]] = _bounded(len(view.drawn))
        if view.direction is _RIGHT:
            vector[starts["reversed"]] = 1
        if view.announced:
            vector[starts["announced"]] = 1
        if view.streak:
            vector[starts["streak"]] = _bounded(view.streak)
        if view.demand and (called := view.demand.suit or view.demand.rank):
            vector[starts["call"] + _CALLS[called]] = 1
            vector[starts["call_turns"]] = _bounded(view.demand.turns or 0)
        if view.penalty:
            vector[starts["penalty_cards"]] = _bounded(view.penalty.cards)
            vector[starts["penalty_turns"]] = _bounded(view.penalty.turns)
        if self._rounds:
            vector[starts["round"]] = _bounded(view.round / self._rounds)


def _bounded(value: float) -> float:
    return _LARGEST if value > _LARGEST else -_LARGEST if value < -_LARGEST else value


def _laid_out(*parts: tuple[str, int]) -> dict[str, slice]:
    layout, start = {}, 0
    for name, size in parts:
        layout[name] = slice(start, start + size)
        start += size
    return layout
