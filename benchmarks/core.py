"""Decisions per CPU second through `legal_moves` + `apply`, beside OpenSpiel's `child` loop.

Both play four seats uniformly at random. Ours plays whole matches, with dealing and scoring.
OpenSpiel's chance steps are timed and not counted. Set HUNDRED_ONE_INTERPRETED=1 to time the
interpreted engine. Needs the `bench` extra.
"""

import argparse
import itertools
import random
import tracemalloc
from collections.abc import Callable

import pyspiel

import hundred_one as h
from benchmarks.timing import compare, machine, timed

PLAYERS = 4
MOVE_LIMIT = 200_000


def our_loop(variant: h.Variant, decisions: int) -> Callable[[], int]:
    players = min(PLAYERS, variant.players[-1])
    seeds, uniform = itertools.count(), random.Random(1).random

    def run() -> int:
        legal_moves, apply, count = h.legal_moves, h.apply, 0
        while count < decisions:
            state = h.new_game(variant, players, next(seeds))
            for _ in range(MOVE_LIMIT):
                if not (moves := legal_moves(state)):
                    break
                state = apply(state, moves[int(uniform() * len(moves))])
            count += state.revision
        return count

    return run


def openspiel_loop(decisions: int) -> Callable[[], int]:
    options = {"players": PLAYERS, "use_special_cards": True, "reshuffle": True}
    game, uniform = pyspiel.load_game("crazy_eights", options), random.Random(1).random

    def run() -> int:
        count = 0
        while count < decisions:
            state = game.new_initial_state()
            while actions := state.legal_actions():
                count += not state.is_chance_node()
                state = state.child(actions[int(uniform() * len(actions))])
        return count

    return run


def bytes_per_state(variant: h.Variant, count: int = 20_000) -> float:
    """What keeping one more state of a match in progress costs."""
    choose = random.Random(1).choice
    states = [h.new_game(variant, PLAYERS, seed=1)]
    script = []
    while len(script) < count and not states[-1].is_over:
        script.append(choose(h.legal_moves(states[-1])))
        states[-1] = h.apply(states[-1], script[-1])
    states = [h.new_game(variant, PLAYERS, seed=1)]
    tracemalloc.start()
    for move in script:
        states.append(h.apply(states[-1], move))
    used = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    return used / len(script)


def bundled_rule_sets() -> dict[str, h.Variant]:
    """Every base, and every add-on over the first base that it fits, preferring classic."""
    variants = {}
    for info in h.list_variants():
        base = ["classic" if "classic" in info.bases else info.bases[0]] if info.is_addon else []
        variant = h.load_variant(*base, info.name)
        variants[variant.name] = variant
    return variants


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--all", action="store_true", help="also time every bundled variant")
    parser.add_argument("--decisions", type=int, default=5_000, help="in each repeat")
    parser.add_argument("--repeats", type=int, default=101)
    args = parser.parse_args()

    classic = h.load_variant("classic")
    variants = bundled_rule_sets() if args.all else {"classic": classic}
    loops = {name: timed(our_loop(variant, args.decisions)) for name, variant in variants.items()}
    print(machine())
    rival = timed(openspiel_loop(args.decisions))
    figures = compare("decisions", loops, "OpenSpiel", rival, args.repeats)
    if args.all:
        slowest = min(figures, key=lambda name: figures[name].ratio)
        print(f"the slowest: {slowest}, at {figures[slowest].ratio:.2f}")
    print(f"a further state: {bytes_per_state(classic):.0f} bytes")


if __name__ == "__main__":
    main()
