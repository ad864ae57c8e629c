"""The immutable state of a match."""

from typing import Any, cast

from attrs import field, frozen

from hundred_one.engine.seating import Seating
from hundred_one.engine.table import OVER, Layout, Match, Table
from hundred_one.model.bits import cards_in_hand, cards_in_pile
from hundred_one.model.cards import Card, Rank, Suit
from hundred_one.model.facts import Demand, Phase, RoundResult, WaitingPenalty
from hundred_one.model.moves import Move
from hundred_one.model.tables import Tables
from hundred_one.rules import Direction, Variant


@frozen(init=False, repr=False, weakref_slot=False)
class State(Layout):
    """A match at one moment: equal by value, hashable, picklable, and safe to share.

    It holds every secret. Send players a ``view`` of it, never the state itself.
    """

    # `Table` says what these are. Those left out of equality follow from the rest.
    _match: Match
    _tables: Tables = field(eq=False)
    _seating: Seating
    _hands: list[int] = field(eq=tuple)
    _stock: bytes
    _pile: bytes
    _turn: int
    _phase: Phase
    _fits: int = field(eq=False)
    _legal: int = field(eq=False)
    _demand: Demand | None
    _penalty: WaitingPenalty | None
    _owed: tuple[tuple[int, Card], ...]
    _drawn: bytes
    _passed: tuple[int, ...]
    _run: bytes
    _streak: int
    _announced: bool
    _refills: int
    _multiplier: int
    _revision: int
    _last_move: Move | None
    _last_seat: int | None

    @property
    def variant(self) -> Variant:
        """The rules being played."""
        return self._match.variant

    @property
    def players(self) -> int:
        """The number of seats. Seats never renumber."""
        return len(self._hands)

    @property
    def turn(self) -> int | None:
        """The seat to move, from 0; ``None`` when the match is over."""
        return None if self._phase is OVER else self._turn

    @property
    def dealer(self) -> int:
        """The seat that dealt the cards on the table."""
        return self._match.dealer

    @property
    def round(self) -> int:
        """The number of the round on the table, from 1."""
        return self._match.round

    @property
    def phase(self) -> Phase:
        """What the player to move is deciding."""
        return self._phase

    @property
    def direction(self) -> Direction:
        """Which way play runs."""
        return self._seating.direction

    @property
    def hands(self) -> tuple[tuple[Card, ...], ...]:
        """Each seat's cards, sorted."""
        return tuple(map(cards_in_hand, self._hands))

    @property
    def stock(self) -> tuple[Card, ...]:
        """The face-down cards, next draw first."""
        return cards_in_pile(self._stock)

    @property
    def discard(self) -> tuple[Card, ...]:
        """The pile, top card last."""
        return cards_in_pile(self._pile)

    @property
    def called_suit(self) -> Suit | None:
        """The suit that the next card must have, if one is called."""
        return self._demand.suit if self._demand else None

    @property
    def called_rank(self) -> Rank | None:
        """The rank that the next card must have, if one is called."""
        return self._demand.rank if self._demand else None

    @property
    def penalty(self) -> WaitingPenalty | None:
        """The penalty that waits for an answer, if there is one."""
        return self._penalty

    @property
    def scores(self) -> tuple[int, ...]:
        """Each seat's total."""
        return self._match.scores

    @property
    def revision(self) -> int:
        """A number that rises with every change, an undo included."""
        return self._revision

    @property
    def is_over(self) -> bool:
        """Whether the match has a result."""
        return self._phase is OVER

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats that won; empty until the match is over."""
        return self._match.winners

    @property
    def losers(self) -> tuple[int, ...]:
        """The seats that have lost or left so far."""
        return self._match.losers

    @property
    def last_round(self) -> RoundResult | None:
        """The result of the last round that was scored."""
        return self._match.last_round

    def __repr__(self) -> str:
        return (
            f"<State of {self.variant.name!r}: round {self.round}, {self.phase}, "
            f"turn {self.turn}, scores {self.scores}>"
        )

    def __reduce__(self) -> tuple[Any, ...]:
        fields = {name: getattr(self, name) for name in Layout.__slots__ if name != "_tables"}
        return _unpickled, (fields,)

    def _successor(self, move: Move | None) -> Table:
        """A table to make a move on. Field by field is the fastest way to copy."""
        table = Table()
        table.revision = self._revision + 1
        table.last_move = move
        table.turn = table.last_seat = self._turn
        table.log = None
        table.hands = self._hands.copy()
        table.match = self._match
        table.tables = self._tables
        table.seating = self._seating
        table.stock = self._stock
        table.pile = self._pile
        table.phase = self._phase
        table.fits = self._fits
        table.demand = self._demand
        table.penalty = self._penalty
        table.owed = self._owed
        table.drawn = self._drawn
        table.passed = self._passed
        table.run = self._run
        table.streak = self._streak
        table.announced = self._announced
        table.refills = self._refills
        table.multiplier = self._multiplier
        return table

    def _unmoved(self) -> Table:
        """A table to make a change on that is nobody's move."""
        table = self._successor(None)
        table.last_seat, table.legal = None, self._legal
        return table

    @property
    def _table(self) -> Table:
        """This state as a table, to read."""
        table = self._successor(self._last_move)
        table.revision, table.last_seat, table.legal = self._revision, self._last_seat, self._legal
        return table


def state_of(table: Table) -> State:
    """Freeze a table where it stands. Building a second object would cost a tenth of a move."""
    state: Any = table
    state.__class__ = State
    return cast(State, state)


def _unpickled(fields: dict[str, object]) -> State:
    table = Table()
    for name, value in fields.items():
        setattr(table, name, value)
    table.tables = table.match.variant._tables
    return state_of(table)
