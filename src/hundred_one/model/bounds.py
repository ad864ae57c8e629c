"""The values that the numbers of a rule may take. Each bound is far above real use."""

from attrs import frozen

MAX_PLAYERS = 16


@frozen
class Bound:
    """The values that one kind of number may take."""

    noun: str
    low: int
    high: int

    def __contains__(self, number: int) -> bool:
        return self.low <= number <= self.high

    @property
    def advice(self) -> str:
        """What to write instead."""
        return f"it must be from {self.low} to {self.high}"


PLAYERS = Bound("the number of players", 2, MAX_PLAYERS)
PLAYER = Bound("a player's number", 1, MAX_PLAYERS)
DECKS = Bound("the number of decks", 1, 8)
JOKERS = Bound("the number of jokers", 0, 8)
DEAL = Bound("the deal", 1, 100)
DRAWN = Bound("the number of cards drawn", 1, 100)
HELD = Bound("the number of cards held", 0, 1000)
TURNS = Bound("the number of turns", 1, 20)
IN_A_ROW = Bound("the number of cards in a row", 1, 32)
MULTIPLIER = Bound("the multiplier", 1, 100)
ROUNDS = Bound("the number of rounds", 1, 1000)
POINTS = Bound("the number of points", -10_000, 10_000)
TOTAL = Bound("the total", -1_000_000, 1_000_000)
