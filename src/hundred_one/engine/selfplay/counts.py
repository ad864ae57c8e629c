"""Counting, from the log, how often each rule fires."""

from typing import Annotated

from attrs import define

from hundred_one.engine.primitives import NO_LINE
from hundred_one.engine.values import KIND, Note, has_sequel

MOST_ROUNDS = 256
"""The lengths of rounds that compiled counts hold, before they must be taken out."""

_ByLine = Annotated[list[int], 1024]


@define
class Counts:
    """What has happened in one match."""

    cited: _ByLine
    """The events that named each line, less answers, whose plays have named the same."""
    counted: _ByLine
    """The cards left in hands that each line gave the points of."""
    laid: Annotated[list[int], 64]
    """How often each card acted."""
    limits: Annotated[list[int], 256]
    """How many new totals met each limit."""
    round_lengths: Annotated[list[int], MOST_ROUNDS]
    deals: int = 0
    dealt_at: int = 0
    """The revision at which this round was dealt."""


def count(counts: Counts, entry: Note, revision: int) -> None:
    """Take in one note of the move that made this revision."""
    kind = entry.kind
    if kind is KIND.ACTED:
        counts.laid[entry.card] += 1
    elif kind is KIND.COUNTED:
        counts.counted[entry.line] += 1
    elif kind is KIND.LIMIT_MET:
        counts.limits[entry.amount] += 1
    elif entry.line != NO_LINE and kind is not KIND.ANSWERED and not has_sequel(entry):
        counts.cited[entry.line] += 1
    if kind is KIND.ROUND_STARTED:
        counts.deals += 1
        counts.dealt_at = revision
    elif kind is KIND.ROUND_ENDED:
        counts.round_lengths.append(revision - counts.dealt_at)
