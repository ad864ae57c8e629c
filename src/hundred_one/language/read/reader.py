"""Reading the parts that all statements share: numbers, words and cards.

A reader has one method for each rule of the grammar, which is given what the rule's parts mean.
"""

from collections.abc import Callable
from typing import Any, TypeVar

from hundred_one.errors import AmbiguousNotationError, NotationError
from hundred_one.language.read.selectors import (
    GROUPS,
    Atom,
    Selector,
    cards_named,
    rank_span,
    selector_of,
)
from hundred_one.language.source.places import Faults, Place
from hundred_one.language.source.sizes import MAX_TITLE_LENGTH
from hundred_one.language.syntax.parser import Node
from hundred_one.language.syntax.tokens import NUMBER, WORD, Token
from hundred_one.messages.text import printable, quoted
from hundred_one.model.bounds import Bound
from hundred_one.model.card_notation import parse_rank
from hundred_one.model.cards import Rank

_Meaning = TypeVar("_Meaning")


class Reader:
    """Reads one line. After a fault it reads on, to find the line's other faults."""

    def __init__(self, place: Place, faults: Faults) -> None:
        self.place = place
        """The whole statement."""
        self.span = place
        """The part of it whose method is being called."""
        self.faults = faults

    def read(self, node: Node) -> Any:
        """The meaning of a tree."""
        parts = [self.read(part) if isinstance(part, Node) else part for part in node.children]
        self.span = node.place
        return getattr(self, node.rule)(*parts)

    def words(self, *tokens: Token) -> str:
        return " ".join(token.value for token in tokens)

    def phrase(self, *tokens: Token) -> Token:
        return Token(WORD, self.words(*tokens), self.span)

    def integer(self, *tokens: Token) -> Token:
        return Token(NUMBER, "".join(token.value for token in tokens), self.span)

    def number(self, token: Token, bound: Bound, shift: int = 0) -> int:
        """The token's value, which must lie within the bound."""
        number = int(token.value) + shift if len(token.value) < 20 else bound.high + 1
        if number not in bound:
            message = f"{bound.noun} cannot be {quoted(token.place.text)[1:-1]}"
            self.faults.error(token.place, "bad-number", message, bound.advice)
        return min(max(number, bound.low), bound.high)

    def caption(self, token: Token) -> str:
        """A title, safe to show."""
        text = printable(token.value).strip()
        if not 0 < len(text) <= MAX_TITLE_LENGTH:
            message = "the title is too long" if text else "the title is empty"
            advice = f"write from 1 to {MAX_TITLE_LENGTH} characters"
            self.faults.error(token.place, "bad-title", message, advice)
        return text

    def notation(self, parse: Callable[[str], _Meaning], place: Place) -> _Meaning | None:
        """What a function of the card notation makes of the text at a place."""
        try:
            return parse(place.text)
        except AmbiguousNotationError as error:
            message = f"{quoted(error.text)} can be read in two ways"
            advice = "write " + " or ".join(error.readings)
            self.faults.error(place, "ambiguous-card", message, advice)
        except NotationError as error:
            message, _, advice = printable(str(error)).rpartition(": ")
            self.faults.error(place, "unknown-card", message or advice, advice if message else None)
        return None

    # --- Selectors

    def selector(self, chosen: list[Atom], excepted: list[Atom] | None = None) -> Selector:
        return selector_of(chosen, excepted or [])

    cards = selector

    def union(self, *atoms: Atom) -> list[Atom]:
        return list(atoms)

    either = union

    def group(self, word: Token) -> Atom:
        if word.value in GROUPS:
            return Atom(word.place, GROUPS[word.value])
        return Atom(word.place, name=word.value)

    def named(self, phrase: Token) -> Atom:
        faults_before = len(self.faults)
        if cards := self.notation(cards_named, phrase.place):
            return Atom(phrase.place, cards)
        if len(self.faults) == faults_before and not is_role_name(phrase.value):
            advice = 'write cards like 7, Q♠ or hearts, and join them with "or"'
            message = f"unknown card {quoted(phrase.place.text)}"
            self.faults.error(phrase.place, "unknown-card", message, advice)
        return Atom(phrase.place, name=phrase.value)

    def rank_range(self, first: Token, last: Token) -> Atom:
        place = self.span
        low, high = self.notation(parse_rank, first.place), self.notation(parse_rank, last.place)
        if low is None or high is None:
            return Atom(place)
        if Rank.JOKER in (low, high):
            self.faults.error(place, "bad-range", "a range cannot hold the joker", "name it apart")
            return Atom(place)
        if not rank_span(low, high):
            advice = f"ranks run from 2 to A: write {high}..{low}"
            self.faults.error(place, "bad-range", f"{quoted(place.text)} runs backwards", advice)
        return Atom(place, rank_span(low, high))


def is_role_name(word: str) -> bool:
    """Whether a word has the form of a role's name."""
    return word[0].isalpha() and word.replace("-", "_").isidentifier()
