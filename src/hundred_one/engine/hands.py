"""The cards that players hold."""

from hundred_one.engine.log import note
from hundred_one.engine.primitives import SINGLE, Cards, inlined, members
from hundred_one.engine.table import Table
from hundred_one.engine.values import KIND


def hand_size(table: Table, seat: int) -> int:
    """How many cards a player holds."""
    return table.hands[seat].bit_count() + len(table.spares[seat])


def cards_of(table: Table, seat: int) -> Cards:
    """A player's cards, in order."""
    cards: Cards = b""
    spare = 0
    for card in members(table.hands[seat]):
        cards += SINGLE[card]
        while spare < len(table.spares[seat]) and table.spares[seat][spare] == card:
            cards += SINGLE[card]
            spare += 1
    return cards


def held_without(table: Table, seat: int, card: int) -> int:
    """The set of cards that a player would still hold after laying this one."""
    return table.hands[seat] if card in table.spares[seat] else table.hands[seat] & ~(1 << card)


@inlined
def give(table: Table, seat: int, card: int) -> None:
    """Put a card into a hand."""
    if table.hands[seat] >> card & 1:
        spares, place = table.spares[seat], _place_among_spares(table, seat, card)
        table.spares[seat] = spares[:place] + SINGLE[card] + spares[place:]
    else:
        table.hands[seat] |= 1 << card


@inlined
def remove(table: Table, seat: int, card: int) -> None:
    """Take one copy of a card out of a hand."""
    if card in table.spares[seat]:
        spares, place = table.spares[seat], _place_among_spares(table, seat, card)
        table.spares[seat] = spares[:place] + spares[place + 1 :]
    else:
        table.hands[seat] ^= 1 << card


def empty_hand(table: Table, seat: int) -> None:
    """Take away all of a player's cards."""
    table.hands[seat] = 0
    table.spares[seat] = b""


def hand_over(table: Table, giver: int, receiver: int, cards: Cards, line: int) -> None:
    """Move cards from one hand to another."""
    more = len(cards)
    for card in cards:
        more -= 1
        remove(table, giver, card)
        give(table, receiver, card)
        note(table, KIND.HANDED, line, receiver, card, more, giver)


def _place_among_spares(table: Table, seat: int, card: int) -> int:
    place = 0
    for spare in table.spares[seat]:
        place += spare < card
    return place
