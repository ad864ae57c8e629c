"""The bots that decide at a glance."""

from collections.abc import Sequence

from hundred_one.errors import SetupError
from hundred_one.match.events import Event
from hundred_one.match.views import View
from hundred_one.model.moves import MOVES, Move
from hundred_one.tactics.choices import Choices, greedy_move, random_move
from hundred_one.tactics.dice import Dice
from hundred_one.tactics.heuristic import Sight, heuristic_move
from hundred_one.tactics.traits import traits_of


class SeededBot:
    """A bot with dice of its own. A forced move rolls none."""

    def __init__(self, seed: int | None = None) -> None:
        self.dice = Dice(seed)

    def __call__(self, view: View, events: Sequence[Event] = ()) -> Move:
        if not isinstance(view, View) or not view.legal_moves:
            raise SetupError("a bot needs the view of the player who is to move")
        moves = view.legal_moves
        return moves[0] if len(moves) == 1 else self._choose(view, events)

    def _choose(self, view: View, events: Sequence[Event]) -> Move:
        raise NotImplementedError


class RandomBot(SeededBot):
    """Makes any legal move."""

    def _choose(self, view: View, events: Sequence[Event]) -> Move:
        return MOVES[random_move(Choices(view.legal_moves), self.dice)]


class GreedyBot(SeededBot):
    """Lays a random fitting card whenever it holds one."""

    def _choose(self, view: View, events: Sequence[Event]) -> Move:
        return MOVES[greedy_move(Choices(view.legal_moves), self.dice)]


class HeuristicBot(SeededBot):
    """Weighs each card by what the rules say it does."""

    def _choose(self, view: View, events: Sequence[Event]) -> Move:
        legal, traits = Choices(view.legal_moves), traits_of(view.variant)
        return MOVES[heuristic_move(legal, Sight(view), traits, self.dice)]
