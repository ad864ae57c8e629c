"""Cards packed for speed. All the bit tricks on cards are here.

A *set* of cards is an integer with one bit for each distinct card. A *hand* is a stack of such
sets: the lowest has the cards held at least once, the next those held at least twice, and so on.
So ``hand & some_set`` is the set of those cards that the hand holds, and equal hands are equal
integers. An ordered *pile* is ``bytes`` of card indexes.
"""

from collections.abc import Iterable
from functools import lru_cache

from hundred_one.model.cards import CARDS, RANKS, Card

WIDTH = len(CARDS)
EVERY_CARD = (1 << WIDTH) - 1
BIT = tuple(1 << card.index for card in CARDS)
BYTE = tuple(bytes([card.index]) for card in CARDS)

_SUIT = len(RANKS)
_ALL_SUITS = 4 * _SUIT
_ONE_SUIT = (1 << _SUIT) - 1
_EVERY_SUIT = sum(1 << suit * _SUIT for suit in range(4))


def card_set(cards: Iterable[Card]) -> int:
    """Pack distinct cards."""
    return sum(BIT[card.index] for card in set(cards))


def pile_of(cards: Iterable[Card]) -> bytes:
    """Pack cards in order."""
    return bytes(card.index for card in cards)


def cards_in_pile(pile: bytes) -> tuple[Card, ...]:
    """Unpack cards in order."""
    return tuple([CARDS[index] for index in pile]) if pile else ()


def with_cards(hand: int, pile: bytes) -> int:
    """The hand with these cards added."""
    for index in pile:
        bit = BIT[index]
        while hand & bit:
            bit <<= WIDTH
        hand |= bit
    return hand


def without_card(hand: int, bit: int) -> int:
    """The hand less one copy of a card that it holds."""
    if hand > EVERY_CARD:
        while hand & bit << WIDTH:
            bit <<= WIDTH
    return hand ^ bit


def of_repeated_ranks(hand: int) -> int:
    """The set of all cards whose rank a hand of one deck's cards holds more than once."""
    spades, hearts, diamonds, clubs = hand, hand >> _SUIT, hand >> 2 * _SUIT, hand >> 3 * _SUIT
    twice = spades & hearts | diamonds & clubs | (spades | hearts) & (diamonds | clubs)
    return (twice & _ONE_SUIT) * _EVERY_SUIT


def members(packed: int) -> list[int]:
    """The positions of the set bits, rising."""
    positions = []
    while packed:
        lowest = packed & -packed
        positions.append(lowest.bit_length() - 1)
        packed ^= lowest
    return positions


def cards_in_hand(hand: int) -> tuple[Card, ...]:
    """Unpack a hand or a set, in sorted order."""
    if hand >> _ALL_SUITS:  # a joker, or a second copy
        return tuple([CARDS[index] for index in sorted([bit % WIDTH for bit in members(hand)])])
    return (
        _cards_of_suit(hand & _ONE_SUIT, 0)
        + _cards_of_suit(hand >> _SUIT & _ONE_SUIT, 1)
        + _cards_of_suit(hand >> 2 * _SUIT & _ONE_SUIT, 2)
        + _cards_of_suit(hand >> 3 * _SUIT, 3)
    )


@lru_cache(maxsize=8192)
def _cards_of_suit(ranks: int, suit: int) -> tuple[Card, ...]:
    return tuple([CARDS[suit * _SUIT + rank] for rank in members(ranks)])
