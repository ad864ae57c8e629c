"""The fixed list of moves, and sets of them packed into integers.

A plain play has the same bit as its card, so a set of cards is also the set of their plays.
"""

from enum import StrEnum

from attrs import field, frozen

from hundred_one.model.bits import members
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


# In bit order. What most games use comes first, which keeps their packed sets short.
_TEXTS = [
    *(str(card) for card in CARDS),
    *("draw", "pass", "deal"),
    *(f"call {called}" for called in (*Suit, *RANKS)),
    *("announce", "end round"),
    *(f"{card}+" for card in CARDS),
]
_BITS = {text: 1 << position for position, text in enumerate(_TEXTS)}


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
    _bit: int = field(init=False, eq=False)
    _card_index: int = field(init=False, eq=False)

    @_bit.default
    def _find_bit(self) -> int:
        if str(self) not in _BITS or (self.kind is MoveKind.PLAY) != (self.card is not None):
            raise NotationError(f"there is no such move as {str(self)!r}", str(self))
        return _BITS[str(self)]

    @_card_index.default
    def _find_card_index(self) -> int:
        return self.card.index if self.card else -1

    def __str__(self) -> str:
        if self.card:
            return f"{self.card}+" if self.goes_on else str(self.card)
        called = self.suit or self.rank
        return f"{self.kind} {called}" if called else str(self.kind)

    def __repr__(self) -> str:
        return f"<Move {self}>"


MOVES = (
    *(Move(MoveKind.PLAY, card) for card in CARDS),
    *(Move(MoveKind.PLAY, card, goes_on=True) for card in CARDS),
    *(Move(MoveKind.CALL, suit=suit) for suit in Suit),
    *(Move(MoveKind.CALL, rank=rank) for rank in RANKS),
    *(Move(MoveKind(text)) for text in ("announce", "end round", "draw", "pass", "deal")),
)
"""Every move of every variant, in the order that ``legal_moves`` keeps."""

MOVE_BY_TEXT = {str(move): move for move in MOVES}

DRAW, PASS, DEAL, ANNOUNCE, END_ROUND = (
    _BITS[text] for text in ("draw", "pass", "deal", "announce", "end round")
)
CALL_SUIT = sum(_BITS[f"call {suit}"] for suit in Suit)
CALL_RANK = {rank: _BITS[f"call {rank}"] for rank in RANKS}
GO_ON_SHIFT = _TEXTS.index(f"{CARDS[0]}+")
"""A set of cards, shifted by this, is the set of their plays with a promise to go on."""

_PLACE = tuple(MOVES.index(MOVE_BY_TEXT[text]) for text in _TEXTS)

# Whole sets of moves are too many to remember, but their halves repeat.
HALF = 2 * len(RANKS)
LOW_BITS = (1 << HALF) - 1
MOST_REMEMBERED = 20_000
LOW_LISTS: dict[int, tuple[Move, ...]] = {}
HIGH_LISTS: dict[int, tuple[Move, ...]] = {}


def unpack_moves(packed: int) -> tuple[Move, ...]:
    """The moves of a packed set, in order."""
    return _half(LOW_LISTS, packed & LOW_BITS, 0) + _half(HIGH_LISTS, packed >> HALF, HALF)


def _half(known: dict[int, tuple[Move, ...]], half: int, shift: int) -> tuple[Move, ...]:
    moves = known.get(half)
    if moves is None:
        if len(known) >= MOST_REMEMBERED:
            known.clear()
        first = (half & -half).bit_length() - 1 + shift
        if half and first < len(CARDS):  # a card comes before all else, and the rest may be known
            moves = (MOVES[first], *_half(known, half & half - 1, shift))
        else:
            places = sorted([_PLACE[position + shift] for position in members(half)])
            moves = tuple([MOVES[place] for place in places])
        known[half] = moves
    return moves
