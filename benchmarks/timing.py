"""Timing contenders in turn, in many short repeats, so that a busy machine slows them all alike."""

import platform
import statistics
import time
from collections.abc import Callable, Mapping
from typing import NamedTuple

Contender = Callable[[], float]
"""It does a short piece of work, and gives its rate per CPU second."""


class Figure(NamedTuple):
    """A contender beside a rival."""

    rate: float
    """The contender's median rate."""
    rival_rate: float
    ratio: float
    """The median of its rate over the rival's, each taken within one repeat."""
    quartiles: tuple[float, float]
    """Half of those ratios lie between these."""


def timed(work: Callable[[], int]) -> Contender:
    """The contender that does this work, which returns how much it did."""

    def rate() -> float:
        start = time.process_time()
        count = work()
        return count / (time.process_time() - start)

    return rate


def paired(contender: Contender, rival: Contender, repeats: int) -> Figure:
    """Run the two back to back, each going first in turn. A first pair warms them up."""
    pairs = [
        (contender(), rival()) if repeat % 2 else (rival(), contender())[::-1]
        for repeat in range(1 + max(repeats, 2))
    ][1:]
    ratios = [ours / theirs for ours, theirs in pairs]
    low, ratio, high = statistics.quantiles(ratios, method="inclusive")
    rate, rival_rate = map(statistics.median, zip(*pairs, strict=True))
    return Figure(rate, rival_rate, ratio, (low, high))


def compare(
    unit: str, contenders: Mapping[str, Contender], name: str, rival: Contender, repeats: int
) -> dict[str, Figure]:
    """Pair each contender with the rival of this name, and print a row for it."""
    print(f"{unit + '/s':24}{'ours':>12}{name:>12}{'ratio':>8}  quartiles")
    figures = {}
    for label, contender in contenders.items():
        figures[label] = rate, rival_rate, ratio, (low, high) = paired(contender, rival, repeats)
        rates = f"{rate:12,.0f}{rival_rate:12,.0f}"
        print(f"{label:24}{rates}{ratio:8.2f}  {low:.2f} to {high:.2f}", flush=True)
    return figures


def machine() -> str:
    """The interpreter, the platform and the engine's form, to print above the figures."""
    from hundred_one.engine import WHY_INTERPRETED  # here, as the release has no such name

    python = f"{platform.python_implementation()} {platform.python_version()}"
    form = f"interpreted, as {WHY_INTERPRETED}" if WHY_INTERPRETED else "compiled"
    return f"{python}, {platform.machine()}, {form}"
