"""What a seat can work out about the hidden cards by following a round's events.

Every place that holds a card, in a hand, the stock or the pile, is a *slot*: the packed set of the
cards that it may be. Slots move as the cards do, so the order of a turned-over pile stays known.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import reduce
from operator import or_

from hundred_one.errors import SetupError
from hundred_one.match import events as happened
from hundred_one.match.events import DrawCause, Event
from hundred_one.match.views import View
from hundred_one.model.bits import BIT, EVERY_CARD, WIDTH, card_set
from hundred_one.model.cards import Card
from hundred_one.model.facts import Phase, Tally
from hundred_one.rules import AfterDraw, NothingToDraw
from hundred_one.tactics.traits import traits_of

ANY_COPY = 1 << WIDTH
"""A slot without this bit came from the last shuffle, and holds only a copy that went into it."""
_UNKNOWN = EVERY_CARD | ANY_COPY


class ContradictionError(SetupError):
    """No hidden cards fit both the view and the events."""

    def __init__(self) -> None:
        super().__init__("the events do not lead to this view: give this round's, in order")


class Knowledge:
    """The slots of a view's hands and stock, after some or all of the round's latest events.

    With ``presume``, it also takes it that players draw or pass only when nothing plain fits.
    """

    def __init__(self, view: View, events: Iterable[Event], *, presume: bool = False) -> None:
        events = _this_round(events, view)
        self._view, self._tables, self._presume = view, view.variant._tables, presume
        self._deck = Counter(self._tables.decks[view.players])
        # Without the deal, there is no telling what call stood when a player drew.
        self._saw_deal = bool(events) and isinstance(events[0], happened.RoundStarted)
        self._call: tuple[Card, int] | None = None
        self._drawn = 0
        *sizes, stock_size = _sizes_before(events, view)
        self.hands = [[_UNKNOWN] * size for size in sizes]
        self.stock = [_UNKNOWN] * stock_size
        self.shuffled: Counter[int] = Counter()
        """The copies that went into the last shuffle, less those that this seat drew."""
        self._pile: list[int] = []
        for event in events:
            self._follow(event)
        self._conclude()

    def _follow(self, event: Event) -> None:
        match event:
            case happened.TurnBegan():
                self._drawn = 0
            case happened.Played():
                self._played(event.seat, event.card)
            case happened.Drew():
                self._reason_from_draw(event)
                self._take(event.seat, event.cards)
            case happened.Dealt():
                self._take(event.seat, event.cards)
            case happened.Passed():
                self._reason_from_pass(event.seat)
            case happened.Called():
                self._call = self._top, self._tables.called[event.suit or event.rank]
            case happened.CallLapsed():
                self._call = None
            case happened.TurnedUp():
                self._lift(1)
                self._lay(event.card)
            case happened.Buried():
                self._lift(1)
                self._rule_out_elsewhere([_known(event.card)])
                self.stock.append(_known(event.card))
            case happened.Refilled():
                self._refilled(event.count, event.shuffled)
            case happened.Left():
                hand, self.hands[event.seat] = self.hands[event.seat], []
                self._rule_out_elsewhere(hand)
                self.stock += [reduce(or_, hand, ANY_COPY)] * len(hand)
            case happened.Scored():
                self._show(event.tally)

    def _lift(self, count: int) -> list[int]:
        if count > len(self.stock):
            raise ContradictionError
        slots, self.stock = self.stock[:count], self.stock[count:]
        return slots

    def _take(self, seat: int, cards: Sequence[Card | None]) -> None:
        for slot, card in zip(self._lift(len(cards)), cards, strict=True):
            if card is not None and seat == self._view.seat:
                self.shuffled[card.index] -= not slot & ANY_COPY
                slot = _known(card)
            self.hands[seat].append(slot)

    def _played(self, seat: int, card: Card) -> None:
        hand, tables, bit = self.hands[seat], self._tables, BIT[card.index]
        if self._saw_deal and not self._pile and bit & tables.never_opens:
            hand[:] = [slot & (tables.never_opens | ANY_COPY) for slot in hand]
        only_the_drawn = self._drawn and tables.rules.draw.then is not AfterDraw.MAY_PLAY_ANY
        start = len(hand) - 1 if only_the_drawn else 0
        places = [place for place in range(start, len(hand)) if hand[place] & bit]
        if not places:
            raise ContradictionError
        # Had the card come from another of these slots, that one would now hold this one's card.
        narrowest = min(places, key=lambda place: hand[place].bit_count())
        for place in places:
            hand[place] |= hand[narrowest]
        del hand[narrowest]
        self._drawn = 0
        self._lay(card)

    def _lay(self, card: Card) -> None:
        self._top = card
        self._pile.append(_known(card))
        call = self._call and self._tables.cards[self._call[0].index].effects.call
        if not (call and (call.turns or call.lap)):
            self._call = None

    def _refilled(self, count: int, shuffled: bool) -> None:
        self._rule_out_elsewhere(self._pile)
        seen, self._pile = self._pile[:-1], self._pile[-1:]
        self.stock = [_UNKNOWN] * (count - len(seen)) + seen
        if shuffled:
            self.hands = [[slot | ANY_COPY for slot in hand] for hand in self.hands]
            self.shuffled = Counter(map(_card_in, seen))
            mixed = reduce(or_, self.stock)
            self.stock = [mixed & ~ANY_COPY if len(seen) == count else mixed] * count

    def _rule_out_elsewhere(self, slots: list[int]) -> None:
        """These slots are about to be hidden. No other holds a card whose copies are all here."""
        here = Counter(_card_in(slot) for slot in slots if (slot & EVERY_CARD).bit_count() == 1)
        gone = sum(BIT[card] for card, copies in here.items() if copies == self._deck[card])
        for others in (*self.hands, self.stock):
            others[:] = [slot & ~gone for slot in others]

    def _reason_from_draw(self, event: happened.Drew) -> None:
        rules = self._tables.rules
        if event.cause is DrawCause.COVER:
            self._nothing_fits(event.seat, certainly=True)
        elif event.cause is DrawCause.TURN:
            if not self._drawn:
                self._nothing_fits(event.seat, certainly=not rules.draw_by_choice)
            elif rules.draw.limit is None or rules.draw.then is not AfterDraw.MAY_NOT_PLAY:
                by_choice = rules.draw.then is AfterDraw.MAY_PLAY_ANY and rules.draw_by_choice
                certainly = rules.draw.limit is None or not by_choice
                self._nothing_fits(event.seat, certainly=certainly, only_the_drawn=True)
            self._drawn += 1

    def _reason_from_pass(self, seat: int) -> None:
        rules = self._tables.rules
        if self._drawn:
            certainly = rules.draw.then is AfterDraw.MUST_PLAY_IT
            self._nothing_fits(seat, certainly=certainly, only_the_drawn=True)
        else:
            self._nothing_fits(seat, certainly=rules.nothing_to_draw is not NothingToDraw.MAY_PASS)

    def _nothing_fits(self, seat: int, *, certainly: bool, only_the_drawn: bool = False) -> None:
        if not (self._saw_deal and self._pile and (certainly or self._presume)):
            return
        hand, tables = self.hands[seat], self._tables
        top = tables.cards[self._top.index]
        fits = top.followers
        if self._call:
            fits = (self._call[1] | tables.cards[self._call[0].index].recallers) & ~top.barred
        if len(hand) == 1:
            fits &= ~tables.never_last
        if not certainly:
            fits &= ~traits_of(self._view.variant).wild
        for place in range(len(hand))[-1 if only_the_drawn else 0 :]:
            if certainly or hand[place] & EVERY_CARD & ~fits:
                hand[place] &= ~fits

    def _show(self, tally: Tally) -> None:
        if self.hands[tally.seat]:
            self.hands[tally.seat] = [_known(card) for card in tally.cards]

    def _conclude(self) -> None:
        view, last = self._view, self._view.last_round
        laid = [_known(card) for card in view.discard]
        sizes = (*map(len, self.hands), len(self.stock))
        if sizes != (*view.hand_sizes, view.stock_size) or (
            self._pile and self._pile != laid[-len(self._pile) :]
        ):
            raise ContradictionError
        if last and last.number == view.round and view.phase in (Phase.BETWEEN_ROUNDS, Phase.OVER):
            for tally in last.tallies:
                self._show(tally)
        if view.seat is not None:
            self.hands[view.seat] = []


def _this_round(events: Iterable[Event], view: View) -> list[Event]:
    listed = list(events) if isinstance(events, Iterable) else [events]
    if not all(isinstance(event, Event) for event in listed):
        raise SetupError("events must be a sequence of events, as step() returns them")
    deals = [place for place, e in enumerate(listed) if isinstance(e, happened.RoundStarted)]
    listed = listed[deals[-1] if deals else 0 :]
    cards = card_set(event.card for event in listed if hasattr(event, "card"))
    if cards & ~card_set(rule.card for rule in view.variant.rules.cards) or any(
        getattr(getattr(event, "tally", event), "seat", 0) >= view.players for event in listed
    ):
        raise ContradictionError
    return listed


def _sizes_before(events: list[Event], view: View) -> list[int]:
    """How many cards each hand, and then the stock, had before these events."""
    sizes = [*view.hand_sizes, view.stock_size]
    for event in events:
        match event:
            case happened.Played():
                sizes[event.seat] += 1
            case happened.Dealt() | happened.Drew():
                sizes[event.seat] -= len(event.cards)
                sizes[-1] += len(event.cards)
            case happened.TurnedUp():
                sizes[-1] += 1
            case happened.Refilled():
                sizes[-1] -= event.count
            case happened.Left():
                sizes[event.seat] += event.count
                sizes[-1] -= event.count
    return sizes


def _known(card: Card) -> int:
    return BIT[card.index] | ANY_COPY


def _card_in(slot: int) -> int:
    return (slot & EVERY_CARD).bit_length() - 1
