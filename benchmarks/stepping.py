"""The `step` + `view` loop, as a process that times a short stretch of it for each line it reads.

It uses only public calls, so it runs on any version of the package.
"""

import itertools
import random
import sys
from collections.abc import Callable

import hundred_one as h
from benchmarks.timing import timed

PLAYERS = 4


def step_and_view(steps: int) -> Callable[[], int]:
    """Random moves, each chosen from the mover's view and made with its events."""
    classic, seeds, uniform = h.load_variant("classic"), itertools.count(), random.Random(1).random

    def run() -> int:
        step, view, count = h.step, h.view, 0
        while count < steps:
            state = h.new_game(classic, PLAYERS, next(seeds))
            while moves := view(state, state.turn).legal_moves:
                state, _ = step(state, moves[int(uniform() * len(moves))])
            count += state.revision
        return count

    return run


if __name__ == "__main__":
    rate = timed(step_and_view(int(sys.argv[1])))
    for _ in sys.stdin:
        print(rate(), flush=True)
