"""The engine's working copy of a state.

A move copies a ``State`` into a ``Table``, changes the table, and freezes it into the next state.
Cards are packed as ``cards.bits`` describes.
"""

from typing import NamedTuple

from hundred_one.engine.seating import Seating, seating
from hundred_one.match.events import Event
from hundred_one.model.cards import Card
from hundred_one.model.facts import Demand, Exit, Phase, RoundResult, WaitingPenalty
from hundred_one.model.moves import Move
from hundred_one.model.tables import CardTable, Tables
from hundred_one.rules import Origin, Variant

# Plain names, because looking a member up on its enum is slow enough to measure.
LEAD, PLAY, DRAWN, COVER, CALL, ANSWER, GO_ON, MAY_END, BETWEEN_ROUNDS, OVER = Phase


class Match(NamedTuple):
    """What changes only when a round starts or ends, or a player drops out of it."""

    variant: Variant
    key: bytes
    round: int
    dealer: int
    scores: tuple[int, ...]
    losers: tuple[int, ...] = ()
    winners: tuple[int, ...] = ()
    exits: tuple[Exit, ...] = ()
    last_round: RoundResult | None = None

    @property
    def playing(self) -> tuple[int, ...]:
        """The seats still in the match."""
        return tuple([seat for seat in range(len(self.scores)) if seat not in self.losers])


class Layout:
    """The slots of both tables and states, so that freezing a table only changes its class."""

    __slots__ = tuple(
        f"_{name}"
        for name in """match tables seating hands stock pile turn phase fits legal demand penalty
        owed drawn passed run streak announced refills multiplier revision last_move last_seat
        log""".split()  # noqa: SIM905
    )


class Table(Layout):
    """Everything about a match at one moment."""

    __slots__ = ()

    match: Match
    tables: Tables
    seating: Seating
    hands: list[int]
    stock: bytes
    pile: bytes
    turn: int
    phase: Phase
    fits: int  # the cards that may go on the pile
    legal: int  # the legal moves
    demand: Demand | None
    penalty: WaitingPenalty | None
    owed: tuple[tuple[int, Card], ...]  # turns to miss: whose, and for which card
    drawn: bytes  # by the player to move, since their last card
    passed: tuple[int, ...]  # with nothing to draw, since the last card
    run: bytes  # laid with a promise to go on
    streak: int  # cards of one rank in a row, where the rules ask
    announced: bool
    refills: int
    multiplier: int
    revision: int
    last_move: Move | None
    last_seat: int | None
    log: list[Event] | None  # only while `step` is listening

    @staticmethod
    def empty(match: Match) -> "Table":
        """A table with no cards on it, for the match's dealer to deal."""
        table = Table()  # it has no __init__, which every move would pay for
        table.match, table.tables = match, match.variant._tables
        table.hands, table.stock, table.pile = [0] * len(match.scores), b"", b""
        table.turn, table.phase = match.dealer, BETWEEN_ROUNDS
        table.fits = table.legal = table.revision = 0
        table.last_move = table.last_seat = table.log = None
        table.clear_round()
        return table

    def clear_round(self) -> None:
        """Forget all that belongs to one round, but for the cards."""
        match = self.match
        self.seating = seating(match.playing, len(match.scores), self.tables.rules.direction)
        self.demand = self.penalty = None
        self.owed = self.passed = ()
        self.drawn = self.run = b""
        self.streak = self.refills = 0
        self.announced = False
        self.multiplier = 1

    @property
    def top(self) -> CardTable:
        """The top card's entry in the tables."""
        return self.tables.cards[self.pile[-1]]

    @property
    def in_round(self) -> bool:
        """Whether cards are being played."""
        return self.phase is not BETWEEN_ROUNDS and self.phase is not OVER

    def origin(self, aspect: str, card: Card | None = None) -> Origin | None:
        """The line behind a rule, as ``Variant.origin`` finds it."""
        return self.match.variant.origin(aspect, card)


# A state keeps the slots private. A table has them under plain names.
for _slot in Layout.__slots__:
    setattr(Table, _slot.removeprefix("_"), vars(Layout)[_slot])
