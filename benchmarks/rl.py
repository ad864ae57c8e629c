"""Steps per CPU second of the PettingZoo environment, beside RLCard's two-player UNO.

Each step builds an observation with the legal actions, and then takes one uniformly at random.
Resets are timed and not counted. Needs the `rl` and `bench` extras.
"""

import argparse
import random
from collections.abc import Callable

import rlcard

from benchmarks.timing import compare, machine, timed
from hundred_one.rl import env


def our_loop(variant: str, players: int, steps: int) -> Callable[[], int]:
    game, choose = env(variant, players=players), random.Random(1).choice
    game.reset(seed=1)

    def run() -> int:
        count = 0
        while count < steps:
            game.reset()
            for _ in game.agent_iter():
                seen, _, terminated, truncated, _ = game.last()
                if terminated or truncated:
                    game.step(None)
                else:
                    game.step(choose(seen["action_mask"].nonzero()[0].tolist()))
                    count += 1
        return count

    return run


def rlcard_loop(steps: int) -> Callable[[], int]:
    game, choose = rlcard.make("uno", {"seed": 1}), random.Random(1).choice

    def run() -> int:
        count = 0
        while count < steps:
            seen, _ = game.reset()
            while not game.is_over():
                seen, _ = game.step(choose(list(seen["legal_actions"])))
                count += 1
        return count

    return run


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=1_000, help="in each repeat")
    parser.add_argument("--repeats", type=int, default=101)
    args = parser.parse_args()

    loops = {
        f"{variant}, {players} players": timed(our_loop(variant, players, args.steps))
        for variant, players in (("classic", 2), ("classic", 4), ("makao", 2))
    }
    print(machine())
    compare("steps", loops, "RLCard", timed(rlcard_loop(args.steps)), args.repeats)


if __name__ == "__main__":
    main()
