"""Taking cards from the stock, and refilling it."""

from hundred_one.engine import chance
from hundred_one.engine.table import Table
from hundred_one.match.events import DrawCause, Drew, MultiplierRaised, Refilled
from hundred_one.model.bits import cards_in_pile, with_cards
from hundred_one.model.cards import Card
from hundred_one.rules import Origin


def can_draw(table: Table) -> bool:
    """Whether there is a card in the stock, or one that a refill would bring."""
    return bool(table.stock) or (len(table.pile) > 1 and table.tables.refills)


def take(table: Table, seat: int, count: int, cause: Card | None) -> None:
    """Give a player ``count`` cards, or as many as there are: for a card, or for not announcing."""
    cards = table.stock[:count]
    table.stock = table.stock[count:]
    table.hands[seat] = with_cards(table.hands[seat], cards)
    if table.log is not None and cards:
        why = DrawCause.PENALTY if cause else DrawCause.UNANNOUNCED
        rule = table.origin("draws" if cause else "announce", cause)
        table.log.append(Drew(seat, cards_in_pile(cards), why, rule=rule))
    if len(cards) < count and can_draw(table):
        refill(table)
        take(table, seat, count - len(cards), cause)


def refill(table: Table) -> None:
    """Make the pile, but for its top card, the stock. Turned over, its oldest card comes first."""
    tables, pile = table.tables, table.pile
    table.stock, table.pile = pile[:-1], pile[-1:]
    table.refills += 1
    if tables.shuffles:
        match = table.match
        table.stock = chance.shuffled(
            table.stock, match.key, chance.REFILL, match.round, table.refills
        )
    if table.log is not None:
        table.log.append(Refilled(len(table.stock), tables.shuffles, rule=table.origin("stock")))
    if tables.rules.refill_multiplier:
        raise_multiplier(table, tables.rules.refill_multiplier, table.origin("refill_multiplier"))


def raise_multiplier(table: Table, step: int, rule: Origin | None) -> None:
    """Make this round count for more."""
    table.multiplier += step
    if table.log is not None:
        table.log.append(MultiplierRaised(table.multiplier, rule=rule))
