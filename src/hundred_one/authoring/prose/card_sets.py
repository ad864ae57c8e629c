"""Sets of cards, named as a player would name them."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import groupby

from hundred_one.messages.phrases import Phrase, card_name, listing, rank_name, suit_name
from hundred_one.model.cards import RANKS, Card, Rank, Suit
from hundred_one.rules import CardRule, Rules

Cards = frozenset[Card]

_SHORTEST_RANGE = 4
_PLACE = {rank: place for place, rank in enumerate(Rank)}


def cards_where(rules: Rules, wanted: Callable[[CardRule], object] = bool) -> Cards:
    """The cards of the deck whose rule is wanted; by default, all of them."""
    return frozenset(rule.card for rule in rules.cards if wanted(rule))


def by_rank(card: Card) -> tuple[int, int]:
    """A key that sorts low ranks first."""
    return _PLACE[card.rank], card.index


def one_of(cards: Cards, rules: Rules) -> object:
    """``a seven or the king of hearts``"""
    return listing(names(cards, cards_where(rules)), "or")


def heading(cards: Cards, deck: Cards) -> object:
    """``seven or king of hearts``"""
    return listing(names(cards, deck, bare=True), "or")


@lru_cache(maxsize=256)  # The cards of a rank ask for the same names, one after another.
def names(cards: Cards, deck: Cards, *, bare: bool = False) -> Sequence[Phrase]:
    """The fewest names that make up exactly these cards of the deck."""
    ways = [_names(cards, deck, groups, bare) for groups in _groupings(deck)]
    return min(ways, key=lambda way: sum(map(_length, way)))


def whole_ranks(cards: Cards, rules: Rules) -> list[Rank]:
    """The ranks that these cards make up; none, if a rank is only in part among them."""
    ranks = {card.rank for card in cards}
    is_whole = cards == cards_where(rules, lambda rule: rule.card.rank in ranks)
    return [rank for rank in Rank if rank in ranks] if is_whole else []


def rank_names(ranks: Collection[Rank]) -> list[Phrase]:
    """``two to seven``, ``king``, ``ace``"""
    named: list[Phrase] = []
    for span in _spans(ranks):
        named += [_range(span, bare=True)] if _is_range(span) else map(rank_name, span)
    return named


def runs(numbers: Iterable[int]) -> Iterator[list[int]]:
    """The numbers, rising, in stretches without a gap."""
    for _, run in groupby(enumerate(sorted(numbers)), lambda pair: pair[1] - pair[0]):
        yield [number for _, number in run]


def _groupings(deck: Cards) -> Iterator[list[tuple[Phrase, Cards]]]:
    """Groups wider than a rank, in each way that a deck can be divided."""
    suits = {suit: frozenset(card for card in deck if card.suit is suit) for suit in Suit}
    yield []
    yield [(Phrase("cards.suit", suit=suit_name(suit)), suits[suit]) for suit in Suit]
    yield [
        (Phrase("cards.red"), suits[Suit.HEARTS] | suits[Suit.DIAMONDS]),
        (Phrase("cards.black"), suits[Suit.SPADES] | suits[Suit.CLUBS]),
    ]
    yield [(Phrase("cards.any"), deck)]


def _names(
    cards: Cards, deck: Cards, groups: list[tuple[Phrase, Cards]], bare: bool
) -> list[Phrase]:
    if cards == deck:
        return [Phrase("cards.any")]
    named = []
    for name, group in groups:
        if 2 * len(cards & group) > len(group):
            named.append(_except(name, _names_by_rank(group - cards, group, bare=False)))
            cards -= group
    return named + _names_by_rank(cards, deck, bare)


def _names_by_rank(cards: Cards, deck: Cards, bare: bool) -> list[Phrase]:
    left_out = {rank: [card for card in deck - cards if card.rank is rank] for rank in Rank}
    whole = {card.rank for card in cards if not left_out[card.rank]}
    ranges = list(filter(_is_range, _spans(whole)))
    named = []
    for rank, same in groupby(sorted(cards, key=by_rank), lambda card: card.rank):
        held = list(same)
        if span := next((span for span in ranges if rank in span), None):
            named += [_range(span, bare)] if rank is span[0] else []
        elif len(held) > 2 * len(left_out[rank]):
            name = rank_name(rank) if bare else Phrase(f"one.{rank}", rank=rank_name(rank))
            named.append(_except(name, [_the(card) for card in left_out[rank]]))
        else:
            named += [card_name(card) if bare else _the(card) for card in held]
    return named


def _spans(ranks: Collection[Rank]) -> list[list[Rank]]:
    """The ranks, rising, in stretches without a gap. The joker is next to no rank."""
    places = runs(place for place, rank in enumerate(RANKS) if rank in ranks)
    joker = [[Rank.JOKER]] if Rank.JOKER in ranks else []
    return [[RANKS[place] for place in run] for run in places] + joker


def _is_range(span: list[Rank]) -> bool:
    return len(span) >= _SHORTEST_RANGE


def _range(ranks: list[Rank], bare: bool) -> Phrase:
    low, high = rank_name(ranks[0]), rank_name(ranks[-1])
    return Phrase("ranks.range" if bare else "cards.range", low=low, high=high)


def _the(card: Card) -> Phrase:
    return Phrase("cards.the", card=card_name(card))


def _except(name: Phrase, others: list[Phrase]) -> Phrase:
    if not others:
        return name
    return Phrase("cards.except", cards=name, others=listing(others, "or"), count=len(others))


def _length(name: Phrase) -> int:
    """How many names a reader must take in. An exception costs more than an addition."""
    exceptions = name.values.get("count")
    return 1 + 2 * exceptions if isinstance(exceptions, int) else 1
