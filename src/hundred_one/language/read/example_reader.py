"""Reading the lines of examples, and putting them together."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from hundred_one.language.read.examples import Check, Example, Expect, Given, Play
from hundred_one.language.read.reader import Reader
from hundred_one.language.source.faults import Faults
from hundred_one.language.source.places import Place
from hundred_one.language.syntax.tokens import Token
from hundred_one.messages.phrases import Phrase
from hundred_one.model import bounds
from hundred_one.model.card_notation import (
    fold,
    only_reading,
    parse_cards,
    ranks_meant,
    suits_meant,
)
from hundred_one.model.cards import Card, Rank, Suit

_Cards = tuple[Card, ...]
_ONLY_WITH_HANDS = ("hands", "pile", "scores", "turn", "call")


class ExampleTitle(NamedTuple):
    """The line that starts an example."""

    place: Place
    text: str


class Premise(NamedTuple):
    """A ``given`` line, named as its field of ``Given``, or the ``with`` line, named ``base``."""

    place: Place
    name: str
    value: Any


ExampleLine = Premise | Play | Expect


class ExampleReader(Reader):
    """``example``, ``with``, ``given``, ``play`` and ``expect``."""

    def example_title(self, text: Token) -> ExampleTitle:
        return ExampleTitle(self.place, self.caption(text))

    def example_base(self, *names: Token) -> Premise:
        return Premise(self.place, "base", tuple(name.value for name in names))

    def given_players(self, count: Token) -> Premise:
        return Premise(self.place, "players", self.number(count, bounds.PLAYERS))

    def given_hands(self, *hands: _Cards) -> Premise:
        return Premise(self.place, "hands", hands)

    def given_pile(self, cards: _Cards) -> Premise:
        return Premise(self.place, "pile", cards)

    def given_stock(self, cards: _Cards = ()) -> Premise:
        return Premise(self.place, "stock", cards)

    def given_scores(self, scores: tuple[int, ...]) -> Premise:
        return Premise(self.place, "scores", scores)

    def given_turn(self, seat: int) -> Premise:
        return Premise(self.place, "turn", seat)

    def given_dealer(self, seat: int) -> Premise:
        return Premise(self.place, "dealer", seat)

    def given_call(self, called: Token) -> Premise:
        return Premise(self.place, "call", self.notation(_suit_or_rank, called.place))

    def play(self, *moves: Place) -> list[Play]:
        return [Play(move, move.text) for move in moves]

    def expect_turn(self, seat: int) -> Expect:
        return Expect(self.place, Check.TURN, seat)

    def expect_dealer(self, seat: int) -> Expect:
        return Expect(self.place, Check.DEALER, seat)

    def expect_hand_size(self, seat: int, size: Token) -> Expect:
        return Expect(self.place, Check.HAND_SIZE, self.number(size, bounds.HELD), seat)

    def expect_hand(self, seat: int, cards: _Cards) -> Expect:
        return Expect(self.place, Check.HAND, tuple(sorted(cards)), seat)

    def expect_scores(self, scores: tuple[int, ...]) -> Expect:
        return Expect(self.place, Check.SCORES, scores)

    def expect_winners(self, *seats: int) -> Expect:
        return Expect(self.place, Check.WINNERS, tuple(sorted(set(seats))))

    def expect_losers(self, *seats: int) -> Expect:
        return Expect(self.place, Check.LOSERS, tuple(sorted(set(seats))))

    def expect_round_over(self) -> Expect:
        return Expect(self.place, Check.ROUND_OVER, True)

    def expect_match_over(self) -> Expect:
        return Expect(self.place, Check.MATCH_OVER, True)

    def expect_allowed(self, move: Place) -> Expect:
        return Expect(self.place, Check.ALLOWED, move.text)

    def expect_refused(self, move: Place) -> Expect:
        return Expect(self.place, Check.REFUSED, move.text)

    def hand(self, cards: _Cards = ()) -> _Cards:
        return cards

    def listed(self, *phrases: Token) -> _Cards:
        lists = [self.notation(parse_cards, phrase.place) or () for phrase in phrases]
        return tuple(card for cards in lists for card in cards)

    def scores(self, *totals: Token) -> tuple[int, ...]:
        return tuple(self.number(total, bounds.TOTAL) for total in totals)

    def player(self, number: Token) -> int:
        return self.number(number, bounds.PLAYER) - 1

    def move(self, *_: Token) -> Place:
        return self.span


def _suit_or_rank(text: str) -> Suit | Rank:
    folded = fold(text, "call")
    readings: list[Suit | Rank] = [*suits_meant(folded), *ranks_meant(folded)]
    return only_reading(readings, text, "call", "")


def example_of(
    title: ExampleTitle, lines: Sequence[ExampleLine], in_addon: bool, faults: Faults
) -> Example:
    """The example that these lines make."""
    premises: dict[str, Premise] = {}
    steps: list[Play | Expect] = []
    for line in lines:
        if not isinstance(line, Premise):
            steps.append(line)
        elif steps:
            advice = Phrase("example.given_late.advice")
            faults.error(line.place, "bad-example", Phrase("example.given_late"), advice)
        elif (first := premises.setdefault(line.name, line)) is not line:
            notes = [(first.place, Phrase("example.repeated.note"))]
            faults.error(line.place, "repeated", Phrase("example.repeated"), notes=notes)

    _check_premises(title, premises, in_addon, faults)
    if not any(isinstance(step, Expect) for step in steps):
        advice = Phrase("example.expects_nothing.advice")
        faults.error(title.place, "bad-example", Phrase("example.expects_nothing"), advice)
    values = {name: premise.value for name, premise in premises.items()}
    return Example(
        place=title.place,
        title=title.text,
        base=values.pop("base", ()),
        base_place=premises["base"].place if "base" in premises else None,
        given=Given(**values),
        steps=tuple(steps),
    )


def _check_premises(
    title: ExampleTitle, premises: dict[str, Premise], in_addon: bool, faults: Faults
) -> None:
    if "base" in premises and not in_addon:
        message = Phrase("example.base")
        faults.error(premises["base"].place, "bad-example", message, Phrase("example.base.advice"))
    if "players" in premises:
        for name in [name for name in _ONLY_WITH_HANDS if name in premises]:
            advice = Phrase("example.new_game.advice")
            faults.error(premises[name].place, "bad-example", Phrase("example.new_game"), advice)
    elif not {"hands", "pile"} <= premises.keys():
        advice = Phrase("example.no_table.advice")
        faults.error(title.place, "bad-example", Phrase("example.no_table"), advice)
