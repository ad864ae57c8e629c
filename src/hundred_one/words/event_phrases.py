"""Which message tells of an event, or of the decision that a table waits for."""

from collections.abc import Sequence

from hundred_one import events
from hundred_one.match.views import View
from hundred_one.messages.phrases import (
    Phrase,
    called_name,
    card_symbol,
    counted,
    listing,
    rank_name,
)
from hundred_one.model.cards import Card
from hundred_one.model.facts import Phase, Tally


def event_phrase(event: events.Event) -> Phrase:
    """The message for an event, but for the player whom it is about."""
    key = f"event.{type(event).__name__}"
    match event:
        case events.RoundStarted():
            return Phrase(key, number=event.number)
        case events.Dealt():
            return Phrase(key, cards=_cards_taken(event.cards))
        case events.Drew():
            return Phrase(f"{key}.{event.cause}", cards=_cards_taken(event.cards))
        case events.Buried() | events.TurnedUp() | events.Played():
            return Phrase(key, card=card_symbol(event.card))
        case events.Refilled():
            how = "shuffled" if event.shuffled else "turned"
            return Phrase(f"{key}.{how}", cards=counted("cards", event.count))
        case events.Called():
            return Phrase(key, called=called_name(event.suit, event.rank))
        case events.MustCover():
            return Phrase(f"{key}.{'forced' if event.forced else 'soft'}")
        case events.Reversed():
            return Phrase(f"{key}.{event.direction}")
        case events.MultiplierRaised():
            return Phrase(key, multiplier=event.multiplier)
        case events.Threatened():
            return Phrase(key, penalty=_penalty(event.cards, event.turns))
        case events.Answered():
            return Phrase(f"{key}.{event.kind}")
        case events.RoundEnded():
            ended = Phrase(f"{key}.{event.ending}", number=event.number)
            multiplied = Phrase(f"{key}.multiplied", ended=ended, multiplier=event.multiplier)
            return ended if event.multiplier == 1 else multiplied
        case events.Scored():
            return _scored(key, event.tally)
        case events.TotalReset():
            return Phrase(key, reached=event.reached, total=event.total)
        case events.Eliminated(reached=0):  # as in a game without points
            return Phrase(f"{key}.unscored")
        case events.Eliminated():
            return Phrase(key, points=counted("points", event.reached))
        case _:
            return Phrase(key)


def handing_phrase(event: events.Handed, receiver: str | None) -> Phrase:
    """The message for cards that change hands. ``receiver`` is a name, or ``None`` for "you"."""
    cards = _cards_taken(event.cards)
    if receiver is None:
        return Phrase("event.Handed.received", cards=cards)
    return Phrase("event.Handed", cards=cards, receiver=receiver)


def subject_of(event: events.Event) -> int | None:
    """The seat that an event is about, if it is about one."""
    match event:
        case events.RoundStarted():
            return event.dealer
        case events.Scored():
            return event.tally.seat
        case _:
            return getattr(event, "seat", None)


def status_phrase(view: View) -> Phrase:
    """The message for what the player to move is deciding. It uses public facts alone."""
    key, top = f"status.{view.phase}", view.top
    if view.phase is Phase.ANSWER and view.penalty:
        return Phrase(key, penalty=_penalty(view.penalty.cards, view.penalty.turns))
    if view.phase is Phase.PLAY and view.demand:
        return Phrase(f"{key}.called", called=called_name(view.called_suit, view.called_rank))
    if top is None:
        return Phrase(key)
    if view.phase is Phase.CALL:
        call = next(rule.effects.call for rule in view.variant.rules.cards if rule.card == top)
        key += ".rank" if call and call.ranks else ".suit"
    return Phrase(key, top=card_symbol(top), rank=rank_name(top.rank))


def _cards_taken(cards: Sequence[Card | None]) -> object:
    shown = [card_symbol(card) for card in cards if card]
    return listing(shown) if shown and all(cards) else counted("cards", len(cards))


def _penalty(cards: int, turns: int) -> object:
    parts = [Phrase("penalty.cards", count=cards)] if cards else []
    return listing([*parts, Phrase("penalty.turns", count=turns)] if turns else parts)


def _scored(key: str, tally: Tally) -> Phrase:
    cards = [card_symbol(card) for card in tally.cards]
    if not (tally.gained or any(tally.points)):
        return Phrase(f"{key}.{'worthless' if cards else 'nothing'}", cards=listing(cards))
    priced = (
        Phrase("card.priced", card=card, points=points)
        for card, points in zip(cards, tally.points, strict=True)
    )
    return Phrase(
        f"{key}.{'hand' if cards else 'bonus' if tally.bonus else 'collected'}",
        cards=listing(priced),
        points=counted("points", tally.gained),
        total=tally.reached,
    )
