"""Starting a round: the deal and the opening card."""

from hundred_one.engine import chance
from hundred_one.engine.offers import offer_lead, update_fits
from hundred_one.engine.playing import resolve
from hundred_one.engine.table import LEAD, Match, Table
from hundred_one.match.events import Buried, Dealt, RoundStarted, TurnBegan, TurnedUp
from hundred_one.model.bits import BIT, cards_in_hand, with_cards
from hundred_one.model.cards import CARDS
from hundred_one.rules import Direction, Opening


def deal_round(table: Table, deck: bytes | None = None) -> None:
    """The player to move deals from the shuffled deck, or from one stacked in this order."""
    old, rules, dealer = table.match, table.tables.rules, table.turn
    match = table.match = Match(
        old.variant,
        old.key,
        old.round + 1,
        dealer,
        old.scores,
        old.losers,
        last_round=old.last_round,
    )
    players = len(match.scores)
    if deck is None:
        deck = chance.shuffled(table.tables.decks[players], match.key, chance.DEAL, match.round)
    if table.log is not None:
        table.log.append(RoundStarted(match.round, dealer, rule=table.origin("dealer")))

    opener, turns_up = _opener(table), rules.opening is Opening.TURN_UP
    each = rules.deal.at(len(table.seating.seats))
    table.hands = [0] * players
    for seat in table.seating.lap_from(dealer):
        count = each + rules.extra_card - turns_up if seat == opener else each
        table.hands[seat], deck = with_cards(0, deck[:count]), deck[count:]
        if table.log is not None:
            cards = cards_in_hand(table.hands[seat])
            table.log.append(Dealt(seat, cards, rule=table.origin("deal")))
    table.stock, table.pile, table.fits, table.turn = deck, b"", 0, opener

    if turns_up:
        _turn_up(table)
    else:
        ask_for_lead(table)


def ask_for_lead(table: Table) -> None:
    """Wait for the player to move to lead."""
    if table.log is not None:
        table.log.append(TurnBegan(table.turn, rule=table.origin("opening")))
    offer_lead(table)


def _opener(table: Table) -> int:
    seating, dealer, opening = table.seating, table.turn, table.tables.rules.opening
    if opening is Opening.DEALER_LEADS or opening is Opening.TURN_UP:
        return dealer
    if opening is Opening.WINNER_LEADS:
        last = table.match.last_round
        if last is not None and last.out and last.out[0] in seating.seats:
            return last.out[0]
        return seating.after[dealer]
    with_play = (opening is Opening.LEFT_LEADS) == (seating.direction is Direction.LEFT)
    return seating.after[dealer] if with_play else seating.before[dealer]


def _turn_up(table: Table) -> None:
    stock, never_opens = table.stock, table.tables.never_opens
    place = next((n for n, index in enumerate(stock) if not BIT[index] & never_opens), 0)
    table.pile, table.stock = stock[place : place + 1], stock[place + 1 :] + stock[:place]
    if table.log is not None:
        rule = table.origin("never_opens")
        table.log += [Buried(CARDS[index], rule=rule) for index in stock[:place]]
        table.log.append(TurnedUp(table.turn, table.top.card, rule=table.origin("opening")))
    table.phase = LEAD
    table.streak = 1 if table.tables.rules.may_end_round else 0
    update_fits(table)
    resolve(table, table.top, goes_on=False)
