"""Many matches in one process, and very long ones: memory, the cost of a move, and replay."""

import argparse
import gc
import random
import sys
from collections.abc import Iterator
from functools import partial
from itertools import islice

import hundred_one as h
from benchmarks.timing import machine, paired, timed

PLAYERS = 4
ENDLESS = "extends classic\ntotal > 1000000: eliminated"
WINDOW = 2_000  # moves timed from each point: enough to even out their kinds


def plays(record: h.Record, seed: int) -> Iterator[h.Record]:
    """The record after each further move, played as people do: a card when there is one."""
    choose = random.Random(seed).choice
    while moves := h.legal_moves(record.state):
        record, _ = record.step(choose([move for move in moves if move.card] or moves))
        yield record


def played(variant: h.Variant, seed: int, moves: int) -> h.Record:
    record = h.Record(h.new_game(variant, PLAYERS, seed))
    for later in islice(plays(record, seed), moves):
        record = later
    return record


def bytes_held(value: object) -> int:
    """The size of every object that the value keeps alive, each counted once, but for classes."""
    seen, waiting, total = set(), [value], 0
    while waiting:
        item = waiting.pop()
        if id(item) not in seen and not isinstance(item, type):
            seen.add(id(item))
            total += sys.getsizeof(item)
            waiting += gc.get_referents(item)
    return total


def report_memory(matches: int, moves: int) -> None:
    classic = h.load_variant("classic")
    records = [played(classic, seed, moves) for seed in range(matches)]
    kinds = {
        "new states": [h.new_game(classic, PLAYERS) for _ in records],
        f"states at move {moves}": [record.state for record in records],
        "of those, saved and loaded": [h.from_json(h.to_json(r.state)) for r in records],
        f"records at move {moves}": records,
    }
    for name, values in kinds.items():
        print(f"{matches:,} {name}: {bytes_held(values) / 1e6:.1f} MB")


def report_growth(record: h.Record) -> None:
    start = bytes_held(record.start)
    sizes = {
        "state": bytes_held(list(record.states())) - start,
        "entry of a record": bytes_held(record) - start,
        "entry in JSON": len(h.to_json(record)) - len(h.to_json(record.start)),
    }
    for name, size in sizes.items():
        print(f"a further {name}: {size / len(record):.0f} bytes")


def report_moves(long: h.Record, repeats: int) -> None:
    def through_apply(record: h.Record, moves: list[h.Move]) -> int:
        state = record.state
        for move in moves:
            state = h.apply(state, move)
        return len(moves)

    def through_record(record: h.Record, moves: list[h.Move]) -> int:
        for move in moves:
            record, _ = record.step(move)
        return len(moves)

    moves = [entry.move for entry in long.entries]
    for name, run in {"apply": through_apply, "Record.step": through_record}.items():
        early, late = (
            timed(partial(run, long.branch(n), moves[n : n + WINDOW])) for n in (10, 10_000)
        )
        early_rate, late_rate, ratio, _ = paired(early, late, 10 * repeats)
        costs = f"{1e6 / early_rate:.1f} us from move 10, {1e6 / late_rate:.1f} us from move 10,000"
        print(f"{name}: {costs} (x {ratio:.2f})")


def report_replay(long: h.Record, repeats: int) -> None:
    records = [long.branch(length) for length in (1_000, 10_000, 100_000)]
    ways = {
        "replay": [lambda r=record: sum(1 for _ in r.replay()) for record in records],
        "from_json": [lambda t=text: len(h.from_json(t)) for text in map(h.to_json, records)],
        "to_json": [lambda r=record: h.to_json(r) and len(r) for record in records],
    }
    for name, (short, *longer) in ways.items():
        for record, run in zip(records[1:], longer, strict=True):
            _, rate, ratio, _ = paired(timed(short), timed(run), repeats)
            cost = f"{1e6 / rate:.1f} us at {len(record):,} entries"
            print(f"{name}, for each entry: {cost} (x {ratio:.2f} that at {len(records[0]):,})")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=10_000)
    parser.add_argument("--moves", type=int, default=60, help="made in each of the matches")
    parser.add_argument("--repeats", type=int, default=3)
    args = parser.parse_args()

    print(machine())
    report_memory(args.matches, args.moves)
    long = played(h.parse_variant(ENDLESS), seed=1, moves=100_000)
    report_growth(long.branch(10_000))
    report_moves(long, args.repeats)
    report_replay(long, args.repeats)


if __name__ == "__main__":
    main()
