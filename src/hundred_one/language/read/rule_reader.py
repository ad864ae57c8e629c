"""Reading what cards do and how they score."""

from collections.abc import Iterable
from typing import Any

from hundred_one.language.read.forms import Part
from hundred_one.language.read.reader import Reader
from hundred_one.language.read.selectors import EVERY_CARD, Atom, Selector, selector_of
from hundred_one.language.read.statements import Effect, OnRule, OutRule, PointsRule, TotalRule
from hundred_one.language.source.places import Place
from hundred_one.language.syntax.tokens import Token
from hundred_one.messages.phrases import Phrase
from hundred_one.messages.text import quoted
from hundred_one.model import bounds
from hundred_one.rules import (
    Answer,
    AnswerKind,
    Call,
    Comparison,
    Effects,
    Fate,
    GoingOut,
    Limit,
    Penalty,
    Target,
)

_POINTS_ASPECTS = {None: "points", "if alone": "points_alone", "if one rank": "points_one_rank"}
# "At least 100" is held as "over 99".
_SHIFTS = {">=": -1, "<=": 1}

_Item = tuple[Place, dict[str, Any]]
"""One item of a rule, as the fields that it sets."""


class RuleReader(Reader):
    """``on``, ``points``, ``out on`` and ``total``."""

    def on(self, cards: Selector, manner: str | None, *effects: Effect) -> OnRule:
        # Effects that name cards add up. Any other may be given once, or once for each target.
        self._refuse_repeats(
            (effect.place, (effect.aspect, *(penalty.target for penalty in effect.does.penalties)))
            for effect in effects
            if effect.cards is None or effect.does.call
        )
        return OnRule(self.place, cards, effects, manner)

    def on_plain(self, cards: Selector) -> OnRule:
        return OnRule(self.place, cards, (), "just")

    def effect(self, *parts: Part) -> Effect:
        name, value, cards = self.declared(parts)
        return Effect(self.span, name, Effects(**{name: value}), cards)

    def draws(self, target: str, count: Token) -> Effect:
        penalty = Penalty(Target(target), cards=self.number(count, bounds.DRAWN))
        return Effect(self.span, "draws", Effects(penalties=(penalty,)))

    def skips(self, target: str, turns: Token | None) -> Effect:
        penalty = Penalty(Target(target), turns=self.number(turns, bounds.TURNS) if turns else 1)
        return Effect(self.span, "skips", Effects(penalties=(penalty,)))

    def answers(self, kind: str, matching: str | None, cards: Selector) -> Effect:
        answer = Answer(AnswerKind(kind.replace(" ", "_")), frozenset(), bool(matching))
        return Effect(self.span, "answers", Effects(answers=(answer,)), cards)

    def only_on(self, cards: Selector) -> Effect:
        return Effect(self.span, "not_on", cards=cards, inverted=True)

    def call_suit(self, call: Call | None) -> Effect:
        return Effect(self.span, "call", Effects(call=call or Call()))

    def call_rank(self, cards: Selector | None, call: Call | None) -> Effect:
        cards = cards or selector_of([Atom(self.span, EVERY_CARD)], [])
        return Effect(self.span, "call", Effects(call=call or Call()), cards)

    def duration(self, turns: Token | None = None) -> Call:
        return Call(turns=self.number(turns, bounds.TURNS)) if turns else Call(lap=True)

    def points(self, hand: str | None, *worths: tuple[Selector, int | None]) -> list[PointsRule]:
        for cards, points in worths:
            if points is None and hand is None:
                message = Phrase("number.points_needed")
                self.faults.error(
                    cards.place, "bad-number", message, Phrase("number.points_needed.advice")
                )
        return [PointsRule(self.place, cards, _POINTS_ASPECTS[hand], n) for cards, n in worths]

    def worth(self, cards: Selector, points: Token | None = None) -> tuple[Selector, int | None]:
        return cards, self.number(points, bounds.POINTS) if points else None

    def out(self, cards: Selector, *rewards: _Item) -> OutRule:
        return OutRule(self.place, cards, GoingOut(**self._fields(rewards)))

    def out_forbidden(self, cards: Selector) -> OutRule:
        return OutRule(self.place, cards, GoingOut(forbidden=True))

    def score(self, points: Token, each: str | None) -> _Item:
        score = self.number(points, bounds.POINTS)
        return self.span, {"score": score, "each": bool(each and score)}

    def times(self, factor: Token) -> _Item:
        return self.span, {"times": self.number(factor, bounds.MULTIPLIER)}

    def total(self, sign: str, total: Token, *outcomes: _Item) -> TotalRule:
        threshold = self.number(total, bounds.TOTAL, _SHIFTS.get(sign, 0))
        limit = Limit(Comparison(sign[0]), threshold, **self._fields(outcomes))
        return TotalRule(self.place, limit)

    def becomes(self, total: Token) -> _Item:
        return self.span, {"becomes": self.number(total, bounds.TOTAL)}

    def fate(self, *words: Token) -> _Item:
        return self.span, {"fate": Fate(self.words(*words).replace(" ", "_"))}

    def _fields(self, parts: tuple[_Item, ...]) -> dict[str, Any]:
        self._refuse_repeats((place, tuple(fields)) for place, fields in parts)
        return {name: value for _, fields in parts for name, value in fields.items()}

    def _refuse_repeats(self, subjects: Iterable[tuple[Place, tuple[str, ...]]]) -> None:
        first: dict[tuple[str, ...], Place] = {}
        for place, subject in subjects:
            earlier = first.setdefault(subject, place)
            if earlier is not place:
                first_text, text = quoted(earlier.text), quoted(place.text)
                message = Phrase("statement.both", first=first_text, second=text)
                self.faults.error(place, "conflict", message, Phrase("advice.keep_one"))
