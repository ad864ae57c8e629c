"""Messages about rule files: English that remembers its phrase, to be said again in any language.

The catalogue's modules are imported at the first fault, so that sound files never pay for them.
"""

from functools import cache
from typing import TYPE_CHECKING

from attrs import evolve

from hundred_one.messages.diagnostics import Diagnostic
from hundred_one.messages.phrases import Phrase

if TYPE_CHECKING:
    from hundred_one.messages.catalogue import Catalogue

DOMAIN = "diagnostics"


class Message(str):
    """English text. It is a ``str``, as the public fields that hold it promise."""

    phrase: Phrase


def in_english(phrase: Phrase) -> Message:
    """The phrase in English words."""
    message = Message(_english().text(phrase))
    message.phrase = phrase
    return message


def phrase_of(text: str) -> Phrase | str:
    """The phrase behind a message. Other text can only be said as it stands."""
    return text.phrase if isinstance(text, Message) else text


def translated(diagnostic: Diagnostic, words: "Catalogue") -> Diagnostic:
    """The diagnostic in the language of a catalogue of ``DOMAIN``."""
    return evolve(
        diagnostic,
        message=words.text(phrase_of(diagnostic.message)),
        suggestion=diagnostic.suggestion and words.text(phrase_of(diagnostic.suggestion)),
        related=tuple(translated(note, words) for note in diagnostic.related),
    )


@cache
def _english() -> "Catalogue":
    from hundred_one.messages.catalogue import ENGLISH, Catalogue

    return Catalogue(ENGLISH, DOMAIN)
