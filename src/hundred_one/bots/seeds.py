"""Where the bots' chance starts."""

import hashlib
import os
import struct

from hundred_one.engine.selfplay.dice import Dice
from hundred_one.match.arguments import check_seed
from hundred_one.model.bounds import MAX_PLAYERS

_first_word = struct.Struct("<Q").unpack_from


def dice_for(seed: int | None) -> Dice:
    """A seed's dice; with no seed, unguessable ones."""
    number = check_seed(seed)
    return Dice(first_state(int.from_bytes(os.urandom(16)) if number is None else number))


def first_state(seed: int) -> int:
    """The state that a seed's dice start from: never zero, from which they would not move."""
    word: int = _first_word(hashlib.sha256(b"hundred_one bot %x" % seed).digest())[0]
    return (word >> 2) + 1


def seat_seed(seed: int, seat: int) -> int:
    """A seed for the bot in one seat of a seeded match, different for every match and seat."""
    return seed * MAX_PLAYERS + seat
