"""What is legal in each phase, and why the rest is not.

Each rule is a function that is given a set of moves and returns those that it allows. If it allows
none, it leaves its objection on the table. ``offers`` asks about every move, and ``objections``
about one.
"""

from hundred_one.engine.hands import hand_size, held_without
from hundred_one.engine.primitives import NO_CARD, NO_LINE, by_name, inlined, lowest, members
from hundred_one.engine.stock import can_draw
from hundred_one.engine.table import Game, Table
from hundred_one.engine.values import ANNOUNCE, DRAW, GO_ON, PASS, Demand
from hundred_one.model.refusals import Reason
from hundred_one.model.settings import AfterDraw, NothingToDraw

MAY_PLAY_IT, MUST_PLAY_IT, MAY_PLAY_ANY, MAY_NOT_PLAY = AfterDraw
REASON = by_name(Reason)


@inlined
def refuse(table: Table, reason: Reason, line: int) -> int:
    """Allow nothing, for this reason."""
    table.objection = reason
    table.objection_line = line
    return 0


# --- Cards of the hand


def leading(table: Table, cards: int) -> int:
    """Any card that may open a round; with none of those, any card."""
    game = table.game
    openers = table.hands[table.turn] & ~game.never_opens or cards
    return cards & openers or refuse(table, REASON.CANNOT_OPEN, game.lines.never_opens)


@inlined
def following(table: Table, cards: int) -> int:
    """A card follows the top card, or else the call that stands."""
    game = table.game
    top = game.faces[table.top]
    if top.barred and not _unbarred(table, cards):
        return 0
    if table.demand.card == NO_CARD:
        cards = cards & top.followers or refuse(table, REASON.DOES_NOT_FIT, game.lines.follow)
    else:
        cards &= meeting(game, table.demand) & ~top.barred
        if not cards:
            return refuse(table, REASON.NOT_CALLED, game.faces[table.demand.card].lines.call)
    return _not_last(table, cards) if game.never_last else cards


def meeting(game: Game, demand: Demand) -> int:
    """The cards that a call allows. Some may yet be barred."""
    return game.called[demand.call] | game.faces[demand.card].recallers


@inlined
def after_drawing(table: Table, cards: int) -> int:
    """The draw rule says whether a player who has drawn may play, and which cards."""
    game = table.game
    if game.after_draw is MAY_NOT_PLAY:
        return refuse(table, REASON.NO_PLAY_AFTER_DRAW, game.lines.draw)
    if game.after_draw is not MAY_PLAY_ANY:
        cards &= 1 << table.drawn[-1]
        if not cards:
            return refuse(table, REASON.ONLY_DRAWN_CARD, game.lines.draw)
    return following(table, cards)


def answering(table: Table, cards: int) -> int:
    """Only what the waiting penalty's card names answers it."""
    threat = table.game.faces[table.penalty.card]
    cards = _unbarred(table, cards)
    if cards and not cards & threat.answers:
        return refuse(table, REASON.NOT_AN_ANSWER, threat.lines.answers)
    return _not_last(table, cards & threat.answers)


def adding(table: Table, cards: int) -> int:
    """Who has promised to go on lays a card of the same rank."""
    companions = table.game.faces[table.top].companions
    cards = _unbarred(table, cards)
    if cards and not cards & companions:
        return refuse(table, REASON.MUST_GO_ON, table.game.lines.several)
    return _not_last(table, cards & companions)


def going_on(table: Table, cards: int) -> int:
    """A card may be laid with a promise to go on only if the promise can be kept."""
    game, able = table.game, 0
    for card in members(cards & game.several):
        rest = held_without(table, table.turn, card)
        companions = rest & game.faces[card].companions
        if not companions or (game.several_only_to_go_out and companions != rest):
            continue
        if not companions & game.never_last or hand_size(table, table.turn) > 2:
            able |= 1 << card
    return able or refuse(table, REASON.CANNOT_GO_ON, game.lines.several)


