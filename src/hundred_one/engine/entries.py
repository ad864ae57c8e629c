"""The ways into the engine. None of them changes a table that it is given.

The compiled module has a function of the same name for each. Call them through ``engine``, which
picks the form that runs.
"""

from typing import Annotated, Any

from hundred_one.engine.dealing import deal_round, shuffled_deck
from hundred_one.engine.hands import cards_of, hand_size
from hundred_one.engine.leaving import remove_player
from hundred_one.engine.log import note
from hundred_one.engine.moves import is_legal, make_move
from hundred_one.engine.objections import object_to
from hundred_one.engine.offers import offer
from hundred_one.engine.primitives import (
    NO_CARD,
    NO_LINE,
    NO_MOVE,
    NOBODY,
    BySeat,
    Cards,
    MoveNumbers,
    Thing,
    Things,
    members,
    native,
)
from hundred_one.engine.rules import ASKS, fire
from hundred_one.engine.seats import seat_players
from hundred_one.engine.selfplay.dice import Dice, offshoot
from hundred_one.engine.selfplay.guess import Guess, lay_out, mix
from hundred_one.engine.selfplay.players import Players, chosen_move
from hundred_one.engine.selfplay.prospects import prospects
from hundred_one.engine.table import Table
from hundred_one.engine.values import BETWEEN_ROUNDS, CALL, KIND, MAY_END, OVER, Note
from hundred_one.model.moves import MoveKind
from hundred_one.model.refusals import Reason

Log = tuple[Note, ...]

MOST_OUTCOMES = 2048
_MOST_ROUND_ENDS = 256
_PLAYOUT_MOVES_EACH = 75
"""A playout that has lasted this many moves for each seat is judged by the totals as they stand."""


@native
def built(cls: type[Any], first: object, second: object, third: object) -> Any:
    """A frozen object of three slots, which are in the order of their names, made quickly."""
    return cls(first, second, third)


# --- Changes. Unless `logs` is set, the log has only a refusal or the end of a round.


def after_move(before: Table, seat: int, move: int, logs: bool) -> tuple[Table, Log]:
    """Make a move for a seat; with ``NOBODY``, for the seat whose turn it is."""
    table = before.copy()
    table.is_logging = logs
    if move != NO_MOVE and (seat == NOBODY or seat == table.turn) and is_legal(table, move):
        make_move(table, move)
    else:
        table.is_logging = True
        note(table, KIND.REFUSED, NO_LINE, seat)
    log, table.log = table.log, ()
    return table, log


def after_first_deal(empty: Table, deck: Cards, logs: bool) -> tuple[Table, Log]:
    """Deal the first round, from this deck; or, given none, from the shuffled one."""
    table = empty.copy()
    table.is_logging = logs
    deal_round(table, deck if len(deck) > 0 else shuffled_deck(table))
    log, table.log = table.log, ()
    return table, log


def after_leaving(before: Table, seat: int) -> tuple[Table, Log]:
    """Take a player out of the match."""
    table = before.copy()
    table.is_logging = True
    table.revision += 1
    table.last_move, table.last_seat = NO_MOVE, NOBODY
    remove_player(table, seat)
    log, table.log = table.log, ()
    return table, log


def resumed(laid_out: Table) -> Table:
    """A table that was set out by hand, with its waiting decisions and its legal moves."""
    table = laid_out.copy()
    seat_players(table, table.seats, table.direction)
    if table.phase is CALL or table.phase is MAY_END:
        table.decisions = ()
        fire(table, table.game.faces[table.top], ASKS)
        _skip_to_phase(table)
    offer(table, table.phase)
    return table


# --- Questions


def legal_moves(table: Table, seat: int, moves: tuple[Thing, ...]) -> Things[Thing]:
    """Those of a variant's moves that are legal for a seat, or for the seat whose turn it is."""
    legal: Things[Thing] = ()
    if seat == NOBODY or seat == table.turn:
        cards = table.game.cards
        for card in members(table.plays):
            legal += (moves[card],)
        if table.sets:
            for card in members(table.sets):
                legal += (moves[cards + card],)
        for other in members(table.others):
            legal += (moves[2 * cards + other],)
    return legal


