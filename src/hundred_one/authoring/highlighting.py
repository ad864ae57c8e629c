"""Syntax highlighting for rule files. Pygments finds it under the name ``rules``."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import zip_longest
from typing import ClassVar

from pygments import token as style
from pygments.lexer import Lexer

from hundred_one.errors import NotationError
from hundred_one.language.source.places import TEXT
from hundred_one.language.syntax import tokens
from hundred_one.language.syntax.parser import keywords, keywords_read
from hundred_one.language.syntax.reserved import is_reserved
from hundred_one.model.card_notation import parse_card, parse_rank, parse_suit

_STYLES = {
    tokens.NUMBER: style.Number,
    tokens.TEXT: style.String,
    tokens.OPEN_QUOTE: style.String,
    tokens.SIGN: style.Punctuation,
}
# In a faulty line, a word such as "cover" or "A" is taken to name cards after these.
_BEFORE_CARDS = frozenset(["role", "on", "by", "or", "of", "except", "call", "=", ":", ",", ".."])


class RulesLexer(Lexer):
    """Colours a rule file with the language's own tokens and keywords."""

    name = "hundred_one rules"
    aliases: ClassVar[list[str]] = ["rules"]
    filenames: ClassVar[list[str]] = ["*.rules"]

    def get_tokens_unprocessed(self, text: str) -> Iterator[tuple[int, style._TokenType, str]]:
        """Each piece of the text, with its offset and its style."""
        offset = 0
        for line in text.splitlines(keepends=True):
            for kind, piece in _pieces(line):
                if piece:
                    yield offset, kind, piece
                    offset += len(piece)


def _pieces(line: str) -> Iterator[tuple[style._TokenType, str]]:
    done, previous = 0, ""
    found = tokens.tokens_of(TEXT, 1, line)
    for token, is_keyword in zip_longest(found, keywords_read(found) if found else ()):
        yield style.Whitespace, line[done : token.place.start]
        yield (
            _STYLES.get(token.kind) or _word_style(token.value, is_keyword, previous),
            token.place.text,
        )
        done, previous = token.place.end, token.value
    rest = line[done:]
    comment = rest.strip()
    before, _, after = rest.partition(comment) if comment else (rest, "", "")
    yield from ((style.Whitespace, before), (style.Comment, comment), (style.Whitespace, after))


def _word_style(word: str, is_keyword: bool | None, previous: str) -> style._TokenType:
    if is_keyword is None:  # The parser did not get so far.
        is_keyword = previous not in _BEFORE_CARDS and bool(tokens.keyword_meant(word, keywords()))
    if is_keyword:
        return style.Keyword
    for parse in (parse_card, parse_rank, parse_suit):
        with suppress(NotationError):
            parse(word)
            return style.Number  # so that 7, Q and 7♠ look alike
    return style.Keyword if is_reserved(word) else style.Name.Variable
