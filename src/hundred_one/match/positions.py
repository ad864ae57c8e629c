"""Setting up any table, and rebuilding one from a view and its secrets."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import chain, takewhile

from hundred_one.engine import chance
from hundred_one.engine.dealing import deal_round
from hundred_one.engine.offers import OFFERS, update_fits
from hundred_one.engine.seating import seating
from hundred_one.engine.table import Match, Table
from hundred_one.errors import PositionError, SetupError
from hundred_one.match.arguments import check_players, check_seat, check_seed
from hundred_one.match.consistency import find_faults
from hundred_one.match.state import State, state_of
from hundred_one.match.views import Secrets, View
from hundred_one.model.bits import BIT, pile_of, with_cards
from hundred_one.model.card_notation import parse_card, parse_cards, parse_rank, parse_suit
from hundred_one.model.cards import Card, Rank, Suit
from hundred_one.model.facts import Demand, Phase
from hundred_one.rules import Direction, Fate, Variant

Cards = str | Iterable[Card | str]


def position(
    variant: Variant,
    hands: Sequence[Cards],
    discard: Cards,
    *,
    stock: Cards = "",
    turn: int = 0,
    scores: Sequence[int] | None = None,
    seed: int | None = None,
    dealer: int | None = None,
    called_suit: Suit | str | None = None,
    called_rank: Rank | str | None = None,
) -> State:
    """Any table at the start of a normal turn. ``PositionError`` lists every fault.

    ``discard`` ends with the top card, and ``stock`` starts with the next draw. Cards that are not
    listed go under it, shuffled by ``seed``. A seat with no cards, and a total that eliminates, is
    out of the match. The dealer, unless given, is the player before ``turn``.

    >>> import hundred_one as h
    >>> state = h.position(h.load_variant("classic"), hands=["7S QH", "6C 9D"], discard="10S 8S")
    >>> h.legal_moves(state)
    (<Move 7S>, <Move QH>, <Move draw>)
    """
    if isinstance(hands, str) or not isinstance(hands, Sequence):
        raise SetupError('hands must list one hand for each seat, such as ["7S QH", "6C 9D"]')
    players = len(hands)
    check_players(variant, players)
    check_seat(turn, players, "turn")
    rules, key = variant.rules, chance.key_from(check_seed(seed))
    held, pile, listed = [_read(hand) for hand in hands], _read(discard), _read(stock)
    totals = _read_scores(scores, players)
    losers = tuple(
        seat
        for seat, limit in enumerate(map(rules.limit_met_by, totals))
        if limit and limit.fate is Fate.ELIMINATED and not held[seat]
    )
    if dealer is None:
        playing = tuple(seat for seat in range(players) if seat not in losers)
        dealer = seating(playing or (turn,), players, rules.direction).before[turn]
    check_seat(dealer, players, "dealer")

    table = _laid_out(Match(variant, key, 1, dealer, totals, losers), held, pile, listed)
    table.stock += _unlisted(table, chain(*held, pile, listed))
    table.turn, table.phase = turn, Phase.PLAY
    if pile and rules.may_end_round:
        table.streak = len(list(takewhile(lambda card: card.rank is pile[-1].rank, pile[::-1])))
    if pile and (called_suit or called_rank):
        table.demand = _demand(table, pile[-1], called_suit, called_rank)
    return _validated(table)


def stacked_game(
    variant: Variant, players: int, top: Cards, *, dealer: int = 0, seed: int | None = None
) -> State:
    """A new game dealt from a deck that starts with these cards.

    Each player takes a whole hand in turn, starting after the dealer; an opening card comes next.
    """
    check_players(variant, players)
    check_seat(dealer, players, "dealer")
    table = Table.empty(
        Match(variant, chance.key_from(check_seed(seed)), 0, dealer, (0,) * players)
    )
    listed = _read(top)
    if spare := Counter(listed) - Counter(variant.rules.deck(players)):
        raise PositionError(f"stock: the deck has no {card} to spare" for card in spare)
    deal_round(table, pile_of(listed) + _unlisted(table, listed))
    return state_of(table)


def restore(view: View, secrets: Secrets) -> State:
    """The state that has a view's public facts and these secrets, if there can be one."""
    hands, stock, drawn, key = secrets
    if len(view.scores) not in view.variant.players or len(hands) != len(view.scores):
        raise PositionError(["hands: there must be one for each score, and a legal number of them"])
    match = Match(
        variant=view.variant,
        key=key,
        round=view.round,
        dealer=view.dealer,
        scores=view.scores,
        losers=view.losers,
        winners=view.winners,
        exits=view.exits,
        last_round=view.last_round,
    )
    if (view.turn is None) != view.is_over:
        raise PositionError(["turn: it is null when the match is over, and only then"])
    table = _laid_out(match, hands, view.discard, stock, view.direction)
    table.turn, table.phase, table.revision = view.turn or 0, view.phase, view.revision
    table.demand, table.penalty = view.demand, view.penalty
    table.owed = tuple((turn.seat, turn.card) for turn in view.owed)
    table.drawn, table.run, table.passed = pile_of(drawn), pile_of(view.run), view.passed
    table.streak, table.announced = view.streak, view.announced
    table.refills, table.multiplier = view.refills, view.multiplier
    table.last_move, table.last_seat = view.last_move, view.last_seat
    return _validated(table)


