"""The parts of a rule: when it applies, what it does, and to whom."""

from enum import Enum, IntEnum, auto

from attrs import frozen


class Moment(IntEnum):
    """When a rule applies. A card's moments come in this order."""

    SHED = 0
    """A card has left a hand, whether or not it will act."""
    LAID = auto()
    """It acts, before any waiting penalty is answered."""
    STRIKE = auto()
    """Its penalties fall, unless it was laid only to turn another one aside."""
    PLAY_ENDS = auto()
    """It is the last card of a play, and its player is still in the round."""
    ASKS = auto()
    """It asks for the decisions that come before the turn ends."""
    GOING_OUT = auto()
    """Its player has gone out on it."""
    IN_LAST_PLAY = auto()
    """Its player has gone out, on a later card of the same play."""
    REFILL = auto()
    """The pile has become the stock. No card may move now, so that drawing comes to an end."""


class Who(Enum):
    """Whom an action falls on, in the current direction of play."""

    PLAYER = "player"
    NEXT = "next"
    PREVIOUS = "previous"
    OTHERS = "others"


@frozen
class Deed:
    """One thing that a card does, as a rule file declares it."""

    aspect: str
    """Its name in ``Variant.origins``."""
    moment: Moment
    verb: str
    """The function of ``engine.actions`` that carries it out."""
    who: Who = Who.PLAYER
    amount: int = 0
