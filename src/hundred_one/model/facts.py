"""The public facts of a match in progress, shared by states, views and events."""

from enum import StrEnum

from attrs import frozen

from hundred_one.model.cards import Card, Rank, Suit


class Phase(StrEnum):
    """What the player to move is deciding."""

    LEAD = "lead"
    """The round's first card."""
    PLAY = "play"
    """A normal turn: play or draw."""
    DRAWN = "drawn"
    """What to do after drawing."""
    COVER = "cover"
    """How to cover the card just played."""
    CALL = "call"
    """Which suit or rank to call."""
    ANSWER = "answer"
    """Whether to answer a penalty or take it."""
    GO_ON = "go_on"
    """Which card of the same rank to add."""
    MAY_END = "may_end"
    """Whether to end the round."""
    BETWEEN_ROUNDS = "between_rounds"
    """The round is scored, and the next dealer is to deal."""
    OVER = "over"
    """Nothing: the match is over."""


@frozen
class Demand:
    """A called suit or rank."""

    card: Card
    """The card that made the call."""
    suit: Suit | None
    rank: Rank | None
    turns: int | None
    """Turns that it still binds, this one included; ``None`` until a card is played."""


@frozen
class WaitingPenalty:
    """A penalty that its victim may answer."""

    seat: int
    sender: int
    card: Card
    """The card whose rule says what answers it."""
    cards: int
    turns: int


@frozen
class OwedTurn:
    """A turn that a player is to miss, and the card that caused it."""

    seat: int
    card: Card


@frozen
class Exit:
    """A player who has gone out in this round, with what the last play earned."""

    seat: int
    score: int
    times: int


class Ending(StrEnum):
    """Why a round ended."""

    OUT = "out"
    """A player went out, or only one was left holding cards."""
    BLOCKED = "blocked"
    """Nobody could play or draw."""
    STOPPED = "stopped"
    """A player chose to end it."""


@frozen
class Tally:
    """One player's line on the score sheet."""

    seat: int
    cards: tuple[Card, ...]
    """The hand as it ended."""
    points: tuple[int, ...]
    """What each of those cards counted."""
    bonus: int
    """For going out."""
    gained: int
    """The change in the total, with multipliers."""
    reached: int
    """The total before limits applied."""
    total: int


@frozen
class RoundResult:
    """How a round ended and was scored."""

    number: int
    ending: Ending
    out: tuple[int, ...]
    """The seats that went out, in order. The first won the round."""
    multiplier: int
    """What the hands were multiplied by."""
    tallies: tuple[Tally, ...]
    """One for each player who was still in the match."""
