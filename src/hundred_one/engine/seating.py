"""Who sits next to whom among the players holding cards."""

from functools import lru_cache

from attrs import frozen

from hundred_one.rules import Direction


@frozen
class Seating:
    """``after`` and ``before`` give every seat's nearest neighbour among ``seats``."""

    seats: tuple[int, ...]
    direction: Direction
    after: tuple[int, ...]
    before: tuple[int, ...]

    def reversed(self) -> "Seating":
        """The same players, with play running the other way."""
        other = Direction.RIGHT if self.direction is Direction.LEFT else Direction.LEFT
        return seating(self.seats, len(self.after), other)

    def without(self, seat: int) -> "Seating":
        """The same, less one player."""
        rest = tuple(other for other in self.seats if other != seat)
        return seating(rest, len(self.after), self.direction)

    def lap_from(self, seat: int) -> list[int]:
        """Every player once, in order of play, starting after ``seat``."""
        return [seat := self.after[seat] for _ in self.seats]


@lru_cache(maxsize=1024)
def seating(seats: tuple[int, ...], players: int, direction: Direction) -> Seating:
    """Seat these players, given in rising order, at a table of ``players`` places."""
    places = range(players)
    left = tuple(next((s for s in seats if s > place), seats[0]) for place in places)
    right = tuple(next((s for s in seats[::-1] if s < place), seats[-1]) for place in places)
    if direction is Direction.LEFT:
        return Seating(seats, direction, left, right)
    return Seating(seats, direction, right, left)
