"""Sets of cards as they are written, before roles and the deck are known."""

from collections.abc import Iterable
from typing import NamedTuple

from attrs import field, frozen

from hundred_one.language.source.places import Place
from hundred_one.model.card_notation import (
    cards_meant,
    fold,
    only_reading,
    ranks_meant,
    suits_meant,
)
from hundred_one.model.cards import CARDS, RANKS, Card, Rank, Suit

Cards = frozenset[Card]

EVERY_CARD = frozenset(CARDS)
OF_RANK = {rank: frozenset(card for card in CARDS if card.rank is rank) for rank in Rank}
OF_SUIT = {suit: frozenset(card for card in CARDS if card.suit is suit) for suit in Suit}
GROUPS = {
    "any": EVERY_CARD,
    "red": OF_SUIT[Suit.HEARTS] | OF_SUIT[Suit.DIAMONDS],
    "black": OF_SUIT[Suit.SPADES] | OF_SUIT[Suit.CLUBS],
}
SPECIAL, PLAIN = "special", "plain"


class Atom(NamedTuple):
    """One item of a selector: known cards, or a name whose cards are found later."""

    place: Place
    cards: Cards = frozenset()
    name: str | None = None


class Union(NamedTuple):
    """Items joined by commas or ``or``. Their order and spelling do not affect equality."""

    cards: Cards = frozenset()
    names: frozenset[str] = frozenset()


@frozen(cache_hash=True)
class Selector:
    """``chosen except excepted``."""

    chosen: Union
    excepted: Union
    atoms: tuple[Atom, ...] = field(eq=False)

    @property
    def place(self) -> Place:
        """Where the whole selector is written."""
        return self.atoms[0].place.through(self.atoms[-1].place)

    @property
    def names(self) -> frozenset[str]:
        """The roles that it uses, with ``special`` and ``plain``."""
        return self.chosen.names | self.excepted.names


def selector_of(chosen: list[Atom], excepted: list[Atom]) -> Selector:
    """The selector written with these items."""
    return Selector(_union(chosen), _union(excepted), (*chosen, *excepted))


def _union(atoms: list[Atom]) -> Union:
    cards = united(atom.cards for atom in atoms)
    return Union(cards, frozenset(atom.name for atom in atoms if atom.name))


def united(sets: Iterable[Cards]) -> Cards:
    """The cards that are in any of the sets."""
    return frozenset[Card]().union(*sets)


def rank_span(low: Rank, high: Rank) -> Cards:
    """The cards of ``low..high``. There are none if it runs backwards."""
    return united(OF_RANK[rank] for rank in RANKS[RANKS.index(low) : RANKS.index(high) + 1])


def cards_named(text: str) -> Cards | None:
    """The cards of a rank, a suit or a card, or ``None`` if the text spells none of them."""
    folded = fold(text, "card")
    if ranks := ranks_meant(folded):
        return OF_RANK[only_reading(ranks, text, "rank", "")]
    if suits := suits_meant(folded, letters=False):
        return OF_SUIT[suits[0]]
    if cards := cards_meant(folded):
        return frozenset({CARDS[only_reading(cards, text, "card", "").index]})
    return None
