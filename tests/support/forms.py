"""Which form of the engine runs here, and a second process in which it is interpreted."""

import os
import pickle
import subprocess
import sys
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest

from hundred_one import engine

FORMS = ("compiled", "interpreted", "sanitized")
ROOT = Path(__file__).parents[2]

needs_compiled = pytest.mark.skipif(
    bool(engine.WHY_INTERPRETED), reason=f"the engine is interpreted: {engine.WHY_INTERPRETED}"
)


def form():
    if engine.WHY_INTERPRETED:
        return "interpreted"
    binary = Path(engine.run.__file__).read_bytes()
    return "sanitized" if b"__asan_report" in binary and b"__ubsan_handle" in binary else "compiled"


def form_in_words():
    return f"interpreted, as {engine.WHY_INTERPRETED}" if engine.WHY_INTERPRETED else form()


@contextmanager
def interpreting_process():
    """Yield a way to call a function of ``tests.support`` there. Values travel as pickles."""
    with subprocess.Popen(
        [sys.executable, "-c", f"from {__name__} import serve; serve()"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        cwd=ROOT,
        env=os.environ | {"HUNDRED_ONE_INTERPRETED": "1"},
    ) as process:

        def call(function, *arguments):
            _send((function, arguments), process.stdin)
            result = pickle.load(process.stdout)
            if isinstance(result, Exception):
                raise result
            return result

        assert call(form) == "interpreted"
        yield call


def serve():
    with suppress(EOFError):
        while True:
            function, arguments = pickle.load(sys.stdin.buffer)
            try:
                result = function(*arguments)
            except Exception as error:
                result = error
            _send(result, sys.stdout.buffer)


def _send(value, pipe):
    pipe.write(pickle.dumps(value))
    pipe.flush()
