"""Information-set Monte Carlo: try each move in many deals that fit what the seat has seen."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from math import inf, sqrt
from time import perf_counter
from typing import Literal

from attrs import define

from hundred_one import kernel
from hundred_one.bots.knowledge import ContradictionError, Knowledge
from hundred_one.bots.playouts import Playouts
from hundred_one.bots.sampling import first_guess, state_of
from hundred_one.bots.simple import HeuristicBot
from hundred_one.errors import SetupError
from hundred_one.match.events import Event
from hundred_one.match.views import View
from hundred_one.model.moves import MOVES, Move
from hundred_one.rules import Variant
from hundred_one.tactics.choices import NUMBERS
from hundred_one.tactics.guess import Guess

Engine = Literal["kernel", "core"]

_DEFAULT_PLAYOUTS = {"kernel": 2000, "core": 150}
_DEALS_AT_ONCE = 50
# In standard errors: how sure the search must be to overrule the heuristic, and to drop a move.
_TO_OVERRULE, _TO_DROP = 0.7, 3.0


@define
class _Edge:
    """How much better than the heuristic's choice a move has done, deal by deal."""

    deals: int = 0
    total: int = 0
    squares: int = 0

    def add(self, outcomes: list[int], baseline: list[int]) -> None:
        gains = [outcome - usual for outcome, usual in zip(outcomes, baseline, strict=True)]
        self.deals += len(gains)
        self.total += sum(gains)
        self.squares += sum([gain * gain for gain in gains])

    def bound(self, errors: float) -> float:
        """The mean gain, plus this many of its standard errors."""
        spread = sqrt(self.squares - self.total * self.total // self.deals)
        return (self.total + errors * spread) / self.deals


class SearchBot(HeuristicBot):
    """Makes the heuristic's move, unless playouts show that another wins the match more often.

    It stops at ``playouts`` or after ``seconds``, whichever comes first, and sooner when the choice
    is clear. With only ``playouts``, a seed gives the same moves on either engine.
    """

    def __init__(
        self,
        seed: int | None = None,
        *,
        playouts: int | None = None,
        seconds: float | None = None,
        engine: Engine | None = None,
    ) -> None:
        super().__init__(seed)
        if playouts is not None and not (type(playouts) is int and playouts > 0):
            raise SetupError(f"playouts must be a whole number above 0, not {playouts!r:.40}")
        if seconds is not None and not (type(seconds) in (int, float) and 0 < seconds < inf):
            raise SetupError(f"seconds must be a number above 0, not {seconds!r:.40}")
        if engine not in (None, *_DEFAULT_PLAYOUTS):
            raise SetupError(f'engine must be "kernel" or "core", not {engine!r:.40}')
        self._playouts, self._seconds, self._engine = playouts, seconds, engine

    def engine(self, variant: Variant) -> Engine:
        """Where this bot's playouts of a variant run. ``kernel.why_not`` gives the reason."""
        if self._engine == "kernel":
            kernel.require(variant)
        return self._engine or ("core" if kernel.why_not(variant) else "kernel")

    def _choose(self, view: View, events: Sequence[Event]) -> Move:
        deadline = perf_counter() + (self._seconds or inf)
        engine = self.engine(view.variant)
        budget = self._playouts or (2**62 if self._seconds else _DEFAULT_PLAYOUTS[engine])
        at_once = 1 if self._seconds and engine == "core" else _DEALS_AT_ONCE
        run = self._runner(view, events, engine)
        usual = NUMBERS[super()._choose(view, events)]
        edges = {NUMBERS[move]: _Edge() for move in view.legal_moves if NUMBERS[move] != usual}

        while deals := min(at_once, budget // (len(edges) + 1)):
            budget -= deals * (len(edges) + 1)
            baseline, *results = run([usual, *edges], deals)
            for edge, outcomes in zip(edges.values(), results, strict=True):
                edge.add(outcomes, baseline)
            edges = _still_in_question(edges)
            if _is_settled(edges) or perf_counter() >= deadline:
                break
        gains = {move: edge.bound(-_TO_OVERRULE) for move, edge in edges.items() if edge.deals > 1}
        best = max(gains, key=gains.__getitem__, default=usual)
        return MOVES[best if gains.get(best, 0) > 0 else usual]

    def _runner(
        self, view: View, events: Sequence[Event], engine: Engine
    ) -> Callable[[Sequence[int], int], list[list[int]]]:
        guess = self._guess(view, events)
        if engine == "core":
            return Playouts(view, guess, self.dice).run
        from hundred_one.kernel.playouts import CompiledPlayouts

        return CompiledPlayouts(state_of(guess, view, self.dice), guess, self.dice).run

    def _guess(self, view: View, events: Sequence[Event]) -> Guess:
        """Presume that players play when they can; if that cannot be, keep to what is certain."""
        for presume in (True, False):
            with suppress(ContradictionError):
                return first_guess(view, Knowledge(view, events, presume=presume), self.dice)
        return first_guess(
            view, Knowledge(view, ()), self.dice
        )  # stale events must not stop a game


def _still_in_question(edges: dict[int, _Edge]) -> dict[int, _Edge]:
    if any(edge.deals < _DEALS_AT_ONCE for edge in edges.values()):
        return edges
    assured = max(0.0, *(edge.bound(-_TO_DROP / 2) for edge in edges.values()))
    return {
        move: edge
        for move, edge in edges.items()
        if edge.bound(_TO_DROP) > 0 and edge.bound(_TO_DROP / 2) >= assured
    }


def _is_settled(edges: dict[int, _Edge]) -> bool:
    """Whether nothing rivals the heuristic's move, or one move is left and is clearly better."""
    return len(edges) < 2 and all(
        edge.deals >= _DEALS_AT_ONCE and edge.bound(-_TO_DROP) > 0 for edge in edges.values()
    )
