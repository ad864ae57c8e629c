"""The LALR parser: it feeds Lark one line's tokens, deciding what each is by where it stands."""

import threading
from collections.abc import Container, Sequence
from functools import cache
from typing import Any, NamedTuple

from hundred_one.language.source.bundled import folder, grammar_text
from hundred_one.language.source.places import Place
from hundred_one.language.syntax.reserved import NEVER_CARDS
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
from hundred_one.model.card_notation import is_card_word

END = "$END"

_BUILDING = threading.Lock()


class Node(NamedTuple):
    """A rule of the grammar, with what it matched. An absent ``[option]`` is ``None``."""

    rule: str
    place: Place
    children: tuple["Node | Token | None", ...]


class Stuck(NamedTuple):
    """The point at which a line stops making sense."""

    at: int
    """The token's index, or the number of tokens if the line ends too soon."""
    expected: frozenset[str]
    """The keywords, signs and kinds of token that could have come there."""


class _Reading(NamedTuple):
    tree: Any
    """Lark's tree, or ``None`` if the line makes no sense."""
    fed: list[Any]
    """Lark's tokens, as many as it accepted."""


class Parser:
    """The parser of a grammar."""

    def __init__(self, grammar: str) -> None:
        import lark  # Here, so that importing the package stays quick.

        from hundred_one.language.syntax.tables import lark_parser

        self._lark = lark
        self._parser: Any = lark_parser(grammar, folder("grammar"))
        self._terminal = {found.pattern.value: found.name for found in self._parser.terminals}
        self._spelling = {name: spelling for spelling, name in self._terminal.items()}
        self.keywords = frozenset(word for word in self._terminal if word[0].isalpha())
        self._unreserved = self.keywords - NEVER_CARDS

    def parse(self, tokens: Sequence[Token]) -> Node | Stuck:
        """The tree of one statement, or where and why it is not one."""
        tree, fed = self._best_reading(tokens)
        return self._node(tree, tokens) if tree else Stuck(len(fed), self._expected_after(fed))

    def kinds_read(self, tokens: Sequence[Token]) -> list[str]:
        """The terminal that each token is taken for, as far as the line makes sense."""
        return [piece.type for piece in self._best_reading(tokens)[1]]

    def _best_reading(self, tokens: Sequence[Token]) -> _Reading:
        """A word that could be a name or an unreserved keyword is first tried as the name.

        So a line keeps its meaning when one of its words becomes a keyword.
        """
        as_names = self._reading(tokens, prefers_keywords=False)
        if as_names.tree or not any(keyword_meant(one.value, self._unreserved) for one in tokens):
            return as_names
        as_keywords = self._reading(tokens, prefers_keywords=True)
        gets_further = as_keywords.tree or len(as_keywords.fed) > len(as_names.fed)
        return as_keywords if gets_further else as_names

    def _reading(self, tokens: Sequence[Token], *, prefers_keywords: bool) -> _Reading:
        run = self._parser.parse_interactive()
        fed: list[Any] = []
        try:
            for token in tokens:
                previous = fed[-1].type if fed else ""
                terminal = self._terminal_for(token, run.choices(), previous, prefers_keywords)
                piece = self._lark.Token(terminal, "", start_pos=len(fed), end_pos=len(fed))
                run.feed_token(piece)
                fed.append(piece)
            return _Reading(run.feed_eof(), fed)
        except self._lark.UnexpectedToken:
            return _Reading(None, fed)

    def _terminal_for(
        self, token: Token, choices: Container[str | None], previous: str, prefers_keywords: bool
    ) -> str:
        """What a token is depends on what may come next: ``shuffle`` is also an add-on's name."""
        if token.kind == SIGN:
            return self._terminal.get(token.value, SIGN)
        if token.kind == NUMBER and NUMBER not in choices:
            return NAME
        if token.kind != WORD:
            return token.kind
        spelt = [form for form in forms_of(token.value) if self._terminal.get(form) in choices]
        if spelt and prefers_keywords:
            return self._terminal[spelt[0]]
        if reserved := next((form for form in spelt if form in NEVER_CARDS), None):
            return self._terminal[reserved]
        name = NAME if NAME in choices or keyword_meant(token.value, NEVER_CARDS) else WORD
        if spelt and not (name in choices and _can_follow(previous, name, token.value)):
            return self._terminal[spelt[0]]
        return name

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


def _can_follow(previous: str, terminal: str, word: str) -> bool:
    """Whether a word makes sense as this terminal. Only cards are named in several words."""
    if terminal == NAME or previous not in (WORD, NUMBER):
        return True
    return word == "of" or is_card_word(word)


@cache
def _built_parser() -> Parser:
    return Parser(grammar_text())


def _parser() -> Parser:
    with _BUILDING:
        return _built_parser()


def parse_line(tokens: Sequence[Token]) -> Node | Stuck:
    """The tree of one statement, or where and why it is not one."""
    return _parser().parse(tokens)


def keywords_read(tokens: Sequence[Token]) -> list[bool]:
    """Whether each token is a keyword or a sign, as far as the line makes sense."""
    return [kind not in (NUMBER, TEXT, WORD, NAME) for kind in _parser().kinds_read(tokens)]


def keywords() -> frozenset[str]:
    """Every keyword of the grammar, in lower case.

    >>> {"extends", "add-on", "draws"} <= keywords()
    True
    """
    return _parser().keywords
