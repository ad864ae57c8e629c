"""The LALR parser: the only module that uses Lark."""

import threading
from collections.abc import Sequence
from functools import cache
from typing import Any

from attrs import frozen

from hundred_one.language.source.bundled import grammar_text
from hundred_one.language.source.places import Place
from hundred_one.language.syntax.tokens import (
    NAME,
    NUMBER,
    SIGN,
    TEXT,
    WORD,
    Token,
    forms_of,
    keyword_meant,
)

END = "$END"

# These are keywords only where the grammar asks for them, as they also name a role or cards.
_ROLE_NAMES = frozenset({"cover"})
_CARD_WORDS = frozenset({"a", "two", "of", "jokers"})

_BUILDING = threading.Lock()


@frozen
class Node:
    """A rule of the grammar, with what it matched. An absent ``[option]`` is ``None``."""

    rule: str
    place: Place
    children: tuple["Node | Token | None", ...]


@frozen
class Stuck:
    """The point at which a line stops making sense."""

    at: int
    """The token's index, or the number of tokens if the line ends too soon."""
    expected: frozenset[str]
    """The keywords, signs and kinds of token that could have come there."""


class _Parser:
    def __init__(self) -> None:
        import lark  # Here, so that importing the package stays quick.

        self._lark = lark
        self._parser: Any = lark.Lark(
            grammar_text(), parser="lalr", lexer="basic", start="line", propagate_positions=True
        )
        self._terminal = {found.pattern.value: found.name for found in self._parser.terminals}
        self._spelling = {name: spelling for spelling, name in self._terminal.items()}
        self.keywords = frozenset(word for word in self._terminal if word[0].isalpha())
        self._never_cards = self.keywords - _ROLE_NAMES - _CARD_WORDS

    def parse(self, tokens: Sequence[Token]) -> Node | Stuck:
        run = self._parser.parse_interactive()
        fed: list[Any] = []
        try:
            for token in tokens:
                terminal = self._terminal_for(token, run.choices())
                piece = self._lark.Token(terminal, "", start_pos=len(fed), end_pos=len(fed))
                run.feed_token(piece)
                fed.append(piece)
            return self._node(run.feed_eof(), tokens)
        except self._lark.UnexpectedToken:
            return Stuck(len(fed), self._expected_after(fed))

    def _terminal_for(self, token: Token, choices: dict[str, object]) -> str:
        """What a token is depends on what may come next: ``shuffle`` is also an add-on's name."""
        if token.kind == SIGN:
            return self._terminal.get(token.value, SIGN)
        if token.kind == NUMBER and NUMBER not in choices:
            return NAME
        if token.kind != WORD:
            return token.kind
        for form in forms_of(token.value):
            if self._terminal.get(form) in choices:
                return self._terminal[form]
        return NAME if NAME in choices or keyword_meant(token.value, self._never_cards) else WORD

    def _expected_after(self, fed: Sequence[Any]) -> frozenset[str]:
        # A failed step may already have reduced, so start again.
        run = self._parser.parse_interactive()
        for piece in fed:
            run.feed_token(piece)
        return frozenset(self._spelling.get(name, name) for name in run.accepts())

    def _node(self, tree: Any, tokens: Sequence[Token]) -> Node:
        place = tokens[tree.meta.start_pos].place.through(tokens[tree.meta.end_pos].place)
        children = tuple(self._child(child, tokens) for child in tree.children)
        return Node(str(tree.data), place, children)

    def _child(self, child: Any, tokens: Sequence[Token]) -> Node | Token | None:
        if not isinstance(child, self._lark.Token):
            return child and self._node(child, tokens)
        token = tokens[child.start_pos or 0]
        if child.type in (NUMBER, TEXT, WORD, NAME):
            return token
        return Token(token.kind, self._spelling[child.type], token.place)


_built_parser = cache(_Parser)


def _parser() -> _Parser:
    with _BUILDING:
        return _built_parser()


def parse_line(tokens: Sequence[Token]) -> Node | Stuck:
    """The tree of one statement, or where and why it is not one."""
    return _parser().parse(tokens)


def keywords() -> frozenset[str]:
    """Every keyword of the grammar, in lower case.

    >>> {"extends", "add-on", "draws"} <= keywords()
    True
    """
    return _parser().keywords


def is_reserved(word: str) -> bool:
    """Whether a word is a keyword that cannot name a role."""
    return keyword_meant(word, keywords() - _ROLE_NAMES) is not None
