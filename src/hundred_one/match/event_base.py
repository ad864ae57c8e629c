"""What all events share. It stands apart so that a match can start without their many classes."""

from typing import NamedTuple, Self

from attrs import field, frozen

from hundred_one.match.arguments import check_seat
from hundred_one.model.bounds import MAX_PLAYERS
from hundred_one.model.cards import Card
from hundred_one.model.variant import Origin

STOCK, PILE = -1, -2


class Movement(NamedTuple):
    """Cards going from one place to another. A place is a seat, ``STOCK`` or ``PILE``."""

    source: int
    target: int
    cards: tuple[Card | None, ...]


@frozen
class Event:
    """Something that happened. It may hold secrets until it has passed through ``seen_by``."""

    rule: Origin | None = field(default=None, kw_only=True)
    """The line of the rule file that caused it, if one did."""

    def seen_by(self, seat: int | None) -> Self:
        """The event as this seat, or a spectator, may know it: hidden cards are ``None``."""
        if seat is not None:
            check_seat(seat, MAX_PLAYERS)
        return self._hidden_from(seat)

    def _hidden_from(self, seat: int | None) -> Self:
        return self

    @property
    def _movement(self) -> Movement | None:
        return None
