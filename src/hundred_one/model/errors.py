"""The base of all errors, and those that the lowest layers raise."""

from collections.abc import Iterable
from typing import Any


class HundredOneError(Exception):
    """The base of all the library's errors."""

    def __reduce__(self) -> tuple[Any, ...]:
        # Subclasses take more than a message, and must still cross between processes.
        return type(self).__new__, (type(self), *self.args), self.__dict__


class SetupError(HundredOneError, ValueError):
    """A wrong argument: a player count, a seat, a seed, an unknown bot or language."""


class NotationError(HundredOneError, ValueError):
    """Text that is no card or move. ``text`` is what was typed."""

    def __init__(self, message: str, text: str = "", *, noun: str = "") -> None:
        super().__init__(message)
        self.text = text
        self.noun = noun  # What the text was read as, such as "card" or "rank".


class AmbiguousNotationError(NotationError):
    """Text that reads in two ways. ``readings`` spells each one so that it reads in one."""

    def __init__(self, message: str, text: str, readings: Iterable[str]) -> None:
        super().__init__(message, text)
        self.readings = tuple(readings)
