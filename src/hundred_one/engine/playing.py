"""Playing a card, and all that the card then does."""

from functools import lru_cache

from hundred_one.engine.endings import go_out
from hundred_one.engine.offers import (
    offer_call,
    offer_cover,
    offer_ending,
    offer_going_on,
    offer_turn,
    update_fits,
)
from hundred_one.engine.penalties import answer, inflict, penalise
from hundred_one.engine.stock import raise_multiplier, take
from hundred_one.engine.table import ANSWER, GO_ON, LEAD, Table
from hundred_one.engine.turns import end_turn, strike
from hundred_one.match.events import Called, MustCover, Played, Reversed
from hundred_one.model.bits import without_card
from hundred_one.model.cards import CARDS, Card, Rank, Suit
from hundred_one.model.facts import Demand
from hundred_one.model.moves import Move
from hundred_one.model.tables import CardTable
from hundred_one.rules import Cover, Effects, Origin

_FORCED = Cover.FORCED


def play(table: Table, move: Move) -> None:
    """Lay a card from the hand on the pile."""
    tables, hand = table.tables, table.hands[table.turn]
    laid = tables.cards[move._card_index]
    if table.log is not None:
        table.log.append(Played(table.turn, laid.card, rule=_permitting_rule(table, laid)))
    hand = hand ^ laid.bit if tables.has_no_copies else without_card(hand, laid.bit)
    table.hands[table.turn] = hand
    table.pile += laid.byte
    table.fits = laid.followers
    table.drawn = b""
    table.passed = ()
    if table.demand is not None:
        if table.demand.turns is None:
            table.demand = None
        else:
            update_fits(table)

    # `resolve` handles any play. The other branches are its shortcuts for the ordinary ones.
    if (tables.tracks_plays and _track(table, move, hand)) or table.penalty is not None or not hand:
        resolve(table, laid, move.goes_on)
    elif laid.is_quiet:
        end_turn(table)
    elif laid.strike is not None and not table.owed and table.demand is None:
        strike(table, laid.card, laid.strike)
    else:
        if laid.acts:
            _act(table, laid.card, laid.effects)
        follow_up(table, laid.effects)


def resolve(table: Table, laid: CardTable, goes_on: bool) -> None:
    """Let the card just laid act, and find what its player does next."""
    rules, effects = table.tables.rules, laid.effects
    acts = rules.opening_acts or table.phase is not LEAD
    keeps_turn = acts and effects.cover is not None and not rules.out_on_cover
    goes_out = not table.hands[table.turn] and not keeps_turn
    if acts and (rules.last_card_acts or not goes_out):
        _act(table, laid.card, effects)
    elif table.phase is ANSWER:
        table.penalty = None

    if goes_out:
        go_out(table)
    elif goes_on:
        table.run += laid.byte
        offer_going_on(table)
    else:
        table.run = b""
        if not acts:
            end_turn(table)
        elif table.streak and may_end_round(table):
            offer_ending(table)
        else:
            follow_up(table, effects)


def follow_up(table: Table, effects: Effects) -> None:
    """Ask for the top card's call, then for its cover; with neither, the turn is over."""
    if effects.call is not None:
        offer_call(table, effects.call)
    elif effects.cover is not None:
        _keep_turn(table, effects.cover)
    else:
        end_turn(table)


def call(table: Table, move: Move) -> None:
    """Call a suit or a rank for the top card."""
    top = table.tables.cards[table.pile[-1]]
    rule = top.effects.call
    assert rule is not None
    turns = len(table.seating.seats) if rule.lap else rule.turns
    table.demand = _demand(top.card.index, move.suit, move.rank, turns)
    update_fits(table)
    if table.log is not None:
        origin = table.origin("call", top.card)
        table.log.append(Called(table.turn, move.suit, move.rank, rule=origin))
    if top.effects.cover is not None and table.turn in table.seating.seats:
        _keep_turn(table, top.effects.cover)
    else:
        end_turn(table)


def may_end_round(table: Table) -> bool:
    """Whether the top card completes a row that lets its player stop the round."""
    row = table.tables.rules.may_end_round
    return row is not None and table.streak >= row.length and table.top.card in row.cards


@lru_cache(maxsize=1024)
def _demand(index: int, suit: Suit | None, rank: Rank | None, turns: int) -> Demand:
    # The caller's own turn has yet to end, and is not one of those that the call binds.
    return Demand(CARDS[index], suit, rank, turns + 1 if turns else None)


def _act(table: Table, card: Card, effects: Effects) -> None:
    if effects.reverse:
        _reverse(table, card)
    if effects.multiplier:
        raise_multiplier(table, effects.multiplier, table.origin("multiplier", card))
    if table.phase is ANSWER:
        answer(table, card, effects)
    elif effects.penalties:
        penalise(table, card, effects)


def _reverse(table: Table, card: Card) -> None:
    seating = table.seating = table.seating.reversed()
    if table.log is not None:
        table.log.append(Reversed(seating.direction, rule=table.origin("reverse", card)))
    if table.tables.rules.reverse_skips and len(seating.seats) == 2:
        inflict(table, seating.after[table.turn], card, 0, 1)


def _keep_turn(table: Table, cover: Cover) -> None:
    forced = cover is _FORCED
    if table.log is not None:
        table.log.append(MustCover(table.turn, forced, rule=table.origin("cover", table.top.card)))
    if forced:
        offer_cover(table)
    else:
        offer_turn(table)


def _track(table: Table, move: Move, hand: int) -> bool:
    """Count a row, and fine a missing announcement. Say whether this is no ordinary play."""
    rules, pile = table.tables.rules, table.pile
    if rules.announce and hand.bit_count() == 1 and not table.announced:
        take(table, table.turn, rules.announce, None)
    if rules.may_end_round is not None:
        continues = len(pile) > 1 and CARDS[pile[-2]].rank is CARDS[pile[-1]].rank
        table.streak = table.streak + 1 if continues else 1
        if table.streak >= rules.may_end_round.length:
            return True
    return move.goes_on or table.phase is GO_ON or table.phase is LEAD


def _permitting_rule(table: Table, laid: CardTable) -> Origin | None:
    """The rule that lets this card go on the pile as it now stands."""
    card = laid.card
    if table.phase is LEAD:
        return table.origin("opening")
    if table.phase is GO_ON:
        return table.origin("several")
    if table.phase is ANSWER and table.penalty is not None:
        return table.origin("answers", table.penalty.card)
    if laid.effects.wild:
        return table.origin("wild", card)
    if table.demand is not None:
        return table.origin("call", table.demand.card)
    if table.top.matches & laid.bit:
        return table.origin("follow")
    if table.top.card in laid.effects.goes_on:
        return table.origin("goes_on", card)
    return table.origin("anything_follows", table.top.card)
