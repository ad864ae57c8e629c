"""Measuring memory by allocation, as the collector cannot see into a compiled table."""

import gc
import tracemalloc
from collections.abc import Callable


def bytes_held(make: Callable[[], object]) -> int:
    """The memory that is freed by dropping what a function makes. Shared caches do not count."""
    tracemalloc.start()
    made = make()
    gc.collect()
    with_it = tracemalloc.get_traced_memory()[0]
    del made
    gc.collect()
    without_it = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    return with_it - without_it
