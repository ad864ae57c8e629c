"""Python whose meaning C would lose if it were translated word for word."""

import math
from enum import Enum
from typing import Annotated, NamedTuple

from attrs import define

from hundred_one.engine.primitives import SINGLE, has, lowest, members, nth

Few = Annotated[tuple[int, ...], 8]
Text = Annotated[bytes, 80]
PRIMES = (2, 3, 5, 7)


class Colour(Enum):
    RED = "red"
    BLACK = "black"


class Pair(NamedTuple):
    left: int
    right: int


@define
class Box:
    count: int


@define
class Shelf:
    numbers: Annotated[list[int], 4]
    boxes: Annotated[list[Box], 2]
    text: Text


# --- Two numbers


def sums(a: int, b: int) -> tuple[int, int]:
    return a + b, a - b


def product(a: int, b: int) -> int:
    return a * b


def division(a: int, b: int) -> tuple[int, int]:
    return a // b, a % b


def left_shift(a: int, b: int) -> tuple[int, int]:
    return a << (b & 127), 1 << (b & 127)


def right_shift(a: int, b: int) -> int:
    return a >> b


def signs(a: int, b: int) -> tuple[int, int, int, int]:
    return -a, abs(b), min(a, b), max(a, b)


def bits(a: int, b: int) -> tuple[int, int, int]:
    return a & ~b | b ^ 5, a.bit_count(), b.bit_length()


def truths(a: int, b: int) -> tuple[int, int, bool, int, bool]:
    return a or b, a and b, not a, (a < b) + (a != b), a in PRIMES


def short_circuits(a: int, b: int) -> tuple[bool, int]:
    return b > 0 and a % b == 0, a // b if b > 0 else 0


def floats(a: int, b: int) -> tuple[float, int, float]:
    return a * 0.1 + b, int(a * 0.5), math.sqrt(b * 1.0) / a


def sets(a: int, b: int) -> tuple[int, int, int, bool]:
    total = 0
    for member in members(a & 0x7FFF_FFFF_FFFF_FFFF):
        if member == 1:
            continue
        total += member
    return total, lowest(a), nth(a, b & 7), has(a, b)


def loops(a: int, b: int) -> tuple[int, int]:
    end, step, turns = a & 7, -1, 0
    for step in range(end):
        end, step, turns = end + 1, step + 10, turns + 1
        if turns == b:
            break
    return step, turns


def swaps(a: int, b: int) -> tuple[int, int, Pair, Pair]:
    a, b = b, a - b
    pair = Pair(a, b)
    kept = pair
    pair = pair._replace(left=pair.right, right=pair.left)
    return a, b, pair, kept


def enums(a: int, b: int) -> tuple[Colour | None, bool]:
    colour: Colour | None = Colour.RED if a > b else None
    return colour, colour is not Colour.BLACK


def assertion(a: int, b: int) -> int:
    assert a != b
    return a


# --- A sequence and two numbers


def items(text: Text, a: int, b: int) -> tuple[int, int, int]:
    return text[a], text[b] - 300, text[-2]


def slices(text: Text, a: int, b: int) -> tuple[Text, Text]:
    middle: Text = text[a:b]
    text = text[b:] + text[:a]
    return middle, text


def growth(text: Text, a: int, b: int) -> tuple[Text, Text, bool]:
    kept = text
    text += text
    text = SINGLE[a] + text
    return kept, text, b in kept


def tuples(text: Text, a: int, b: int) -> Few:
    few: Few = (a,)
    for number in text:
        few = (number, *few[b:], few[0])
    return few


# --- Records, which the caller sees changed


def _bump(box: Box) -> int:
    box.count += 1
    return box.count


def _pour(source: Box, target: Box) -> None:
    source.count, target.count = 0, target.count + source.count


def _alias(shelf: Shelf, a: int, b: int) -> None:
    box = shelf.boxes[a]
    _pour(box, shelf.boxes[b])
    _bump(box)


def aliasing(shelf: Shelf, a: int, b: int) -> int:
    _alias(shelf, a, b)
    return shelf.boxes[0].count


def order(shelf: Shelf, a: int, b: int) -> tuple[int, int, int, bool]:
    shelf.numbers[a], shelf.numbers[b] = shelf.numbers[b], shelf.numbers[a]
    a, shelf.numbers[a] = b, 7
    box = shelf.boxes[1].count
    return box, _bump(shelf.boxes[1]), shelf.boxes[1].count, a > 0 and _bump(shelf.boxes[0]) > 0


def change_then_outgrow(shelf: Shelf, a: int, b: int) -> int:
    shelf.numbers.append(a)
    shelf.text += shelf.text[:1]
    if b > 0:
        shelf.numbers.append(b)
    return a * b
