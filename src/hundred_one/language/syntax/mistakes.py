"""Why a line is not a statement, in its author's words."""

from collections.abc import Sequence

from attrs import evolve

from hundred_one.language.syntax.parser import END, Stuck, parse_line
from hundred_one.language.syntax.settings import CHOICES
from hundred_one.language.syntax.tokens import (
    NAME,
    NUMBER,
    OPEN_QUOTE,
    SIGN,
    TEXT,
    WORD,
    Token,
    keyword_meant,
)
from hundred_one.messages.diagnostics import Diagnostic
from hundred_one.messages.text import closest, did_you_mean, listed, quoted

_KINDS = {
    NUMBER: "a number in digits",
    TEXT: "text in quotes",
    NAME: "a name",
    WORD: "a card",
    END: "the end of the line",
}
_OTHER_COMMENT_MARKS = ("/", ";", "-", "%", "*")
# What people try for a statement before they know its keyword.
_OTHER_WORDS = {"cards": "deal", "dealing": "deal", "hand": "deal", "name": "title"}
_NUMBER_WORDS = (
    *("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("eleven", "twelve"),
)
_EFFECT_STARTS = {"next", "previous", "others", "wild", "call", "must", "reverse", "plain", "also"}
_PENALTIES = {"draws", "skips"}
_PLAIN_IS_ALONE = 'a plain card has no effects, so "plain" stands alone'
_AN_EFFECT = 'write an effect, such as "next draws 2", "next skips" or "wild"'


def syntax_fault(tokens: Sequence[Token], stuck: Stuck) -> Diagnostic:
    """The fault in a line on which the parser got stuck."""
    read = [token.value for token in tokens[: stuck.at]]
    if stuck.at == len(tokens):
        last = tokens[-1].place
        end = evolve(last, start=last.end, end=last.end + 1)
        return end.diagnostic("unfinished", "the line ends too soon", _expectation(read, stuck))

    token = tokens[stuck.at]
    place, written = token.place, quoted(token.place.text)
    keywords = [word for word in stuck.expected if word[0].islower()]
    guess = did_you_mean(token.value, keywords) if token.kind == WORD else None
    if token.kind == OPEN_QUOTE:
        return place.diagnostic("unfinished", "the quote is never closed", 'end the text with "')
    if not read:
        advice = _statement_advice(tokens, keywords)
        return place.diagnostic("unknown-word", f"unknown statement {written}", advice)
    if ":" in stuck.expected and not any(later.value == ":" for later in tokens):
        head = quoted(tokens[0].place.through(tokens[stuck.at - 1].place).text)
        return place.diagnostic("missing-colon", "missing colon", f'put ":" after {head}')
    if token.kind == WORD and _wants_effect(stuck):
        if token.value == "plain":
            return place.diagnostic("unexpected", f"unexpected {written}", _PLAIN_IS_ALONE)
        if verb := keyword_meant(token.value, _PENALTIES):
            return place.diagnostic("unexpected", f"who {verb}?", f'write "next {verb}"')
        advice = guess or _expectation(read, stuck)
        return place.diagnostic("unknown-word", f"unknown effect {written}", advice)
    if known_slip := _slip(read, token, stuck):
        return place.diagnostic("unexpected", f"unexpected {written}", known_slip)
    code = "unknown-word" if guess else "unexpected"
    return place.diagnostic(code, f"unexpected {written}", guess or _expectation(read, stuck))


def _slip(read: Sequence[str], token: Token, stuck: Stuck) -> str | None:
    """Advice for what is natural to write, but is not the language's way."""
    if read[0] == "extends" and token.kind == SIGN and token.value in "./":
        return 'a file goes in quotes, as in extends "base.rules"'
    if token.kind == WORD and token.value in _NUMBER_WORDS and NUMBER in stuck.expected:
        return f"write it in digits: {_NUMBER_WORDS.index(token.value)}"
    if token.kind != TEXT and token.value in ("-", "to") and ".." in stuck.expected:
        return 'a range is written with "..", as in 6..10'
    return None


def _statement_advice(tokens: Sequence[Token], keywords: Sequence[str]) -> str:
    first, words = tokens[0], [token.value for token in tokens]
    after_colon = words[words.index(":") + 1 :] if ":" in words else []
    if first.value.startswith(_OTHER_COMMENT_MARKS):
        return 'a comment starts with "#"'
    guess = closest(first.value, [*keywords, *_OTHER_WORDS]) if first.kind == WORD else None
    if first.value not in _OTHER_WORDS and _lacks_only("given", tokens):
        return f"did you mean {quoted('given ' + first.place.text)}?"
    if _lacks_only("on", tokens) or (not guess and _EFFECT_STARTS.intersection(after_colon[:1])):
        cards = first.place.through(tokens[words.index(":")].place)
        return f"did you mean {quoted('on ' + cards.text)}?"
    if guess:
        return f"did you mean {quoted(_OTHER_WORDS.get(guess, guess))}?"
    return 'a statement looks like "deal: 3"'


def _lacks_only(keyword: str, tokens: Sequence[Token]) -> bool:
    """Whether the line would be a statement if it started with this keyword."""
    return not isinstance(parse_line([Token(WORD, keyword, tokens[0].place), *tokens]), Stuck)


def _wants_effect(stuck: Stuck) -> bool:
    return "wild" in stuck.expected or stuck.expected >= _PENALTIES


def _expectation(read: Sequence[str], stuck: Stuck) -> str:
    """What could have been written after the words that were read."""
    expected = set(stuck.expected)
    head = " ".join(read).partition(" :")[0]
    if head in CHOICES and ":" in read and END not in expected:
        return "expected " + listed([quoted(words) for words in CHOICES[head].meanings])
    if read[0] == "points" and expected & {"if", "="}:
        return 'points are written as in "points: J=2, Q=3"'
    if head == "extends":
        return 'name a game, such as classic, or a file in quotes, such as "base.rules"'
    if "wild" in expected:
        return _AN_EFFECT
    if WORD in expected:  # "a card" covers ranks in digits, and the words for groups of cards.
        expected -= {NUMBER, "any", "red", "black", "special", "plain"}
    options = [quoted(option) for option in sorted(expected - _KINDS.keys())]
    return "expected " + listed(options + [_KINDS[kind] for kind in _KINDS if kind in expected])
