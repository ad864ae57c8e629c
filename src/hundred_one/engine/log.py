"""Writing down what happens."""

from hundred_one.engine.primitives import NO_CARD, NOBODY
from hundred_one.engine.table import Table
from hundred_one.engine.values import Kind, Note


def note(
    table: Table,
    kind: Kind,
    line: int,
    seat: int = NOBODY,
    card: int = NO_CARD,
    amount: int = 0,
    detail: int = 0,
) -> None:
    """Add to the log, if one is being kept."""
    if table.is_logging:
        table.log += (Note(kind, line, seat, card, amount, detail),)
