"""The bots' own chance: a multiply-with-carry generator, the same on every platform."""

import hashlib
import secrets

from hundred_one.match.arguments import check_seed
from hundred_one.rules import MAX_PLAYERS
from hundred_one.tactics.portable import count, nth, portable

# With this multiplier the state fits a signed 64-bit integer, and the period is about 2**62.
_MULTIPLIER = 2_083_801_278
_LOW_HALF = 0xFFFF_FFFF


class Dice:
    """A stream of chance. It tells nothing of the cards of a match with the same seed."""

    state: int

    def __init__(self, seed: int | None) -> None:
        self.state = first_state(seed)


def first_state(seed: int | None) -> int:
    """The state that a seed's dice start in; with no seed, an unguessable one."""
    number = secrets.randbits(128) if seed is None else check_seed(seed)
    digest = hashlib.sha256(f"hundred_one bot {number:x}".encode()).digest()
    return (int.from_bytes(digest[:8], "little") >> 2) + 1  # from zero it would never move


def seat_seed(seed: int, seat: int) -> int:
    """A seed for the bot in one seat of a seeded match, different for every match and seat."""
    return seed * MAX_PLAYERS + seat


@portable
def roll(dice: Dice, sides: int) -> int:
    """A number from 0 to ``sides - 1``."""
    dice.state = _MULTIPLIER * (dice.state & _LOW_HALF) + (dice.state >> 32)
    return (dice.state & _LOW_HALF) * sides >> 32


@portable
def pick(dice: Dice, packed: int) -> int:
    """Any member of a packed set."""
    return nth(packed, roll(dice, count(packed)))


@portable
def offshoot(dice: Dice) -> int:
    """A state for other dice, far from these in the stream."""
    return (dice.state // 3) + 1