def promised_first(cards: tuple[Card, ...], seen: View) -> tuple[Card, ...]:
    """A player who has promised to go on must be given a card to do it with."""
    tables = seen.variant._tables
    top = tables.cards.get(seen.discard[-1].index) if seen.discard else None
    wanted = top.companions if top else 0

    def fitness(card: Card) -> tuple[bool, bool]:
        return bool(BIT[card.index] & wanted), not BIT[card.index] & tables.never_last

    return tuple(sorted(cards, key=fitness, reverse=True))


def with_revision(state: State, revision: int) -> State:
    """The same table under another revision, with no move to count as repeated."""
    table = state._unmoved()
    table.revision = revision
    return state_of(table)


def _read(cards: Cards) -> tuple[Card, ...]:
    if isinstance(cards, Card):
        return (cards,)
    if isinstance(cards, str) or not isinstance(cards, Iterable):
        return parse_cards(cards)
    return tuple(card if isinstance(card, Card) else parse_card(card) for card in cards)


def _unlisted(table: Table, listed: Iterable[Card]) -> bytes:
    rest = Counter(table.tables.rules.deck(len(table.hands))) - Counter(listed)
    return chance.shuffled(pile_of(rest.elements()), table.match.key, chance.POSITION, 1)


def _read_scores(scores: Sequence[int] | None, players: int) -> tuple[int, ...]:
    if scores is None:
        return (0,) * players
    if not isinstance(scores, Sequence) or [type(score) for score in scores] != [int] * players:
        raise PositionError([f"scores: give {players} whole numbers, one for each seat"])
    return tuple(scores)


def _demand(table: Table, top: Card, suit: Suit | str | None, rank: Rank | str | None) -> Demand:
    entry = table.tables.cards.get(top.index)
    call = entry.effects.call if entry else None
    turns = (len(table.seating.seats) if call.lap else call.turns) if call else 0
    return Demand(
        top, parse_suit(suit) if suit else None, parse_rank(rank) if rank else None, turns or None
    )


def _laid_out(
    match: Match,
    hands: Sequence[Iterable[Card]],
    pile: Iterable[Card],
    stock: Iterable[Card],
    direction: Direction | None = None,
) -> Table:
    gone = {exit.seat for exit in match.exits}
    seats = tuple(seat for seat in match.playing if seat not in gone)
    if not seats:
        raise PositionError(["losers: nobody is left to play"])
    table = Table.empty(match)
    table.seating = seating(seats, len(hands), direction or table.seating.direction)
    table.hands = [with_cards(0, pile_of(hand)) for hand in hands]
    table.pile, table.stock = pile_of(pile), pile_of(stock)
    return table


def _validated(table: Table) -> State:
    faults = find_faults(table)
    if faults:
        raise PositionError(faults)
    if table.pile:
        update_fits(table)
    OFFERS[table.phase](table)
    if not table.legal and table.phase is not Phase.OVER:
        raise PositionError(["phase: the player to move would have no move"])
    return state_of(table)
