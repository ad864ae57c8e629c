"""The calls that play a match."""

from collections import Counter
from functools import cache
from typing import TYPE_CHECKING

from attrs import evolve

from hundred_one.engine import chance
from hundred_one.engine.actions import ACTIONS
from hundred_one.engine.dealing import deal_round
from hundred_one.engine.leaving import remove_player
from hundred_one.engine.refusals import find_refusal
from hundred_one.engine.table import Match, Table
from hundred_one.errors import AmbiguousNotationError, IllegalMoveError, SetupError
from hundred_one.match.arguments import check_players, check_seat, check_seed
from hundred_one.match.events import Event
from hundred_one.match.state import State, state_of
from hundred_one.match.views import View
from hundred_one.model.cards import Card
from hundred_one.model.move_notation import parse_move
from hundred_one.model.moves import (
    HALF,
    HIGH_LISTS,
    LOW_BITS,
    LOW_LISTS,
    MOVE_BY_TEXT,
    Move,
    MoveKind,
    unpack_moves,
)
from hundred_one.model.refusals import Refusal
from hundred_one.rules import Variant

if TYPE_CHECKING:
    from hundred_one.words import Words


def new_game(
    variant: Variant, players: int, seed: int | None = None, *, dealer: int | None = None
) -> State:
    """Deal the first round. Without a seed it is unguessable; without a dealer, lots are drawn.

    >>> import hundred_one as h
    >>> state = h.new_game(h.load_variant("classic"), players=3, seed=7, dealer=0)
    >>> state.turn, [len(hand) for hand in state.hands]
    (1, [3, 4, 3])
    """
    check_players(variant, players)
    key = chance.key_from(check_seed(seed))
    if dealer is None:
        dealer = chance.draw_lot(tuple(range(players)), key, 1)
    check_seat(dealer, players, "dealer")
    table = Table.empty(Match(variant, key, 0, dealer, (0,) * players))
    deal_round(table)
    return state_of(table)


def opening_events(state: State) -> tuple[Event, ...]:
    """The events of the first deal, for a state from ``new_game``; for any other, none."""
    match = state._match
    table = Table.empty(Match(match.variant, match.key, 0, match.dealer, (0,) * state.players))
    table.revision, table.log = state.revision, []
    deal_round(table)
    first, events = _publish(table)
    return events if first == state else ()


def legal_moves(state: State) -> tuple[Move, ...]:
    """The moves of the player to move, in a fixed order. Empty only when the match is over."""
    legal = state._legal
    try:
        return LOW_LISTS[legal & LOW_BITS] + HIGH_LISTS[legal >> HALF]
    except KeyError:
        return unpack_moves(legal)


def apply(state: State, move: Move | Card | str) -> State:
    """The state after a move. Raises ``IllegalMoveError`` unless the move is legal.

    >>> import hundred_one as h
    >>> state = h.position(h.load_variant("classic"), hands=["7S QH", "6C 9D"], discard="8S")
    >>> [len(hand) for hand in h.apply(state, "7S").hands]
    [1, 4]
    """
    if type(move) is not Move or not state._legal & move._bit:
        move = _allowed(state._table, move)
    table = state._successor(move)
    ACTIONS[move.kind](table, move)
    table.__class__ = State  # type: ignore[assignment]  # `state_of`, without the call
    return table  # type: ignore[return-value]


def step(
    state: State, move: Move | Card | str, *, seat: int | None = None, revision: int | None = None
) -> tuple[State, tuple[Event, ...]]:
    """Like ``apply``, and also tell all that happened.

    Give ``seat`` to refuse a move out of turn, and ``revision`` to refuse a stale or doubled one.
    """
    move = _allowed(state._table, move, seat, revision)
    table = state._successor(move)
    table.log = []
    ACTIONS[move.kind](table, move)
    return _publish(table)


def why_not(
    state: State, move: Move | Card | str, *, seat: int | None = None, revision: int | None = None
) -> Refusal | None:
    """The refusal that ``step`` would raise, or ``None`` if the move is allowed."""
    table = state._table
    return _refusal(table, _read(table, move), seat, revision)


def leave(state: State, seat: int) -> tuple[State, tuple[Event, ...]]:
    """Take a player out of the match, in any phase. For one who is already out, do nothing."""
    check_seat(seat, state.players)
    if state.is_over or seat in state.losers:
        return state, ()
    table = state._unmoved()
    table.log = []
    remove_player(table, seat)
    return _publish(table)


def default_move(view: View) -> Move:
    """A legal move for a player who has run out of time: the least that the rules allow."""
    if not isinstance(view, View) or not view.legal_moves:
        raise SetupError("default_move needs the view of the player who is to move")
    held = Counter(face for card in view.hand for face in (card.suit, card.rank) if face)

    def reluctance(move: Move) -> tuple[int, int]:
        called = move.suit or move.rank
        return _LEAST_FIRST.index(move.kind), -held[called] if called else move.goes_on

    return min(view.legal_moves, key=reluctance)


_LEAST_FIRST = [
    MoveKind(kind) for kind in ("deal", "pass", "draw", "announce", "call", "play", "end round")
]


def _publish(table: Table) -> tuple[State, tuple[Event, ...]]:
    events, table.log = tuple(table.log or ()), None
    return state_of(table), events


def _allowed(
    table: Table, move: Move | Card | str, seat: int | None = None, revision: int | None = None
) -> Move:
    move = _read(table, move)
    refusal = _refusal(table, move, seat, revision)
    if refusal is not None:
        raise IllegalMoveError(refusal)
    return move


def _read(table: Table, move: Move | Card | str) -> Move:
    if isinstance(move, Move):
        return move
    try:
        return parse_move(str(move) if isinstance(move, Card) else move)
    except AmbiguousNotationError as error:
        # The top card says whether a suit or a rank is being called. A card is never guessed.
        readings = (MOVE_BY_TEXT.get(text) for text in error.readings)
        calls = [m for m in readings if m and m.kind is MoveKind.CALL and table.legal & m._bit]
        if len(calls) == 1:
            return calls[0]
        raise


def _refusal(table: Table, move: Move, seat: int | None, revision: int | None) -> Refusal | None:
    if seat is not None:
        check_seat(seat, len(table.hands))
    if revision is not None and type(revision) is not int:
        raise SetupError(f"revision must be a whole number, not {revision!r:.40}")
    refusal = find_refusal(table, move, seat, revision)
    return refusal and evolve(refusal, message=_english().refusal(refusal))


@cache
def _english() -> "Words":
    from hundred_one.words import Words

    return Words("en")