def stopping(table: Table, cards: int) -> int:
    """Where several cards are laid only to go out, there is no stopping early."""
    if table.phase is GO_ON and table.game.several_only_to_go_out and table.sets:
        return refuse(table, REASON.MUST_GO_ON, table.game.lines.several)
    return cards


def _unbarred(table: Table, cards: int) -> int:
    faces = table.game.faces
    if cards and not cards & ~faces[table.top].barred:
        return refuse(table, REASON.BARRED, faces[lowest(cards)].lines.not_on)
    return cards & ~faces[table.top].barred


def _not_last(table: Table, cards: int) -> int:
    if cards & table.game.never_last and hand_size(table, table.turn) == 1:
        return refuse(table, REASON.CANNOT_GO_OUT, table.game.faces[lowest(cards)].lines.out)
    return cards


# --- Drawing, passing and announcing. `playable` is the cards that could be laid instead.


@inlined
def instead_of_playing(table: Table, moves: int, playable: int) -> int:
    """Draw, unless the rules make one play. Passing is for when there is nothing to draw."""
    game = table.game
    if not (table.stock or can_draw(table)):
        line = game.lines.nothing_to_draw
        return _with_nothing_to_draw(table, moves, playable, REASON.MUST_PLAY, line)
    if not game.draw_by_choice and playable:
        return refuse(table, REASON.MUST_PLAY, game.lines.draw_by_choice)
    return moves & DRAW or refuse(table, REASON.MUST_DRAW, game.lines.draw)


@inlined
def once_drawn(table: Table, moves: int, playable: int) -> int:
    """Draw on while the draw rule allows, and then pass, unless it makes one play."""
    game = table.game
    if game.draw_limit != 1 and _may_draw_on(table, playable):
        return moves & DRAW or refuse(table, REASON.MUST_DRAW, game.lines.draw)
    if moves == DRAW:
        if game.draw_limit == 1 or can_draw(table):
            return refuse(table, REASON.ALREADY_DREW, game.lines.draw)
        return refuse(table, REASON.NOTHING_TO_DRAW, NO_LINE)
    if game.after_draw is MUST_PLAY_IT and playable:
        return refuse(table, REASON.MUST_PLAY, game.lines.draw)
    return PASS


def instead_of_covering(table: Table, moves: int, playable: int) -> int:
    """Draw only while holding nothing that fits."""
    line = table.game.faces[table.top].lines.cover
    if not can_draw(table):
        return _with_nothing_to_draw(table, moves, playable, REASON.MUST_COVER, line)
    return (0 if playable else moves & DRAW) or refuse(table, REASON.MUST_COVER, line)


def instead_of_answering(table: Table, moves: int) -> int:
    """Take the penalty: by drawing if it has cards to give, or else by passing."""
    if table.penalty.cards and can_draw(table):
        line = table.game.faces[table.penalty.card].lines.draws
        return moves & DRAW or refuse(table, REASON.MUST_TAKE_PENALTY, line)
    return moves & PASS or refuse(table, REASON.NOTHING_TO_DRAW, NO_LINE)


def announcing(table: Table, playable: int) -> int:
    """Announcing comes once, just before the second-last card."""
    is_due = table.game.announces and not table.announced and hand_size(table, table.turn) == 2
    if playable and is_due:
        return ANNOUNCE
    return refuse(table, REASON.CANNOT_ANNOUNCE, table.game.lines.announce)


def _may_draw_on(table: Table, playable: int) -> bool:
    game = table.game
    if not can_draw(table):
        return False
    if not game.draw_limit:
        return not following(table, 1 << table.drawn[-1])
    by_choice = game.after_draw is MAY_PLAY_ANY and game.draw_by_choice
    return len(table.drawn) < game.draw_limit and (by_choice or not playable)


def _with_nothing_to_draw(table: Table, moves: int, playable: int, why: Reason, line: int) -> int:
    if moves == DRAW:
        return refuse(table, REASON.NOTHING_TO_DRAW, NO_LINE)
    if playable and table.game.nothing_to_draw is not NothingToDraw.MAY_PASS:
        return refuse(table, why, line)
    return PASS
