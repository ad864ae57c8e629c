"""Threads share states and variants."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

import hundred_one as h
from tests.support.forms import ROOT
from tests.support.traces import batch, trace_from

HUGE = 2**63 - 5


def work(start, seed):
    variant = start.variant
    return trace_from(start, seed, 40), batch(variant, 3, seed, 200), h.step(start, "9S")


def shared_state(total):
    """Of a new variant, so that the threads also race to prepare it. Its first move scores."""
    variant = h.parse_variant("deck: 6..A\npoints: any=5\nrounds: 9\nstock: shuffle\ndeal: 2")
    return h.position(variant, ["9S", "JD AH", "6C"], "10S", scores=[0, total, 0], seed=1)


@pytest.fixture
def restless_threads():
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-6)
    yield
    sys.setswitchinterval(interval)


@pytest.mark.usefixtures("restless_threads")
@pytest.mark.parametrize("total", [0, HUGE], ids=["fitting", "outgrowing C"])
def test_threads_get_what_one_thread_gets(total):
    start = shared_state(total)
    with ThreadPoolExecutor(6) as pool:
        together = list(pool.map(work, [start] * 6, range(6)))
    assert together == [work(shared_state(total), seed) for seed in range(6)]
    assert start == shared_state(total)


def test_a_thread_with_a_small_stack_plays_and_searches():
    program = """if True:
        import threading
        from tests.release.matches import variant_named
        from tests.support.traces import batch, searches, trace_of_match

        def play(variant):
            print(all(work(variant, 16, 1, 2) for work in (trace_of_match, batch, searches)))

        threading.stack_size(128 * 1024)  # the default of musl, as in Alpine Linux
        threading.Thread(target=play, args=[variant_named("limits:crowd")]).start()
    """
    assert subprocess.check_output([sys.executable, "-c", program], cwd=ROOT).split() == [b"True"]
