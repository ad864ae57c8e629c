"""Things to say, before a language is chosen for them."""

from collections.abc import Iterable

from attrs import field, frozen

from hundred_one.model.cards import Card, Rank, Suit
from hundred_one.model.refusals import Refusal


@frozen(init=False)
class Phrase:
    """A catalogue's key, and the values of its placeholders. ``count`` picks the plural form.

    A value that is itself a phrase takes the grammatical case that the translator asks for.
    """

    key: str
    values: dict[str, object] = field(hash=False)

    def __init__(self, key: str, /, **values: object) -> None:
        self.__attrs_init__(key, values)


def listing(items: Iterable[object], conjunction: str = "and") -> object:
    """Items joined by commas, and the last by ``"and"``, ``"or"`` or another ``"comma"``."""
    listed = list(items)
    if len(listed) < 2:
        return listed[0] if listed else ""
    # Halving keeps the nesting shallow, however long the list.
    half = len(listed) // 2
    first, rest = listing(listed[:half], "comma"), listing(listed[half:], conjunction)
    return Phrase(f"list.{conjunction if len(listed) == 2 else 'comma'}", first=first, rest=rest)


def card_symbol(card: Card) -> Phrase:
    """``Q♠``, ``Д♠``."""
    if card.suit is None:
        return rank_symbol(card.rank)
    return Phrase("card.symbol", rank=rank_symbol(card.rank), suit=card.suit.symbol)


def card_name(card: Card) -> Phrase:
    """``queen of spades``, ``дама пик``."""
    if card.suit is None:
        return rank_name(card.rank)
    return Phrase("card.name", rank=rank_name(card.rank), suit=suit_name(card.suit))


def rank_symbol(rank: Rank) -> Phrase:
    """``Q``, ``Д``."""
    return Phrase("symbol.number", number=rank) if rank.isdigit() else Phrase(f"symbol.{rank}")


def rank_name(rank: Rank, *, plural: bool = False) -> Phrase:
    """``queen`` or ``queens``, ``дама`` or ``дамы``."""
    return Phrase(f"{'ranks' if plural else 'rank'}.{rank}")


def suit_name(suit: Suit) -> Phrase:
    """``spades``, ``пики``."""
    return Phrase(f"suit.{suit}")


def called_name(suit: Suit | None, rank: Rank | None) -> object:
    """``clubs`` or ``tens``; nothing, if nothing is called."""
    return suit_name(suit) if suit else rank_name(rank, plural=True) if rank else ""


def player_name(seat: int) -> Phrase:
    """``Player 1``, for a seat that has no name of its own."""
    return Phrase("player", number=seat + 1)


def refusal_phrase(refusal: Refusal, player: object) -> Phrase:
    """Why a move is refused. ``player`` is the name of the one who is to move."""
    card, top = refusal.move.card, refusal.top
    return Phrase(
        f"refusal.{refusal.code}",
        card=card_symbol(card) if card else "",
        top=card_symbol(top) if top else "",
        rank=rank_name(top.rank) if top else "",
        called=called_name(refusal.suit, refusal.rank),
        cards=counted("cards", refusal.count),
        player=player,
    )


def counted(noun: str, count: int) -> Phrase:
    """So many ``"cards"``, ``"points"`` or ``"turns"``."""
    return Phrase(f"count.{noun}", count=count)
