"""Resolved rules written back as one rule file."""

from collections.abc import Callable, Hashable, Iterator
from itertools import groupby
from typing import Any, TypeVar

import attrs

from hundred_one.language.read.selectors import OF_RANK, Cards, united
from hundred_one.language.syntax.settings import CHOICES
from hundred_one.language.syntax.tokens import in_quotes
from hundred_one.language.write.card_sets import card_terms, deck_text, selector_text, whole_ranks
from hundred_one.messages.text import printable
from hundred_one.model.cards import JOKER, Card, Rank
from hundred_one.rules import (
    ByPlayers,
    Call,
    CardRule,
    Cover,
    Draw,
    Effects,
    Follow,
    GoingOut,
    Origin,
    Points,
    Rules,
    Variant,
)

_Value = TypeVar("_Value", bound=Hashable)
_Line = tuple[str, tuple[Origin, ...]]

# These are written even at their defaults, as a reader looks for them.
_ALWAYS = {"cards", "max_players", "deal", "dealer", "opening", "follow", "draw", "stock"}
_EFFECT_ASPECTS = ("draws", "skips", *attrs.fields_dict(Effects))
_POINTS = {
    "usual": ("points", "points"),
    "alone": ("points if alone", "points_alone"),
    "one_rank": ("points if one rank", "points_one_rank"),
}
_COVERS = {Cover.FORCED: "must cover", Cover.SOFT: "play again"}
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
        statements = self._setting_statements()
        for field in attrs.fields(Rules):
            origins = self._origins_of(field.name)
            is_set = getattr(self._rules, field.name) != field.default
            if field.name in statements and (is_set or origins or field.name in _ALWAYS):
                yield statements[field.name], origins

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
            outcomes = [_words(limit.fate)] if limit.fate else []
            outcomes += [] if limit.becomes is None else [f"becomes {limit.becomes}"]
            statement = f"total {limit.comparison} {limit.total}: {', '.join(outcomes)}"
            yield statement, self._origins_of(limit.key)

    def _setting_statements(self) -> dict[str, str]:
        """Every setting, by its field of ``Rules``."""
        rules = self._rules
        several, streak = rules.several, rules.may_end_round
        players = range(rules.min_players, rules.max_players + 1)
        together = self._cards(several.cards) if several else "nothing"
        only = ", only to go out" if several and several.only_to_go_out else ""
        in_a_row = f"{streak.length} in a row of " if streak and streak.length > 1 else ""
        refill = f"multiplier +{rules.refill_multiplier}" if rules.refill_multiplier else "nothing"
        return {
            "cards": f"deck: {deck_text(self._deck)}",
            "decks": f"decks: {_by_players(rules.decks)}",
            "jokers": f"jokers: {rules.jokers}",
            "max_players": f"players: {_span(players[0], players[-1])}",
            "deal": f"deal: {_by_players(rules.deal)}",
            "never_opens": f"never open with: {self._cards(rules.never_opens) or 'nothing'}",
            "follow": f"follow: {' or '.join(way for way in Follow if way in rules.follow)}",
            "draw": f"draw: {_draw(rules.draw)}",
            "refill_multiplier": f"each refill: {refill}",
            "several": f"several at once: {together}{only}",
            "announce": f"announce: {f'or draw {rules.announce}' if rules.announce else 'never'}",
            "may_end_round": (
                f"may end round: {in_a_row}{self._cards(streak.cards) if streak else 'never'}"
            ),
            "rounds": f"rounds: {rules.rounds or 'unlimited'}",
            **{
                choice.field: f"{head}: {choice.phrase_for(getattr(rules, choice.field))}"
                for head, choice in CHOICES.items()
            },
        }

    def _effects(self, effects: Effects) -> Iterator[str]:
        for penalty in effects.penalties:
            ending = "" if penalty.target == "others" else "s"
            if penalty.cards:
                yield f"{penalty.target} draw{ending} {penalty.cards}"
            if penalty.turns:
                turns = f" {penalty.turns} turns" if penalty.turns > 1 else ""
                yield f"{penalty.target} skip{ending}{turns}"
        for answer in effects.answers:
            matching = "matching " if answer.matching else ""
            yield f"{_words(answer.kind)} by {matching}{self._cards(answer.cards, ' or ')}"
        if effects.wild:
            yield "wild"
        if effects.goes_on:
            yield f"goes on {self._cards(effects.goes_on, ' or ')}"
        if effects.not_on:
            rest = self._deck - effects.not_on
            only = 0 < len(rest) < len(effects.not_on)
            words, cards = ("only on", rest) if only else ("not on", effects.not_on)
            yield f"{words} {self._cards(cards, ' or ')}"
        if effects.anything_follows:
            yield "anything follows"
        if effects.call:
            yield self._call(effects.call)
        if effects.cover:
            yield _COVERS[effects.cover]
        if effects.reverse:
            yield "reverse"
        if effects.multiplier:
            yield f"multiplier +{effects.multiplier}"

    def _call(self, call: Call) -> str:
        cards = united(OF_RANK[rank] for rank in call.ranks) & self._deck
        choice = "" if cards | {JOKER} >= self._deck else f" of {self._cards(cards, ' or ')}"
        turns = f" for {call.turns} turn{'s' if call.turns > 1 else ''}" if call.turns else ""
        called = f"rank{choice}" if call.ranks else "suit"
        return f"call {called}{' for a lap' if call.lap else turns}"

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


def _words(member: Any) -> str:
    """The phrase for a member of one of the model's enums."""
    return str(member).replace("_", " ")


def _span(low: int, high: int) -> str:
    return str(low) if low == high else f"{low}..{high}"


def _by_players(amounts: ByPlayers) -> str:
    parts = [str(amounts.usual)]
    # Consecutive counts keep the same distance from their place in the list.
    runs = groupby(enumerate(amounts.exceptions), lambda item: (item[1][0] - item[0], item[1][1]))
    for (_, number), run in runs:
        counts = [players for _, (players, _) in run]
        parts.append(f"{number} for {_span(counts[0], counts[-1])} players")
    return ", ".join(parts)


def _draw(draw: Draw) -> str:
    limit = {None: "until it fits", 1: "1"}.get(draw.limit, f"up to {draw.limit}")
    return f"{limit}, {_words(draw.then)}"


def _going_out(out: GoingOut) -> str:
    rewards = [f"score {out.score}{' each' if out.each else ''}"] if out.score else []
    rewards += [f"hands times {out.times}"] if out.times > 1 else []
    return "forbidden" if out.forbidden else ", ".join(rewards)
