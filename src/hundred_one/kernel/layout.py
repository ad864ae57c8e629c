"""The kernel's two records: the rules as tables, and the table of a match.

Sets of cards and of seats are packed. A member of an enum is its place in the enum. A *line* is a
line of a rule file: its place in the variant's origins, from 1, or 0 for none.
"""

from typing import Annotated, Any

from hundred_one.engine.penalties import MOST_OWED
from hundred_one.kernel.coverage import MOST_LIMITS, MOST_LINES
from hundred_one.model.bits import WIDTH
from hundred_one.model.facts import Ending, Phase
from hundred_one.rules import (
    MAX_PLAYERS,
    AfterDraw,
    Comparison,
    Dealer,
    Fate,
    NothingToDraw,
    Opening,
    Refill,
    Target,
)
from hundred_one.tactics.choices import Choices
from hundred_one.tactics.dice import Dice
from hundred_one.tactics.guess import MOST_CARDS
from hundred_one.tactics.heuristic import Sight
from hundred_one.tactics.traits import Traits

LEAD, PLAY, DRAWN, COVER, CALL, ANSWER, GO_ON, MAY_END, BETWEEN_ROUNDS, OVER = range(len(Phase))
OUT, BLOCKED, STOPPED = range(len(Ending))
NEXT, PREVIOUS, OTHERS = range(len(Target))
EXACTLY, ABOVE, BELOW = range(len(Comparison))
ELIMINATED, LOSES, WINS, ENDS_MATCH = range(len(Fate))
ROTATES, BY_LOT, WINNER = range(len(Dealer))
LEFT_LEADS, RIGHT_LEADS, DEALER_LEADS, WINNER_LEADS, TURN_UP = range(len(Opening))
MAY_PLAY_IT, MUST_PLAY_IT, MAY_PLAY_ANY, MAY_NOT_PLAY = range(len(AfterDraw))
TURN_OVER, SHUFFLE, NEVER = range(len(Refill))
PLAY_IF_ABLE, MAY_PASS, ROUND_ENDS = range(len(NothingToDraw))
NONE = -1
"""No seat, card, limit or fate."""

PerSeat = Annotated[list[int], MAX_PLAYERS]
Pile = Annotated[list[int], MOST_CARDS, "int8"]


class CardLines:
    """The line behind each aspect of a card, named as for ``Variant.origin``."""

    draws: int
    skips: int
    answers: int
    wild: int
    goes_on: int
    anything_follows: int
    call: int
    cover: int
    reverse: int
    multiplier: int
    points: int
    points_alone: int
    points_one_rank: int
    out: int


class SettingLines:
    """The line behind each setting that an event can name."""

    deal: int
    dealer: int
    opening: int
    never_opens: int
    follow: int
    draw: int
    stock: int
    refill_multiplier: int
    nothing_to_draw: int
    several: int
    announce: int
    reverse_skips: int
    may_end_round: int
    blocked_hands_count: int
    rounds: int


class PenaltyRow:
    """A ``Penalty``."""

    target: int
    cards: int
    turns: int


class CardRow:
    """A ``CardTable``."""

    is_quiet: bool
    wild: bool
    reverse: bool
    keeps_turn: bool
    must_be_covered: bool
    can_be_answered: bool
    call_lasts_a_lap: bool
    has_points_alone: bool
    has_points_one_rank: bool
    matches: int
    barred: int
    followers: int
    recallers: int
    companions: int
    goes_on: int
    same_rank: int
    answers: int
    stacked_by: int
    sent_back_by: int
    cancelled_by: int
    calls: int
    """The calls that it allows, as in ``Choices.others``."""
    call_turns: int
    multiplier: int
    penalty_count: int
    penalties: Annotated[list[PenaltyRow], len(Target)]
    points: int
    points_alone: int
    points_one_rank: int
    out_score: int
    run_score: int
    """What it adds when it is laid earlier in the last play."""
    out_times: int
    lines: CardLines


class LimitRow:
    """A ``Limit``."""

    comparison: int
    total: int
    resets: bool
    becomes: int
    fate: int
    line: int


class RuleTables:
    """``Rules`` and its ``Tables``, for one number of players."""

    players: int
    deck_size: int
    deck: Pile
    cards: Annotated[list[CardRow], WIDTH]
    deal: Annotated[list[int], MAX_PLAYERS + 1]
    """By the number of players in the round."""
    dealer: int
    runs_left: bool
    opening: int
    extra_card: bool
    opening_acts: bool
    never_opens: int
    draw_limit: int
    """0 for ``until it fits``."""
    after_draw: int
    draw_by_choice: bool
    stock: int
    refill_multiplier: int
    nothing_to_draw: int
    shapes_plays: bool
    tracks_plays: bool
    never_last: int
    several: int
    several_only_to_go_out: bool
    announce: int
    reverse_skips: bool
    last_card_acts: bool
    out_on_cover: bool
    row_length: int
    row_cards: int
    play_on: bool
    blocked_hands_count: bool
    winner_collects: bool
    limit_count: int
    limits: Annotated[list[LimitRow], MOST_LIMITS]
    rounds: int
    """0 for unlimited."""
    is_single_round: bool
    survivors_win: bool
    ties_play_on: bool
    lines: SettingLines
    traits: Traits


class Waiting:
    """A ``WaitingPenalty``. With none, ``seat`` is ``NONE``."""

    seat: int
    sender: int
    card: int
    cards: int
    turns: int


class Table:
    """The engine's ``Table``, changed in place."""

    turn: int
    phase: int
    legal: Choices
    fits: int
    top: int
    seats: int
    """Who holds cards in this round."""
    runs_left: bool
    hands: PerSeat
    """The cards that each seat holds at least once."""
    sizes: PerSeat
    copies: Annotated[Any, (MAX_PLAYERS, WIDTH), "int8"]
    stock: Annotated[list[int], 2 * MOST_CARDS, "int8"]
    """From ``stock_start`` to ``stock_end``, with room for burying every card."""
    stock_start: int
    stock_end: int
    pile: Pile
    pile_size: int

    caller: int
    """The card whose call stands, or ``NONE``."""
    called: int
    call_turns: int
    """0 until a card is played."""
    penalty: Waiting
    owed: PerSeat
    """How many turns each seat is to miss."""
    debts: int
    debtors: Annotated[list[int], MOST_OWED, "int8"]
    causes: Annotated[list[int], MOST_OWED, "uint8"]
    """For each of the ``debts`` turns to be missed, in order: whose it is, and by which line."""
    drawn: int
    last_drawn: int
    passed: int
    run_score: int
    streak: int
    announced: bool
    refills: int
    multiplier: int

    key: Annotated[list[int], 4]
    round: int
    dealer: int
    playing: int
    """Who is still in the match."""
    winners: int
    scores: PerSeat
    gone_out: int
    first_out: int
    """Who won this round or, until the next is dealt, the last one; else ``NONE``."""
    bonuses: PerSeat
    times: int
    points: PerSeat
    reached: PerSeat
    limits_met: PerSeat
    measures: PerSeat
    """Working space for ranking the seats."""

    fired: Annotated[list[int], MOST_LINES + 1, "int32"]
    """For each line, how many of the engine's events would have named it."""
    laid: Annotated[list[int], WIDTH, "int32"]
    counted: Annotated[list[int], MOST_LINES + 1, "int32"]
    reckoned: Annotated[list[int], MOST_LIMITS, "int32"]
    """With ``laid`` and ``counted``, the tallies that ``Matches`` describes."""

    bots: PerSeat
    sight: Sight
    dice: Annotated[list[Dice], MAX_PLAYERS]
