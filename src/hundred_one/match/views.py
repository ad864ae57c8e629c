"""What one seat, or a spectator, may know."""

from collections.abc import Sequence
from itertools import starmap
from typing import NamedTuple

from attrs import frozen

from hundred_one.match.arguments import check_seat
from hundred_one.match.state import State
from hundred_one.model.bits import cards_in_hand, cards_in_pile
from hundred_one.model.cards import Card, Rank, Suit
from hundred_one.model.facts import Demand, Exit, OwedTurn, Phase, RoundResult, WaitingPenalty
from hundred_one.model.moves import Move, unpack_moves
from hundred_one.rules import Direction, Variant

KEY_SIZE = 32


@frozen(kw_only=True, slots=False)
class View:
    """All that one seat may know of a state, and nothing else.

    Fields that ``State`` also has mean the same here.
    """

    variant: Variant
    seat: int | None
    """Whose view this is; ``None`` for a spectator."""
    hand: tuple[Card, ...]
    """The seat's own cards, sorted."""
    drawn: tuple[Card | None, ...]
    """What the player to move has drawn this turn since their last card; ``None`` if hidden."""
    legal_moves: tuple[Move, ...]
    """Empty unless this seat is to move."""

    revision: int
    round: int
    phase: Phase
    turn: int | None
    dealer: int
    direction: Direction
    hand_sizes: tuple[int, ...]
    stock_size: int
    discard: tuple[Card, ...]
    demand: Demand | None
    """The called suit or rank."""
    penalty: WaitingPenalty | None
    owed: tuple[OwedTurn, ...]
    """The turns that players are yet to miss."""
    passed: tuple[int, ...]
    """The seats that have passed with nothing to draw since the last card."""
    run: tuple[Card, ...]
    """The cards that the player to move has laid with a promise to go on."""
    streak: int
    """How many cards of one rank were laid in a row, in games where that matters."""
    announced: bool
    """Whether the player to move has announced."""
    refills: int
    """How often the stock was refilled in this round."""
    multiplier: int
    exits: tuple[Exit, ...]
    """Who has gone out, while the others play on."""
    last_move: Move | None
    """The move that made this revision, if one did."""
    last_seat: int | None
    """Who made it."""

    scores: tuple[int, ...]
    losers: tuple[int, ...]
    winners: tuple[int, ...]
    last_round: RoundResult | None

    @property
    def players(self) -> int:
        """The number of seats."""
        return len(self.scores)

    @property
    def top(self) -> Card | None:
        """The top card of the pile, once there is one."""
        return self.discard[-1] if self.discard else None

    @property
    def called_suit(self) -> Suit | None:
        """The suit that the next card must have, if one is called."""
        return self.demand.suit if self.demand else None

    @property
    def called_rank(self) -> Rank | None:
        """The rank that the next card must have, if one is called."""
        return self.demand.rank if self.demand else None

    @property
    def is_over(self) -> bool:
        """Whether the match has a result."""
        return self.phase is Phase.OVER


class Secrets(NamedTuple):
    """All that a spectator's view leaves out of a state."""

    hands: Sequence[Sequence[Card]]
    stock: Sequence[Card]
    drawn: Sequence[Card]
    key: bytes


def secrets_of(state: State) -> Secrets:
    """What to store beside a spectator's view, to get the state back."""
    return Secrets(state.hands, state.stock, cards_in_pile(state._drawn), state._match.key)


def view(state: State, seat: int | None) -> View:
    """What ``seat`` may know of ``state``. Pass ``None`` for a spectator, who sees no hand."""
    table = state._table
    match, turn = table.match, state.turn
    if seat is not None:
        check_seat(seat, len(table.hands))
    is_to_move = seat is not None and seat == turn
    seen = object.__new__(View)  # a frozen __init__ would cost more than all the rest
    vars(seen).update(
        variant=match.variant,
        seat=seat,
        hand=() if seat is None else cards_in_hand(table.hands[seat]),
        drawn=cards_in_pile(table.drawn) if is_to_move else (None,) * len(table.drawn),
        legal_moves=unpack_moves(table.legal) if is_to_move else (),
        revision=table.revision,
        round=match.round,
        phase=table.phase,
        turn=turn,
        dealer=match.dealer,
        direction=table.seating.direction,
        hand_sizes=tuple(map(int.bit_count, table.hands)),
        stock_size=len(table.stock),
        discard=cards_in_pile(table.pile),
        demand=table.demand,
        penalty=table.penalty,
        owed=tuple(starmap(OwedTurn, table.owed)),
        passed=table.passed,
        run=cards_in_pile(table.run),
        streak=table.streak,
        announced=table.announced,
        refills=table.refills,
        multiplier=table.multiplier,
        exits=match.exits,
        last_move=table.last_move,
        last_seat=table.last_seat,
        scores=match.scores,
        losers=match.losers,
        winners=match.winners,
        last_round=match.last_round,
    )
    return seen
