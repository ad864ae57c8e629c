"""Two-player win rates with 95% intervals, and the CPU time that each choice takes.

Seats alternate, each match has its own seed, and a shared win counts as half. The seeds start at 0;
the bots were tuned on seeds from 10**9. Forced moves are not timed, and a garbage collection counts
towards the move that it falls in. Needs the `fast` extra.
"""

import argparse
import statistics
import time
from math import sqrt

import hundred_one as h
from benchmarks.timing import machine
from hundred_one import kernel
from hundred_one.bots import make_bot, seat_seed
from hundred_one.events import RoundStarted

MOVE_LIMIT = 20_000


def win_rate(wins: float, matches: int) -> str:
    """With Wilson's interval."""
    z, rate = 1.96, wins / matches
    margin = z * sqrt(rate * (1 - rate) / matches + z * z / (4 * matches * matches))
    low, high = (
        (rate + z * z / (2 * matches) + m) / (1 + z * z / matches) for m in (-margin, margin)
    )
    return f"{rate:.1%} ({low:.1%} to {high:.1%}) of {matches:,}"


def wins_on_the_kernel(variant: h.Variant, bot: str, rival: str, matches: int) -> float:
    wins = 0.0
    for seat, names in enumerate([(bot, rival), (rival, bot)]):
        seeds = range(seat, matches, 2)
        winners = kernel.play_matches(variant, names, seeds, move_limit=MOVE_LIMIT).winners
        wins += (winners[:, seat] / winners.sum(axis=1).clip(1)).sum()
    return wins


def play(variant: h.Variant, bot: str, rival: str, seed: int, times: list[float]) -> float:
    """The bot's share of one match. It adds the time of each move that was not forced."""
    seat = seed % 2
    bots = [make_bot(bot if s == seat else rival, seat_seed(seed, s)) for s in range(2)]
    state = h.new_game(variant, 2, seed)
    events = [event.seen_by(seat) for event in h.opening_events(state)]
    while not state.is_over and state.revision < MOVE_LIMIT:
        seen, start = h.view(state, state.turn), time.process_time()
        move = bots[state.turn](seen, events if state.turn == seat else ())
        if state.turn == seat and len(seen.legal_moves) > 1:
            times.append(time.process_time() - start)
        state, new = h.step(state, move)
        if new and isinstance(new[0], RoundStarted):
            events.clear()
        events += [event.seen_by(seat) for event in new]
    return 1 / len(state.winners) if seat in state.winners else 0


def timing(times: list[float]) -> str:
    mean, worst = 1000 * statistics.mean(times), 1000 * max(times)
    slow = sum(seconds > 0.05 for seconds in times)
    return f"mean {mean:.2f} ms, worst {worst:.2f} ms, {slow} of {len(times):,} over 50 ms"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("variant", nargs="*", default=["classic"], help="a base and its add-ons")
    parser.add_argument("--matches", type=int, default=100_000, help="for the quick bots")
    parser.add_argument("--search-matches", type=int, default=400)
    parser.add_argument("--all", action="store_true", help="also the heuristic in every game")
    args = parser.parse_args()

    variant = h.load_variant(*args.variant)
    print(f"{machine()}; {variant.name}")
    for bot, rival in (("greedy", "random"), ("heuristic", "greedy")):
        times: list[float] = []
        for seed in range(10):
            play(variant, bot, rival, seed, times)
        wins = wins_on_the_kernel(variant, bot, rival, args.matches)
        print(f"{bot} beats {rival} in {win_rate(wins, args.matches)}; {timing(times)}", flush=True)
    for info in h.list_variants() if args.all else ():
        if not info.is_addon:
            matches = args.matches // 10
            wins = wins_on_the_kernel(h.load_variant(info.name), "heuristic", "greedy", matches)
            print(f"  {info.name:14}{win_rate(wins, matches)}", flush=True)
    if matches := args.search_matches:
        times = []
        wins = sum(play(variant, "search", "heuristic", seed, times) for seed in range(matches))
        print(f"search beats heuristic in {win_rate(wins, matches)}; {timing(times)}")


if __name__ == "__main__":
    main()
