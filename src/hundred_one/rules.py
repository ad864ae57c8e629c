"""The resolved, frozen model of a game's rules: what a rule file means."""

from hundred_one.model.bounds import MAX_PLAYERS
from hundred_one.model.effects import (
    Answer,
    AnswerKind,
    Call,
    CardRule,
    Cover,
    Effects,
    GoingOut,
    Penalty,
    Points,
    Target,
)
from hundred_one.model.limits import Comparison, Fate, Limit
from hundred_one.model.settings import (
    AfterDraw,
    ByPlayers,
    Dealer,
    Direction,
    Draw,
    Follow,
    NothingToDraw,
    Opening,
    Refill,
    Rules,
    Several,
    Streak,
)
from hundred_one.model.variant import Origin, Variant

__all__ = [
    "MAX_PLAYERS",
    "AfterDraw",
    "Answer",
    "AnswerKind",
    "ByPlayers",
    "Call",
    "CardRule",
    "Comparison",
    "Cover",
    "Dealer",
    "Direction",
    "Draw",
    "Effects",
    "Fate",
    "Follow",
    "GoingOut",
    "Limit",
    "NothingToDraw",
    "Opening",
    "Origin",
    "Penalty",
    "Points",
    "Refill",
    "Rules",
    "Several",
    "Streak",
    "Target",
    "Variant",
]
