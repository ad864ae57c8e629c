"""A bundled bot in every seat."""

from enum import StrEnum
from typing import Annotated

from attrs import define

from hundred_one.engine.hands import hand_size
from hundred_one.engine.primitives import MOST_CARDS, inlined, members
from hundred_one.engine.selfplay.choices import (
    Choices,
    count_moves,
    greedy_move,
    nth_move,
    random_move,
)
from hundred_one.engine.selfplay.dice import Dice
from hundred_one.engine.selfplay.heuristic import Sight, heuristic_move
from hundred_one.engine.selfplay.traits import Traits
from hundred_one.engine.table import Table
from hundred_one.model.bounds import MAX_PLAYERS


class Policy(StrEnum):
    """A bot that decides at a glance, under its public name."""

    RANDOM = "random"
    GREEDY = "greedy"
    HEURISTIC = "heuristic"


@define
class Players:
    """How each seat chooses, and its own chance."""

    traits: Traits
    policies: Annotated[tuple[Policy, ...], MAX_PLAYERS]
    dice: Annotated[list[Dice], MAX_PLAYERS]


@inlined
def chosen_move(table: Table, players: Players) -> int:
    """What the bot that is to move chooses. A forced move rolls no dice."""
    legal = Choices(table.plays, table.sets, table.others, table.game.cards)
    if count_moves(legal) == 1:
        return nth_move(legal, 0)
    policy, dice = players.policies[table.turn], players.dice[table.turn]
    if policy is Policy.RANDOM:
        return random_move(legal, dice)
    if policy is Policy.GREEDY:
        return greedy_move(legal, dice)
    return heuristic_move(legal, _sight(table), players.traits, dice)


def _sight(table: Table) -> Sight:
    rivals, fewest = table.seats & ~(1 << table.turn), MOST_CARDS
    for rival in members(rivals):
        fewest = min(fewest, hand_size(table, rival))
    return Sight(table.hands[table.turn], rivals.bit_count(), fewest)
