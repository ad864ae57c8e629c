"""Putting the table in a phase, with the legal moves of the player to move."""

from hundred_one.engine import legal
from hundred_one.engine.primitives import inlined
from hundred_one.engine.table import Table
from hundred_one.engine.values import (
    ANSWER,
    BETWEEN_ROUNDS,
    CALL,
    COVER,
    DEAL,
    DRAW,
    DRAWN,
    END_ROUND,
    FIRST_CALL,
    GO_ON,
    LEAD,
    MAY_END,
    PASS,
    PLAY,
)
from hundred_one.model.facts import Phase

_EITHER = DRAW | PASS


@inlined
def offer_turn(table: Table) -> None:
    """Play a fitting card, or draw."""
    table.phase = PLAY
    table.plays = legal.following(table, table.hands[table.turn])
    table.others = legal.instead_of_playing(table, _EITHER, table.plays)
    if table.game.several or table.game.announces:
        _add_ways_to_play(table)


@inlined
def offer_after_draw(table: Table) -> None:
    """Play what the draw rule lets one play, or else draw on or pass."""
    table.phase = DRAWN
    table.plays = legal.after_drawing(table, table.hands[table.turn])
    table.others = legal.once_drawn(table, _EITHER, table.plays)
    if table.game.several or table.game.announces:
        _add_ways_to_play(table)


def offer(table: Table, phase: Phase) -> None:
    """The moves of any phase."""
    if phase is PLAY:
        offer_turn(table)
        return
    if phase is DRAWN:
        offer_after_draw(table)
        return
    hand, cards, others = table.hands[table.turn], 0, 0
    if phase is CALL:
        others = table.decisions[0].calls << FIRST_CALL
    elif phase is COVER:
        cards = legal.following(table, hand)
        others = legal.instead_of_covering(table, _EITHER, cards)
    elif phase is ANSWER:
        cards = legal.answering(table, hand)
        others = legal.instead_of_answering(table, _EITHER)
    elif phase is GO_ON:
        cards = legal.adding(table, hand)
    elif phase is LEAD:
        cards = legal.leading(table, hand)
    elif phase is MAY_END:
        others = END_ROUND | PASS
    elif phase is BETWEEN_ROUNDS:
        others = DEAL
    table.phase, table.plays, table.others = phase, cards, others
    if table.game.several or table.game.announces:
        _add_ways_to_play(table)


def _add_ways_to_play(table: Table) -> None:
    """The cards that may be played may also be announced, or laid with a promise to go on."""
    cards = table.plays
    if table.game.several:
        table.sets = legal.going_on(table, cards)
        table.plays = legal.stopping(table, cards)
    if table.game.announces:
        announcing = legal.announcing(table, cards)
        table.others |= announcing
