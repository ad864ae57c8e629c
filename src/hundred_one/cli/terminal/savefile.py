"""A match in a file."""

import os
import shutil
import tempfile
from pathlib import Path

import hundred_one as h


def read_record(path: Path) -> h.Record:
    """The match saved in a file."""
    from hundred_one.saves import MAX_SIZE  # here, as a match that is not saved starts without it

    with path.open("rb") as file:
        return h.from_json(file.read(MAX_SIZE + 1), h.Record)


def is_free(path: Path) -> bool:
    """Whether saving here would destroy nothing."""
    return not path.exists() or (path.is_file() and path.stat().st_size == 0)


def write_record(path: Path, record: h.Record) -> None:
    """Replace the file at once: whatever stops the program, it holds one whole save."""
    data = f"{h.to_json(record)}\n".encode()
    try:
        _replace(Path(os.path.realpath(path)), data)  # through a link, not in its place
    except OSError as error:
        error.filename = str(path)  # the temporary file's name would mean nothing to the player
        raise


def _replace(path: Path, data: bytes) -> None:
    handle, name = tempfile.mkstemp(dir=path.parent, prefix=".hundred-one-", suffix=".tmp")
    draft = Path(name)
    try:
        with os.fdopen(handle, "wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if path.exists():
            shutil.copymode(path, draft)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
