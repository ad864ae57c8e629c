"""Trying moves out in guessed deals, on the core. ``kernel.playouts`` gives the same results."""

from collections.abc import Sequence

from hundred_one.bots.sampling import state_of
from hundred_one.bots.simple import HeuristicBot
from hundred_one.engine.table import BETWEEN_ROUNDS, OVER
from hundred_one.match.play import apply, legal_moves
from hundred_one.match.state import State
from hundred_one.match.views import View, view
from hundred_one.model.moves import MOVES
from hundred_one.tactics.dice import Dice, offshoot
from hundred_one.tactics.guess import Guess, mix
from hundred_one.tactics.prospects import MOVES_EACH, prospects
from hundred_one.tactics.traits import traits_of


class Playouts:
    """Plays a view's round to its end, with the heuristic in every seat."""

    def __init__(self, seen: View, guess: Guess, dice: Dice) -> None:
        self._seen, self._guess, self._dice = seen, guess, dice
        self._bots = [HeuristicBot(0) for _ in range(seen.players)]

    def run(self, moves: Sequence[int], deals: int) -> list[list[int]]:
        """For each move, its player's prospects after it in each of the same new deals."""
        results: list[list[int]] = [[] for _ in moves]
        for _ in range(deals):
            mix(self._guess, self._dice)
            start = state_of(self._guess, self._seen, self._dice)
            for move, outcomes in zip(moves, results, strict=True):
                end = self._play_out(apply(start, MOVES[move]))
                outcomes.append(_prospects(start._turn, end))
        return results

    def _play_out(self, state: State) -> State:
        for bot in self._bots:
            bot.dice.state = offshoot(self._dice)
        for _ in range(MOVES_EACH * state.players):
            if state.phase in (BETWEEN_ROUNDS, OVER):
                break
            moves, seat = legal_moves(state), state._turn
            state = apply(state, self._bots[seat](view(state, seat)) if moves[1:] else moves[0])
        return state


def _prospects(seat: int, state: State) -> int:
    match = state._match
    playing, winners = (sum(1 << s for s in seats) for seats in (match.playing, match.winners))
    return prospects(seat, list(match.scores), playing, winners, traits_of(match.variant))
