"""Measuring the memory that states hold."""

import gc
import tracemalloc

import hundred_one as h
from tests.support.rulesets import load, playthrough


def bytes_for_each_state():
    """On average, over the states of a four-player match that are all kept."""
    steps = list(playthrough(load(("classic",)), 4, seed=1, limit=500))  # this fills the caches
    states = [steps[0][0]]
    gc.collect()
    tracemalloc.start()
    try:
        for _, move in steps:
            states.append(h.apply(states[-1], move))
        gc.collect()
        return tracemalloc.get_traced_memory()[0] / len(steps)
    finally:
        tracemalloc.stop()
