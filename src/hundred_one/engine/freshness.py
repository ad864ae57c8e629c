"""Keeping a compiled module from running once its source has changed, as in an editable install."""

import hashlib
from pathlib import Path

_PACKAGE = Path(__file__).parents[1]
_COMPILED_FROM = ("engine", "model")


def digest() -> str | None:
    """Of every file that the compiled module depends on; ``None`` if only bytecode was shipped."""
    files = sorted(file for part in _COMPILED_FROM for file in (_PACKAGE / part).rglob("*.py"))
    texts = b"\0".join(file.read_bytes() for file in files)
    return hashlib.sha256(texts).hexdigest() if files else None


def check_built_from(built_from: str) -> None:
    """The compiled module calls this first."""
    if digest() not in (built_from, None):
        raise ImportError("the source has changed since it was compiled: install it again")
