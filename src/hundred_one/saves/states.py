"""Views and states. Both are read by setting up their table, which checks all of it."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from hundred_one.errors import PositionError
from hundred_one.match.positions import promised_first, restore
from hundred_one.match.state import State
from hundred_one.match.views import KEY_SIZE, Secrets, View, secrets_of, view
from hundred_one.model.cards import Card
from hundred_one.saves.classes import fields_of, shape_of
from hundred_one.saves.faults import FieldError
from hundred_one.saves.shapes import Hex, Object, attributes
from hundred_one.saves.variants import BRIEF_VARIANT, VARIANT

_Cards = tuple[Card, ...]


def _state_parts(state: State) -> dict[str, Any]:
    secrets = secrets_of(state)
    return {**attributes(view(state, None)), **secrets._asdict(), "key": secrets.key.hex()}


def _state(hands: Sequence[_Cards], stock: _Cards, drawn: _Cards, key: str, **public: Any) -> State:
    seen = View(seat=None, hand=(), drawn=(None,) * len(drawn), legal_moves=(), **public)
    return _state_behind(seen, hands, stock, drawn, bytes.fromhex(key))


def _state_behind(
    seen: View, hands: Sequence[_Cards], stock: _Cards, drawn: _Cards, key: bytes
) -> State:
    try:
        state = restore(seen, Secrets(hands, stock, drawn, key))
    except PositionError as error:
        field, _, message = error.faults[0].partition(": ")
        raise FieldError("; ".join([message, *error.faults[1:5]]), field) from None
    derived = attributes(view(state, seen.seat))
    for name in ("hand_sizes", *derived):  # wrong sizes would make other fields look wrong
        if getattr(seen, name) != derived[name]:
            raise FieldError("it disagrees with the rest of the table", name)
    return state


def _view(**fields: Any) -> View:
    """A view is sound if some way to lay out the cards that it hides makes a sound state."""
    seen = View(**fields)
    _check_seats(seen)
    hands, stock = _possible_cards(seen)
    drawn = tuple(card for card in seen.drawn if card)
    if seen.turn is not None and seen.turn != seen.seat:
        drawn = hands[seen.turn][: len(seen.drawn)]
    _state_behind(seen, hands, stock, drawn, bytes(KEY_SIZE))
    return seen


def _check_seats(seen: View) -> None:
    if seen.players not in seen.variant.players:
        raise FieldError(f"the game is not for {seen.players} players", "scores")
    if len(seen.hand_sizes) != seen.players:
        raise FieldError("there must be one for each score", "hand_sizes")
    for name, seat in (("seat", seen.seat), ("turn", seen.turn)):
        if seat is not None and seat >= seen.players:
            raise FieldError(f"seat {seat} does not exist", name)


def _possible_cards(seen: View) -> tuple[list[_Cards], _Cards]:
    """Hands and a stock of the sizes that the view gives."""
    shown = {} if seen.seat is None else {seen.seat: seen.hand}
    if seen.last_round and seen.last_round.number == seen.round:
        tallies = seen.last_round.tallies
        scored = {tally.seat: tally.cards for tally in tallies}
        shown = {s: scored.get(s, ()) if n else () for s, n in enumerate(seen.hand_sizes)} | shown
    unseen = Counter(seen.variant.rules.deck(seen.players))
    for cards in (seen.discard, *shown.values()):
        unseen -= Counter(cards)
    rest = promised_first(tuple(unseen.elements()), seen)
    for seat in sorted(range(seen.players), key=lambda seat: seat != seen.turn):
        if seat not in shown:
            size = seen.hand_sizes[seat]
            shown[seat], rest = rest[:size], rest[size:]
    return [shown[seat] for seat in range(seen.players)], rest


VIEW = Object("View", {**fields_of(View, "variant"), "variant": BRIEF_VARIANT}, _view)

STATE = Object(
    "State",
    {
        **fields_of(View, "variant", "seat", "hand", "drawn", "legal_moves"),
        "hands": shape_of(tuple[_Cards, ...]),
        "stock": shape_of(_Cards),
        "drawn": shape_of(_Cards),
        "key": Hex(2 * KEY_SIZE),
        "variant": VARIANT,
    },
    _state,
    _state_parts,
)
