"""The files in ``data/``, which ``record.py`` wrote under release 0.1.0."""

import json
import lzma
from functools import cache
from pathlib import Path

DATA = Path(__file__).parent / "data"


@cache
def read(name):
    data = (DATA / name).read_bytes()
    return json.loads(lzma.decompress(data) if name.endswith(".xz") else data)


def write(name, entries):
    """A JSON object with one entry a line, so that a diff shows which changed."""
    lines = (f"{json.dumps(key)}: {json.dumps(value)}" for key, value in entries.items())
    data = ("{\n" + ",\n".join(lines) + "\n}\n").encode()
    (DATA / name).write_bytes(lzma.compress(data) if name.endswith(".xz") else data)
    read.cache_clear()
