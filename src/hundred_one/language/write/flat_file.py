"""Resolved rules written back as one rule file."""

from collections.abc import Callable, Hashable, Iterator
from typing import Any, TypeVar

from hundred_one.language.read.selectors import Cards
from hundred_one.language.syntax.tokens import in_quotes
from hundred_one.language.write.card_sets import card_terms, selector_text, whole_ranks
from hundred_one.language.write.irregular import EFFECT_WRITERS, SETTING_WRITERS, words_for
from hundred_one.messages.text import printable
from hundred_one.model.cards import Card, Rank
from hundred_one.model.declarations import CARDS, Declaration
from hundred_one.model.effects import EFFECTS
from hundred_one.model.settings import SETTINGS
from hundred_one.rules import (
    CardRule,
    Effects,
    GoingOut,
    Origin,
    Points,
    Variant,
)

_Value = TypeVar("_Value", bound=Hashable)
_Line = tuple[str, tuple[Origin, ...]]

_EFFECT_ASPECTS = [aspect for declared in EFFECTS.values() for aspect in declared.aspects]
_POINTS = {
    "usual": ("points", "points"),
    "alone": ("points if alone", "points_alone"),
    "one_rank": ("points if one rank", "points_one_rank"),
}
_COMMENT_COLUMN = 44


def flatten(variant: Variant, *, origins: bool = False) -> str:
    """The variant as one flat file, which loads to equal rules and titles.

    With ``origins``, a comment on each line says where its rule was written.

    >>> from hundred_one.language import load_variant
    >>> "on J♠: next draws 4" in flatten(load_variant("classic", "spade-jack")).splitlines()
    True
    """
    writer = _Writer(variant, origins)
    titles = [
        f"title{' ' if language else ''}{language}: {in_quotes(printable(text))}"
        for language, text in variant.titles.items()
    ]
    sections = [writer.settings(), writer.effects(), writer.scoring()]
    texts = [[_commented(*line) if origins else line[0] for line in lines] for lines in sections]
    return "\n\n".join("\n".join(lines) for lines in [titles, *texts] if lines) + "\n"


def _commented(statement: str, origins: tuple[Origin, ...]) -> str:
    places = printable(", ".join(map(str, origins))) or "default"
    return f"{statement:{_COMMENT_COLUMN}}  # {places}"


class _Writer:
    def __init__(self, variant: Variant, keeps_origins: bool) -> None:
        self._rules = variant.rules
        self._origins = variant.origins if keeps_origins else {}
        self._deck = frozenset(rule.card for rule in variant.rules.cards)

    def settings(self) -> Iterator[_Line]:
        for name, declared in SETTINGS.items():
            value, origins = getattr(self._rules, name), self._origins_of(name)
            if value != declared.default or origins or declared.always_written:
                if declared.irregular:
                    text = SETTING_WRITERS[name](self._rules, self._deck)
                else:
                    text = self._phrase(declared, value, ", ")
                yield f"{declared.head}: {text}", origins

    def effects(self) -> Iterator[_Line]:
        for effects, cards, origins in self._groups(lambda rule: rule.effects, *_EFFECT_ASPECTS):
            if effects != Effects():
                yield f"on {self._cards(cards)}: {', '.join(self._effects(effects))}", origins

    def scoring(self) -> Iterator[_Line]:
        rules = self._rules
        counts = any(rule.points != Points() for rule in rules.cards)
        if counts or rules.limits or rules.rounds or rules.winner_collects:
            for kind in _POINTS:
                yield from self._points(kind)
        for out, cards, origins in self._groups(lambda rule: rule.out, "out"):
            if out != GoingOut():
                yield f"out on {self._cards(cards)}: {_going_out(out)}", origins
        for limit in rules.limits:
            outcomes = [words_for(limit.fate)] if limit.fate else []
            outcomes += [] if limit.becomes is None else [f"becomes {limit.becomes}"]
            statement = f"total {limit.comparison} {limit.total}: {', '.join(outcomes)}"
            yield statement, self._origins_of(limit.key)

    def _effects(self, effects: Effects) -> Iterator[str]:
        for name, declared in EFFECTS.items():
            if (value := getattr(effects, name)) == declared.default:
                continue
            if declared.irregular:
                yield from EFFECT_WRITERS[name](effects, self._deck)
            else:
                yield self._phrase(declared, value, " or ")

    def _phrase(self, declared: Declaration, value: Any, joiner: str) -> str:
        phrase = declared.form_for(value).phrase
        return phrase.format(number=value, cards=CARDS in phrase and self._cards(value, joiner))

    def _points(self, kind: str) -> Iterator[_Line]:
        head, aspect = _POINTS[kind]
        lines: dict[tuple[Origin, ...], list[str]] = {}
        for points, cards, origins in self._groups(lambda rule: getattr(rule.points, kind), aspect):
            if points is not None:
                by_rank = cards == whole_ranks(cards) & self._deck
                terms = card_terms(cards, self._deck) if by_rank else [self._cards(cards, " or ")]
                lines.setdefault(origins, []).extend(f"{term}={points}" for term in terms)
        for origins, items in lines.items():
            yield f"{head}: {', '.join(items)}", origins

    def _groups(
        self, value_of: Callable[[CardRule], _Value], *aspects: str
    ) -> Iterator[tuple[_Value, Cards, tuple[Origin, ...]]]:
        """The cards that share a value and its origins, lowest rank first."""
        groups: dict[tuple[_Value, tuple[Origin, ...]], set[Card]] = {}
        for rule in sorted(self._rules.cards, key=lambda rule: list(Rank).index(rule.card.rank)):
            origins = self._origins_of(*(f"{rule.card} {aspect}" for aspect in aspects))
            groups.setdefault((value_of(rule), origins), set()).add(rule.card)
        for (value, origins), cards in groups.items():
            yield value, frozenset(cards), origins

    def _origins_of(self, *keys: str) -> tuple[Origin, ...]:
        return tuple(dict.fromkeys(self._origins[key] for key in keys if key in self._origins))

    def _cards(self, cards: Cards, joiner: str = ", ") -> str:
        return selector_text(cards, self._deck, joiner)


def _going_out(out: GoingOut) -> str:
    rewards = [f"score {out.score}{' each' if out.each else ''}"] if out.score else []
    rewards += [f"hands times {out.times}"] if out.times > 1 else []
    return "forbidden" if out.forbidden else ", ".join(rewards)
