"""The bots' own chance: a multiply-with-carry generator, the same on every platform."""

from attrs import define

from hundred_one.engine.primitives import KEY_SIZE, SINGLE, Key, nth

# With this multiplier the state fits a signed 64-bit integer, and the period is about 2**62.
_MULTIPLIER = 2_083_801_278
_LOW_HALF = 0xFFFF_FFFF


@define
class Dice:
    """A stream of chance. It tells nothing of the cards of a match with the same seed."""

    state: int


def roll(dice: Dice, sides: int) -> int:
    """A number from 0 to ``sides - 1``."""
    dice.state = _MULTIPLIER * (dice.state & _LOW_HALF) + (dice.state >> 32)
    return (dice.state & _LOW_HALF) * sides >> 32


def pick(dice: Dice, of_set: int) -> int:
    """Any member of a set."""
    return nth(of_set, roll(dice, of_set.bit_count()))


def offshoot(dice: Dice) -> int:
    """A state for other dice, far from these in the stream."""
    return dice.state // 3 + 1


def key_of(state: int) -> Key:
    """A key for the shuffles of a guessed deal."""
    key: Key = b""
    for _ in range(KEY_SIZE):
        key += SINGLE[state & 0xFF]
        state >>= 8
    return key
