"""Sets of cards written as briefly as the language allows."""

from itertools import groupby

from hundred_one.language.read.selectors import EVERY_CARD, GROUPS, OF_RANK, OF_SUIT, Cards, united
from hundred_one.model.cards import JOKER, RANKS, Rank

_SUIT_GROUPS = {
    "red": GROUPS["red"],
    "black": GROUPS["black"],
    **{suit.name.lower(): cards for suit, cards in OF_SUIT.items()},
}


def deck_text(deck: Cards) -> str:
    """A deck as ``deck:`` takes it, which leaves out the jokers."""
    suited = EVERY_CARD - {JOKER}
    return selector_text(deck & suited, suited).replace("any", "2..A")


def selector_text(cards: Cards, deck: Cards, joiner: str = ", ") -> str:
    """A selector for exactly these cards of a deck."""
    whole_suits = united(OF_SUIT[card.suit] for card in cards if card.suit) & deck | cards
    ways = [(card_terms(cards, deck), list[str]())]
    ways += [
        (card_terms(wider, deck), card_terms(wider - cards, deck))
        for wider in (whole_ranks(cards) & deck, whole_suits, deck)
    ]
    chosen, excepted = min(ways, key=lambda way: len(way[0]) + len(way[1]))
    return joiner.join(chosen) + (f" except {joiner.join(excepted)}" if excepted else "")


def whole_ranks(cards: Cards) -> Cards:
    """The cards, with all the others of their ranks."""
    return united(OF_RANK[card.rank] for card in cards)


def card_terms(cards: Cards, deck: Cards) -> list[str]:
    """Ranks, ranges, suits and single cards that together are exactly these cards of a deck."""
    if cards == deck:
        return ["any"]
    in_deck = [rank for rank in Rank if OF_RANK[rank] & deck]
    ranks = [rank for rank in in_deck if OF_RANK[rank] & deck <= cards]
    terms = _rank_terms(ranks, in_deck)
    left = cards - united(OF_RANK[rank] for rank in ranks)
    for name, group in _SUIT_GROUPS.items():
        if len(group & left) > 1 and group & deck <= cards:
            terms.append(name)
            left -= group
    by_rank = sorted(left, key=lambda card: (RANKS.index(card.rank), card.index))
    return terms + [card.symbol for card in by_rank]


def _rank_terms(ranks: list[Rank], in_deck: list[Rank]) -> list[str]:
    terms = []
    for chosen, group in groupby(in_deck, key=lambda rank: rank in ranks and rank in RANKS):
        run = [str(rank) for rank in group]
        if chosen:
            terms += [f"{run[0]}..{run[-1]}"] if len(run) > 2 else run
    return terms + (["joker"] if Rank.JOKER in ranks else [])
