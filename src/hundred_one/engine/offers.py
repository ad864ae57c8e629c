"""The legal moves of each phase. Every ``offer`` puts the table in its phase and lists them."""

from collections.abc import Callable

from hundred_one.engine.stock import can_draw
from hundred_one.engine.table import (
    ANSWER,
    BETWEEN_ROUNDS,
    CALL,
    COVER,
    DRAWN,
    GO_ON,
    LEAD,
    MAY_END,
    OVER,
    PLAY,
    Table,
)
from hundred_one.model import moves
from hundred_one.model.bits import BIT, EVERY_CARD, members, of_repeated_ranks, without_card
from hundred_one.model.facts import Phase
from hundred_one.model.moves import ANNOUNCE, CALL_RANK, CALL_SUIT, DRAW, GO_ON_SHIFT, PASS
from hundred_one.rules import AfterDraw, Call, NothingToDraw


def offer_lead(table: Table) -> None:
    """Any card that may open a round; with none of those, any card."""
    held = table.hands[table.turn] & EVERY_CARD
    cards = held & ~table.tables.never_opens or held
    table.phase = LEAD
    table.legal = plays(table, cards) or cards


def offer_turn(table: Table) -> None:
    """Play a fitting card, or draw."""
    tables, hand = table.tables, table.hands[table.turn]
    legal = hand & table.fits
    if legal and hand.bit_count() <= tables.largest_shaped_hand:
        legal = plays(table, legal)
    if table.stock or can_draw(table):
        if tables.rules.draw_by_choice or not legal:
            legal |= DRAW
    elif not legal or tables.rules.nothing_to_draw is _MAY_PASS:
        legal |= PASS
    table.phase = PLAY
    table.legal = legal


def offer_after_draw(table: Table) -> None:
    """Play what the draw rule lets one play; draw on while it allows, and then pass."""
    fitting = BIT[table.drawn[-1]] & table.fits
    if fitting and table.hands[table.turn].bit_count() <= table.tables.largest_shaped_hand:
        fitting = plays(table, fitting)
    table.phase = DRAWN
    table.legal = fitting | PASS if table.tables.draws_one else _after_draw(table, fitting)


def _after_draw(table: Table, fitting: int) -> int:
    rules = table.tables.rules
    limit, then = rules.draw.limit, rules.draw.then
    legal = 0 if then is _MAY_NOT_PLAY else fitting
    if then is _MAY_PLAY_ANY:
        legal = plays(table, table.hands[table.turn] & table.fits)
    if limit is None:
        draws_on = not fitting
    else:
        stops = legal and not (then is _MAY_PLAY_ANY and rules.draw_by_choice)
        draws_on = len(table.drawn) < limit and not stops
    if draws_on and can_draw(table):
        return legal | DRAW
    return legal if legal and then is _MUST_PLAY_IT else legal | PASS


def offer_cover(table: Table) -> None:
    """Play a fitting card, and only while holding none, draw."""
    legal = table.hands[table.turn] & table.fits
    if table.tables.shapes_plays:
        legal = plays(table, legal)
    if table.stock or can_draw(table):
        legal = legal or DRAW
    elif not legal or table.tables.rules.nothing_to_draw is _MAY_PASS:
        legal |= PASS
    table.phase = COVER
    table.legal = legal


def offer_call(table: Table, call: Call | None = None) -> None:
    """Call one of the ranks that the top card's rule lists, or else a suit."""
    call = call or table.top.effects.call
    assert call is not None
    table.phase = CALL
    table.legal = sum(map(CALL_RANK.__getitem__, call.ranks)) if call.ranks else CALL_SUIT


def offer_answer(table: Table) -> None:
    """Answer the penalty, or take it: by drawing if it has cards to give, or else by passing."""
    penalty = table.penalty
    assert penalty is not None
    answers = table.tables.cards[penalty.card.index].answers & ~table.top.barred
    legal = plays(table, table.hands[table.turn] & answers)
    table.phase = ANSWER
    table.legal = legal | (DRAW if penalty.cards and can_draw(table) else PASS)


def offer_going_on(table: Table) -> None:
    """Add a card of the same rank. Where that is only for going out, there is no stopping early."""
    legal = plays(table, table.hands[table.turn] & table.top.companions)
    if table.tables.several_only_to_go_out and legal >> GO_ON_SHIFT:
        legal &= ~EVERY_CARD
    table.phase = GO_ON
    table.legal = legal


def offer_ending(table: Table) -> None:
    """End the round, or pass that up."""
    table.phase = MAY_END
    table.legal = moves.END_ROUND | PASS


def offer_deal(table: Table) -> None:
    """Deal the next round."""
    table.phase = BETWEEN_ROUNDS
    table.legal = moves.DEAL


def offer_nothing(table: Table) -> None:
    """The match is over."""
    table.phase = OVER
    table.turn = 0
    table.legal = 0


OFFERS: dict[Phase, Callable[[Table], None]] = {
    LEAD: offer_lead,
    PLAY: offer_turn,
    DRAWN: offer_after_draw,
    COVER: offer_cover,
    CALL: offer_call,
    ANSWER: offer_answer,
    GO_ON: offer_going_on,
    MAY_END: offer_ending,
    BETWEEN_ROUNDS: offer_deal,
    OVER: offer_nothing,
}


def plays(table: Table, cards: int) -> int:
    """The moves that these fitting cards give: each alone or going on, and announcing first."""
    tables = table.tables
    if not tables.shapes_plays or not cards:
        return cards
    hand = table.hands[table.turn]
    size = hand.bit_count()
    if size == 1:
        return cards & ~tables.never_last
    legal = cards
    if cards & tables.several:
        legal |= _able_to_go_on(table, cards & tables.several, hand) << GO_ON_SHIFT
    if size == 2 and tables.rules.announce and not table.announced:
        legal |= ANNOUNCE
    return legal


def _able_to_go_on(table: Table, cards: int, hand: int) -> int:
    if table.tables.goes_on_freely:
        return cards & of_repeated_ranks(hand)
    return sum([BIT[n] for n in members(cards) if _can_go_on(table, n, without_card(hand, BIT[n]))])


def _can_go_on(table: Table, index: int, rest: int) -> bool:
    tables = table.tables
    companions = rest & tables.cards[index].companions
    if not companions or (tables.several_only_to_go_out and companions != rest & EVERY_CARD):
        return False
    return rest.bit_count() > 1 or not companions & tables.never_last


def update_fits(table: Table) -> None:
    """Work out what may go on the pile, from its top card and any call."""
    top, demand = table.tables.cards[table.pile[-1]], table.demand
    if demand is None:
        table.fits = top.followers
    else:
        tables = table.tables
        called = tables.called[demand.suit or demand.rank]
        table.fits = (called | tables.cards[demand.card.index].recallers) & ~top.barred


_MAY_PASS = NothingToDraw.MAY_PASS
_MUST_PLAY_IT = AfterDraw.MUST_PLAY_IT
_MAY_PLAY_ANY = AfterDraw.MAY_PLAY_ANY
_MAY_NOT_PLAY = AfterDraw.MAY_NOT_PLAY