def objection(asked: Table, kind: MoveKind, cards: int, goes_on: bool) -> tuple[Reason, int]:
    """The reason and the line that rule out an illegal move of the player to move."""
    table = asked.copy()
    object_to(table, kind, cards, goes_on)
    return table.objection, table.objection_line


def hand_of(table: Table, seat: int, cards: tuple[Thing, ...]) -> Things[Thing]:
    """Those of a variant's cards that a seat holds, in order."""
    hand: Things[Thing] = ()
    numbers = cards_of(table, seat)
    for number in numbers:
        hand += (cards[number],)
    return hand


def pile_of(table: Table, cards: tuple[Thing, ...]) -> Things[Thing]:
    """Those of a variant's cards that are on the pile, top card last."""
    pile: Things[Thing] = ()
    for number in table.pile:
        pile += (cards[number],)
    return pile


def hand_sizes(table: Table) -> BySeat:
    """How many cards each seat holds."""
    sizes: BySeat = ()
    for seat in range(len(table.scores)):
        sizes += (hand_size(table, seat),)
    return sizes


# --- Bots playing


def after_self_play(before: Table, players: Players, moves: int) -> tuple[Table, tuple[int, ...]]:
    """Let the bots make up to so many moves. Also give the revisions at which rounds ended."""
    table = before.copy()
    round_ends: Annotated[tuple[int, ...], _MOST_ROUND_ENDS] = ()
    while moves > 0 and table.phase is not OVER and len(round_ends) < _MOST_ROUND_ENDS:
        made = _play_round(table, players, NO_MOVE, moves)
        moves -= made
        if table.phase is BETWEEN_ROUNDS or table.phase is OVER:
            round_ends += (table.revision,)
    return table, round_ends


def played_out(
    start: Table, moves: MoveNumbers, deals: int, guess: Guess, dice: Dice, players: Players
) -> tuple[int, ...]:
    """The prospects of the player to move after each of these moves, in each of so many deals."""
    outcomes: Annotated[tuple[int, ...], MOST_OUTCOMES] = ()
    guessed = start.copy()
    guessed.is_logging = False
    for _ in range(deals):
        mix(guess, dice)
        lay_out(guessed, guess, dice)
        for move in moves:
            table = guessed.copy()
            for seat in range(len(table.scores)):
                players.dice[seat].state = offshoot(dice)
            _play_round(table, players, move, 1 + _PLAYOUT_MOVES_EACH * len(table.scores))
            outcomes += (prospects(table, guessed.turn, players.traits),)
    return outcomes


def _skip_to_phase(table: Table) -> None:
    while table.decisions[0].phase is not table.phase:
        table.decisions = table.decisions[1:]


def _play_round(table: Table, players: Players, move: int, most: int) -> int:
    """Play until the round ends, from this move if one is given. Count the moves."""
    for made in range(most):
        if move == NO_MOVE:
            move = chosen_move(table, players)
        make_move(table, move)
        if table.phase is BETWEEN_ROUNDS or table.phase is OVER:
            return made + 1
        move = NO_MOVE
    return most


# --- One seat's sight


def seen_by(
    table: Table, seat: int, cards: tuple[Thing, ...], moves: tuple[Thing, ...]
) -> tuple[Things[Thing], Things[Thing], Things[Thing], Things[Thing], BySeat, int, int, bool]:
    """What a seat, or ``NOBODY``, may see of the cards, in one call.

    That is: its hand, what it has drawn, its legal moves and the pile; the sizes of the hands, of
    the stock and of the mover's draw; and whether anything is pending.
    """
    hand: Things[Thing] = ()
    drawn: Things[Thing] = ()
    legal: Things[Thing] = ()
    if seat != NOBODY:
        hand = hand_of(table, seat, cards)
    if seat == table.turn and table.phase is not OVER:
        legal = legal_moves(table, seat, moves)
        for number in table.drawn:
            drawn += (cards[number],)
    pile, sizes = pile_of(table, cards), hand_sizes(table)
    return hand, drawn, legal, pile, sizes, len(table.stock), len(table.drawn), _is_pending(table)


def _is_pending(table: Table) -> bool:
    """Whether there is any call, penalty, owed turn, pass, run or exit."""
    listed = len(table.owed) + len(table.passed) + len(table.run) + len(table.exits)
    return listed > 0 or table.demand.card != NO_CARD or table.penalty.seat != NOBODY
