"""The chapters of a rulebook, and the paragraphs and tables of each."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import TypeVar

from attrs import frozen

from hundred_one.authoring.prose import endings, setting_up, special_cards, turns
from hundred_one.authoring.prose.card_sets import by_rank, heading
from hundred_one.authoring.prose.declared import settings_in
from hundred_one.messages.catalogue import Catalogue
from hundred_one.messages.phrases import Phrase
from hundred_one.model.cards import Card
from hundred_one.rules import CardRule, Rules

_Cell = TypeVar("_Cell")

Paragraph = Callable[[Rules], Iterable[Phrase]]


@frozen
class CardTable:
    """A table with a row for each group of cards of which the same is said."""

    key: str
    says: Callable[[CardRule, Rules], Iterable[Phrase]]
    is_all_or_none: bool = False
    """Every card has a row, or else the game has no such table."""

    def cells(self, rules: Rules, words: Catalogue) -> dict[Card, str]:
        """What is said of each card of the deck. It is empty for a card that needs no row."""
        return {
            rule.card: " ".join(sentences(self.says(rule, rules), words)) for rule in rules.cards
        }


OUTLINE: dict[str, tuple[Paragraph | CardTable, ...]] = {
    "game": (setting_up.aim, setting_up.deck, *settings_in("game")),
    "deal": (setting_up.deal, setting_up.opening, *settings_in("deal")),
    "turn": (turns.following, turns.drawing, turns.several, *settings_in("turn"), turns.stock),
    "cards": (
        CardTable("effects", special_cards.effects),
        special_cards.notes,
        *settings_in("cards"),
    ),
    "round": (
        endings.going_out,
        CardTable("last_card", endings.last_card),
        endings.stopping,
        endings.blocking,
        *settings_in("round"),
    ),
    "score": (
        endings.scoring,
        CardTable("points", endings.points, is_all_or_none=True),
        *settings_in("score"),
    ),
    "match": (endings.limits, endings.winning, *settings_in("match")),
}


def sentences(phrases: Iterable[object], words: Catalogue) -> list[str]:
    """Each phrase in words, with a capital letter."""
    return [text[:1].upper() + text[1:] for text in map(words.text, phrases)]


def rows(cells: Mapping[Card, _Cell], words: Catalogue) -> Iterator[tuple[str, _Cell]]:
    """Each different cell that is not empty, low ranks first, under the name of its cards."""
    groups: dict[_Cell, list[Card]] = defaultdict(list)
    for card in sorted(cells, key=by_rank):
        groups[cells[card]].append(card)

    def place(group: tuple[_Cell, list[Card]]) -> tuple[int, int]:
        lowest = group[1][0]  # Within a rank, the general rule comes before its exceptions.
        return by_rank(lowest)[0], -sum(card.rank is lowest.rank for card in group[1])

    for cell, cards in sorted(groups.items(), key=place):
        if cell:
            [name] = sentences([heading(frozenset(cards), frozenset(cells))], words)
            yield name, cell
