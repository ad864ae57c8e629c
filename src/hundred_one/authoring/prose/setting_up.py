"""The players, the deck, the deal and the first card."""

from collections import defaultdict
from collections.abc import Iterator

from hundred_one.authoring.prose.card_sets import cards_where, one_of, rank_names, runs
from hundred_one.authoring.prose.declared import stated
from hundred_one.messages.phrases import Phrase, counted, listing, suit_name
from hundred_one.model.cards import Rank, Suit
from hundred_one.rules import ByPlayers, Direction, Effects, Opening, Rules


def aim(rules: Rules) -> Iterator[Phrase]:
    """Who plays, and what for."""
    if rules.min_players == rules.max_players:
        yield Phrase("players.exactly", count=rules.max_players)
    else:
        yield Phrase("players.range", fewest=rules.min_players, most=rules.max_players)
    yield Phrase("aim.round" if rules.is_single_round else "aim.match")


def deck(rules: Rules) -> Iterator[Phrase]:
    """The cards, and how many copies of them."""
    suits_with: dict[tuple[Rank, ...], list[Suit]] = defaultdict(list)
    for suit in Suit:
        if ranks := tuple(rule.card.rank for rule in rules.cards if rule.card.suit is suit):
            suits_with[ranks].append(suit)
    parts = [
        Phrase(
            "deck.all_suits" if len(suits) == len(Suit) else "deck.suits",
            ranks=listing(rank_names(ranks)),
            suits=listing(map(suit_name, suits)),
        )
        for ranks, suits in suits_with.items()
    ]
    cards = listing(parts)
    if rules.jokers:
        cards = Phrase("deck.jokers", parts=cards, count=rules.jokers)
    size = len(rules.deck(rules.max_players)) // rules.decks.at(rules.max_players)
    yield Phrase("deck", size=counted("cards", size), parts=cards)
    tables = _tables(rules.decks, range(rules.min_players, rules.max_players + 1))
    for copies, players in tables:
        if copies > 1:
            key = "decks" if len(tables) == 1 else "decks.for"
            yield Phrase(key, count=copies, players=players, size=counted("cards", copies * size))


def deal(rules: Rules) -> Iterator[Phrase]:
    """Who deals, and how many cards."""
    if has_later_rounds(rules):
        yield from stated("dealer", rules, side=Phrase(f"side.{rules.direction}"))
    else:
        yield Phrase("dealer.once")
    yield Phrase("deal", count=rules.deal.usual)
    for count, players in _tables(rules.deal, range(2, rules.max_players + 1)):
        if count != rules.deal.usual:
            yield Phrase("deal.for", count=count, players=players)
    yield Phrase("deal.stock")


def opening(rules: Rules) -> Iterator[Phrase]:
    """Where the first card comes from, and what it does."""
    way = "turn_up" if rules.opening is Opening.TURN_UP else "lead"
    leader = rules.opening
    if leader is Opening.WINNER_LEADS and not has_later_rounds(rules):
        leader = _after_dealer(rules)
    key = f"opening.{way}.extra" if rules.extra_card else f"opening.{way}"
    yield Phrase(key, leader=Phrase(f"leader.{leader}"))
    if leader is Opening.WINNER_LEADS:
        yield Phrase("opening.no_winner", leader=Phrase(f"leader.{_after_dealer(rules)}"))
    if rules.never_opens:
        yield Phrase(f"opening.{way}.never", cards=one_of(rules.never_opens, rules))
    # A hand with nothing else may still lead such a card, but a stock has another to turn up.
    buried = rules.never_opens if way == "turn_up" else frozenset()
    may_be_special = cards_where(rules, lambda rule: rule.effects != Effects()) - buried
    if may_be_special:
        yield Phrase(f"opening.{way}.acts" if rules.opening_acts else "opening.does_nothing")
    if way == "turn_up" and not (may_be_special and rules.opening_acts):
        yield Phrase("opening.turn_up.next")


def has_later_rounds(rules: Rules) -> bool:
    """Whether a match can go beyond its first round."""
    return not rules.is_single_round or (rules.ties_play_on and not rules.survivors_win)


def _after_dealer(rules: Rules) -> Opening:
    return Opening.LEFT_LEADS if rules.direction is Direction.LEFT else Opening.RIGHT_LEADS


def _tables(number: ByPlayers, counts: range) -> list[tuple[int, object]]:
    """Each value of the number, with the stretch of player counts that has it."""
    return [
        (
            value,
            Phrase("numbers.range", low=run[0], high=run[-1]) if run[2:] else listing(run, "or"),
        )
        for value in dict.fromkeys(map(number.at, counts))
        for run in runs(players for players in counts if number.at(players) == value)
    ]
