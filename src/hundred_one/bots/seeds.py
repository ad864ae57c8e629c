"""Where the bots' chance starts."""

import hashlib
import os

from hundred_one.engine.selfplay.dice import Dice
from hundred_one.match.arguments import check_seed
from hundred_one.model.bounds import MAX_PLAYERS


def dice_for(seed: int | None) -> Dice:
    """A seed's dice; with no seed, unguessable ones."""
    number = int.from_bytes(os.urandom(16)) if seed is None else check_seed(seed)
    digest = hashlib.sha256(f"hundred_one bot {number:x}".encode()).digest()
    return Dice((int.from_bytes(digest[:8], "little") >> 2) + 1)  # from zero they would never move


def seat_seed(seed: int, seat: int) -> int:
    """A seed for the bot in one seat of a seeded match, different for every match and seat."""
    return seed * MAX_PLAYERS + seat
