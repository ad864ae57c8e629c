"""The settings that choose between fixed phrases.

A new one takes a field of ``Rules``, a line in the grammar's ``choice``, and an entry here.
"""

from collections.abc import Mapping

from attrs import frozen

from hundred_one.rules import Dealer, Direction, NothingToDraw, Opening, Refill


@frozen
class Choice:
    """A field of ``Rules``, and the value that each phrase gives it."""

    field: str
    meanings: Mapping[str, object]

    def phrase_for(self, value: object) -> str:
        """How a rule file says this value."""
        return next(phrase for phrase, meaning in self.meanings.items() if meaning == value)


CHOICES = {
    "dealer": Choice(
        "dealer", {"rotates": Dealer.ROTATES, "by lot": Dealer.BY_LOT, "winner": Dealer.WINNER}
    ),
    "direction": Choice("direction", {"left": Direction.LEFT, "right": Direction.RIGHT}),
    "opening": Choice(
        "opening",
        {
            "left of dealer leads": Opening.LEFT_LEADS,
            "right of dealer leads": Opening.RIGHT_LEADS,
            "dealer leads": Opening.DEALER_LEADS,
            "winner leads": Opening.WINNER_LEADS,
            "turn up": Opening.TURN_UP,
        },
    ),
    "opener": Choice("extra_card", {"gets an extra card": True, "gets no extra card": False}),
    "opening card": Choice("opening_acts", {"acts": True, "does nothing": False}),
    "drawing": Choice("draw_by_choice", {"always allowed": True, "only when stuck": False}),
    "stock": Choice(
        "stock",
        {"turn over": Refill.TURN_OVER, "shuffle": Refill.SHUFFLE, "never refilled": Refill.NEVER},
    ),
    "nothing to draw": Choice(
        "nothing_to_draw",
        {
            "play if able": NothingToDraw.PLAY_IF_ABLE,
            "may pass": NothingToDraw.MAY_PASS,
            "round ends": NothingToDraw.ROUND_ENDS,
        },
    ),
    "reverse for two": Choice("reverse_skips", {"does nothing": False, "skips": True}),
    "last card": Choice("last_card_acts", {"acts": True, "does nothing": False}),
    "last cover card": Choice("out_on_cover", {"must be covered": False, "goes out": True}),
    "round ends": Choice("play_on", {"when one is out": False, "when one is left": True}),
    "blocked round": Choice("blocked_hands_count", {"hands count": True, "nobody scores": False}),
    "scoring": Choice("winner_collects", {"own hand": False, "winner collects": True}),
    "winner": Choice("survivors_win", {"best total": False, "all survivors": True}),
    "tie": Choice("ties_play_on", {"shared": False, "play on": True}),
}
