"""A variant's own numbers for its cards, calls, moves and lines, by which the engine knows them."""

from collections.abc import Iterable

from hundred_one.engine.primitives import NO_LINE, Subsets
from hundred_one.engine.table import Menu
from hundred_one.model.cards import RANKS, Card, Rank, Suit
from hundred_one.model.moves import MOVE_BY_TEXT, Move
from hundred_one.model.variant import Origin, Variant

_OTHER_MOVES = ("announce", "end round", "draw", "pass", "deal")
"""In the order of their bits in ``engine.values``."""


class Numbering:
    """Each tuple gives a thing by its number. The methods go the other way."""

    def __init__(self, variant: Variant) -> None:
        self.variant = variant
        self.cards = tuple(rule.card for rule in variant.rules.cards)
        ranks = {card.rank for card in self.cards}
        self.calls: tuple[Suit | Rank, ...] = (*Suit, *(rank for rank in RANKS if rank in ranks))
        texts = [
            *(f"{card}{going_on}" for going_on in ("", "+") for card in self.cards),
            *_OTHER_MOVES,
            *(f"call {called}" for called in self.calls),
        ]
        self.moves: tuple[Move, ...] = tuple(MOVE_BY_TEXT[text] for text in texts)
        self.menu = self.menu_of(self.moves)
        self.origins: tuple[Origin | None, ...] = (None, *dict.fromkeys(variant.origins.values()))

        self.move_numbers = {text: number for number, text in enumerate(texts)}
        """By ``str(move)``."""
        self.card_numbers = {card: number for number, card in enumerate(self.cards)}
        lines = {origin: line for line, origin in enumerate(self.origins)}
        self._lines = {aspect: lines[origin] for aspect, origin in variant.origins.items()}

    def menu_of(self, moves: tuple[object, ...]) -> Menu:
        """The menu that gives these things for the moves of the same numbers."""
        cards = len(self.cards)
        return Menu(*map(Subsets, (moves[:cards], moves[cards : 2 * cards], moves[2 * cards :])))

    def pile(self, cards: Iterable[Card]) -> bytes:
        """Cards of the deck, in order."""
        return bytes([self.card_numbers[card] for card in cards])

    def cards_in(self, pile: bytes) -> tuple[Card, ...]:
        """The cards with these numbers."""
        return tuple([self.cards[number] for number in pile])

    def set_of(self, cards: Iterable[Card]) -> int:
        """Those of the cards that are in the deck, as a set."""
        numbers = self.card_numbers
        return sum({1 << numbers[card] for card in cards if card in numbers})

    def line(self, aspect: str, card: Card | None = None) -> int:
        """The number of what ``Variant.origin`` gives."""
        return self._lines.get(aspect if card is None else f"{card} {aspect}", NO_LINE)


def as_suit_and_rank(called: Suit | Rank) -> tuple[Suit | None, Rank | None]:
    """A call as events and demands hold it."""
    return (called, None) if isinstance(called, Suit) else (None, called)
