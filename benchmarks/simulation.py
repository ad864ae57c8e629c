"""What a second worker gains, whether memory stays flat, and how long a million matches take.

Each figure is of the whole `hundred-one simulate classic` command, start-up included, by the wall
clock: run it on a quiet machine. Needs a POSIX system.
"""

import argparse
import os
import statistics
import subprocess
import sys
import time
from typing import NamedTuple

from benchmarks.timing import machine

MATCHES = {"core": 600, "kernel": 300_000}
"""Enough for starting up to be a small part of a run."""


class Run(NamedTuple):
    seconds: float
    megabytes: float
    """The peak resident memory of the largest process."""
    results: bytes


def run(engine: str, matches: int, workers: int) -> Run:
    options = ["--engine", engine, "--matches", str(matches), "--workers", str(workers), "--json"]
    command = [sys.executable, "-m", "hundred_one", "simulate", "classic", *options]
    started = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        results, errors = process.stdout.read(), process.stderr.read()
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(errors.decode())
    unit = 2**20 if sys.platform == "darwin" else 2**10
    return Run(time.perf_counter() - started, usage.ru_maxrss / unit, results)


def speed_up(engine: str, repeats: int) -> None:
    matches = MATCHES[engine]
    pairs = [(run(engine, matches, 1), run(engine, matches, 2)) for _ in range(repeats)]
    if len({each.results for pair in pairs for each in pair}) > 1:
        sys.exit("the results differ between runs")
    one, two = (statistics.median(pair[place].seconds for pair in pairs) for place in (0, 1))
    print(f"{engine}, {matches:,} matches: {one:.1f} s on one worker, {two:.1f} s on two:", end=" ")
    print(f"{one / two:.2f}x, with the same JSON")


def memory(engine: str, repeats: int) -> None:
    counts = MATCHES[engine] // 10, MATCHES[engine]
    peaks = [f"{run(engine, n, 2).megabytes:.1f} MB at {n:,} matches" for n in counts]
    print(f"{engine}, largest process: {', '.join(peaks)}")


def million(engine: str, repeats: int) -> None:
    if engine == "kernel":
        print(f"kernel, 1,000,000 matches on two workers: {run(engine, 10**6, 2).seconds:.1f} s")


def main() -> None:
    figures = {"speed-up": speed_up, "memory": memory, "million": million}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=figures, help="measure one figure")
    parser.add_argument("--engine", choices=MATCHES, help="measure one engine")
    parser.add_argument("--repeats", type=int, default=3, help="of the speed-up")
    args = parser.parse_args()

    print(f"{machine()}, {os.cpu_count()} cores")
    for engine in [args.engine] if args.engine else MATCHES:
        for name in [args.only] if args.only else figures:
            figures[name](engine, args.repeats)


if __name__ == "__main__":
    main()
