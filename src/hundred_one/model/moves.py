"""Moves, as programs and people see them."""

from enum import StrEnum

from attrs import field, frozen

from hundred_one.model.cards import CARDS, RANKS, Card, Rank, Suit
from hundred_one.model.errors import NotationError


class MoveKind(StrEnum):
    """What a move does."""

    PLAY = "play"
    CALL = "call"
    DRAW = "draw"
    PASS = "pass"
    DEAL = "deal"
    ANNOUNCE = "announce"
    END_ROUND = "end round"


_TEXTS = {
    *(f"{card}{going_on}" for card in CARDS for going_on in ("", "+")),
    *(f"call {called}" for called in (*Suit, *RANKS)),
    *("announce", "end round", "draw", "pass", "deal"),
}


@frozen(repr=False, cache_hash=True)
class Move:
    """One decision. Take moves from ``legal_moves`` or ``parse_move``; ``str`` writes them."""

    kind: MoveKind
    card: Card | None = None
    """The card played."""
    goes_on: bool = False
    """The player goes on with another card of the same rank: ``7S+``."""
    suit: Suit | None = None
    """The suit called."""
    rank: Rank | None = None
    """The rank called."""
    _text: str = field(init=False, eq=False)

    @_text.default
    def _write(self) -> str:
        if self.card:
            text = f"{self.card}+" if self.goes_on else str(self.card)
        else:
            called = self.suit or self.rank
            text = f"{self.kind} {called}" if called else str(self.kind)
        if text not in _TEXTS or (self.kind is MoveKind.PLAY) != (self.card is not None):
            raise NotationError(f"there is no such move as {text!r}", text)
        return text

    def __str__(self) -> str:
        return self._text

    def __repr__(self) -> str:
        return f"<Move {self}>"


MOVES = (
    *(Move(MoveKind.PLAY, card) for card in CARDS),
    *(Move(MoveKind.PLAY, card, goes_on=True) for card in CARDS),
    *(Move(MoveKind.CALL, suit=suit) for suit in Suit),
    *(Move(MoveKind.CALL, rank=rank) for rank in RANKS),
    *(Move(MoveKind(text)) for text in ("announce", "end round", "draw", "pass", "deal")),
)
"""Every move of the standard cards, in the order that ``legal_moves`` keeps."""

MOVE_BY_TEXT = {str(move): move for move in MOVES}
