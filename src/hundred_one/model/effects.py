"""What one card does, counts, and earns as the last card of a hand."""

from enum import StrEnum

from attrs import frozen

from hundred_one.model.actions import Deed, Moment
from hundred_one.model.cards import Card, Rank


class Target(StrEnum):
    """Whom a penalty hits, in the current direction of play."""

    NEXT = "next"
    PREVIOUS = "previous"
    OTHERS = "others"


@frozen
class Penalty:
    """``next draws 2, next skips``: cards to draw and turns to miss."""

    target: Target
    cards: int = 0
    turns: int = 0


class AnswerKind(StrEnum):
    """What an answering card does to a waiting penalty."""

    STACKED = "stacked"
    """It adds its own penalty, and the sum goes on."""
    PASSED_ON = "passed_on"
    """The penalty goes to the next player as it is."""
    SENT_BACK = "sent_back"
    """The penalty returns to its sender as it is."""
    CANCELLED = "cancelled"
    """The penalty is dropped, and the answering card acts as usual."""


@frozen
class Answer:
    """``stacked by matching 2 or 3``: cards that the victim of a penalty may play instead."""

    kind: AnswerKind
    cards: frozenset[Card]
    matching: bool = False
    """Only those that also follow the penalty card, as ``follow:`` defines it."""


@frozen
class Call:
    """``call suit``, ``call rank of 5..10 for a lap``. By default it lasts until a card is laid."""

    ranks: tuple[Rank, ...] = ()
    """The ranks to choose from, low to high. With none, a suit is called."""
    turns: int = 0
    """It binds for this many turns, whatever is played in them."""
    lap: bool = False
    """It binds for as many turns as there are players holding cards."""


class Cover(StrEnum):
    """How a card keeps its player on turn."""

    FORCED = "forced"
    """``must cover``"""
    SOFT = "soft"
    """``play again``"""


@frozen
class Effects:
    """All that an ``on`` rule says of a card. The default is a plain card."""

    penalties: tuple[Penalty, ...] = ()
    """At most one for each target, in the order of :class:`Target`."""
    answers: tuple[Answer, ...] = ()
    """Only beside a single penalty for the next or previous player. No card is in two of them."""
    wild: bool = False
    goes_on: frozenset[Card] = frozenset()
    """Cards that it may follow besides those it matches."""
    not_on: frozenset[Card] = frozenset()
    """Cards that it may never be laid on, whatever else allows it."""
    anything_follows: bool = False
    call: Call | None = None
    cover: Cover | None = None
    reverse: bool = False
    multiplier: int = 0
    """Added to the round's multiplier."""


@frozen
class Points:
    """What a card counts when it is left in a hand."""

    usual: int = 0
    alone: int | None = None
    """As the only card of the hand."""
    one_rank: int | None = None
    """In a hand that holds no other rank. ``alone`` comes first."""


@frozen
class GoingOut:
    """All that an ``out on`` rule says of a card."""

    forbidden: bool = False
    """It cannot be played as the last card of a hand."""
    score: int = 0
    """Added to the total of the player who goes out."""
    each: bool = False
    """``score`` also counts when the card is laid earlier in the same last play."""
    times: int = 1
    """Multiplies the hands that are counted."""


@frozen
class CardRule:
    """Everything that the rules say of one card of the deck."""

    card: Card
    effects: Effects = Effects()
    points: Points = Points()
    out: GoingOut = GoingOut()


def deeds_of(effects: Effects) -> list[Deed]:
    """The effects that are one action each, in the order that they act."""
    reverse = [Deed("reverse", Moment.LAID, "reverse")] * effects.reverse
    raised = Deed("multiplier", Moment.LAID, "raise_multiplier", amount=effects.multiplier)
    return reverse + [raised] * bool(effects.multiplier)
