"""Rules compiled to look-up tables, once for each variant. Sets of cards are packed."""

from collections.abc import Callable
from sys import maxsize

from attrs import frozen

from hundred_one.model.bits import BIT, BYTE, card_set, pile_of
from hundred_one.model.cards import Card, Rank, Suit
from hundred_one.model.effects import (
    AnswerKind,
    CardRule,
    Effects,
    GoingOut,
    Penalty,
    Points,
    Target,
)
from hundred_one.model.settings import AfterDraw, Draw, Follow, Refill, Rules


@frozen
class CardTable:
    """One card's rule, with what may be laid on it."""

    card: Card
    bit: int
    byte: bytes
    effects: Effects
    points: Points
    out: GoingOut
    is_quiet: bool
    """Laying it does nothing but change the top card."""
    acts: bool
    """It reverses, raises the multiplier or has a penalty."""
    strike: Penalty | None
    """Its penalty, if that is all it does: for the next player, unanswered, of one turn at most."""
    matches: int
    """Cards that follow it by suit, rank or colour alone."""
    barred: int
    """Cards that may never be laid on it."""
    followers: int
    """Cards that may be laid on it when nothing is called."""
    recallers: int
    """Cards that may be laid on its call besides those called for."""
    companions: int
    """Cards that may be laid together with it."""
    answers: int
    answer_kinds: dict[int, AnswerKind]


class Tables:
    """What the engine looks up on every move."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.cards = {rule.card.index: _card_table(rule, rules) for rule in rules.cards}
        self.called: dict[Suit | Rank | None, int] = {
            **{suit: _cards_with(rules, "suit", suit) for suit in Suit},
            **{rank: _cards_with(rules, "rank", rank) for rank in Rank},
        }
        self.decks = {
            players: pile_of(rules.deck(players))
            for players in range(rules.min_players, rules.max_players + 1)
        }
        self.never_opens = card_set(rules.never_opens)
        self.never_last = _select(rules, lambda rule: rule.out.forbidden)
        self.several = card_set(rules.several.cards) if rules.several else 0
        self.several_only_to_go_out = bool(rules.several and rules.several.only_to_go_out)
        self.refills = rules.stock is not Refill.NEVER
        self.shuffles = rules.stock is Refill.SHUFFLE
        self.draw_ends_turn = rules.draw.then is AfterDraw.MAY_NOT_PLAY

        # Shortcuts: a game skips the parts that it lacks with a single test.
        self.has_no_copies = all(len(set(deck)) == len(deck) for deck in self.decks.values())
        self.points_vary = any(rule.points != Points(rule.points.usual) for rule in rules.cards)
        self.shapes_plays = bool(self.never_last or self.several or rules.announce)
        self.largest_shaped_hand = maxsize if self.several else 2 * self.shapes_plays
        self.tracks_plays = bool(
            self.several or rules.announce or rules.may_end_round or not rules.opening_acts
        )
        self.offers_simply = rules.draw_by_choice and not self.shapes_plays
        self.goes_on_freely = (
            not (self.several_only_to_go_out or self.never_last)
            and self.has_no_copies
            and all(
                entry.companions == self.called[entry.card.rank]
                for entry in self.cards.values()
                if entry.bit & self.several
            )
        )
        self.draws_one = rules.draw == Draw(1, AfterDraw.MAY_PLAY_IT)
        self.draws_simply = self.draws_one and not self.shapes_plays


def _card_table(rule: CardRule, rules: Rules) -> CardTable:
    top, effects = rule.card, rule.effects
    matches = _select(rules, lambda other: _matches(other.card, top, rules.follow))
    barred = _select(rules, lambda other: top in other.effects.not_on)
    followers = matches | _select(
        rules,
        lambda other: (
            effects.anything_follows or other.effects.wild or top in other.effects.goes_on
        ),
    )
    answer_kinds = {
        card.index: answer.kind
        for answer in effects.answers
        for card in answer.cards
        if not answer.matching or _matches(card, top, rules.follow)
    }
    several = rules.several.cards if rules.several else frozenset()
    does_more = bool(effects.call or effects.cover or effects.reverse or effects.multiplier)
    return CardTable(
        card=top,
        bit=BIT[top.index],
        byte=BYTE[top.index],
        effects=effects,
        points=rule.points,
        out=rule.out,
        is_quiet=not (effects.penalties or does_more),
        acts=bool(effects.penalties or effects.reverse or effects.multiplier),
        strike=None if does_more else _strike(effects),
        matches=matches,
        barred=barred,
        followers=followers & ~barred,
        recallers=_select(
            rules,
            lambda other: (
                other.effects.wild or (other.card.rank is top.rank and bool(other.effects.call))
            ),
        ),
        companions=card_set(card for card in several if card.rank is top.rank) & ~barred,
        answers=_select(rules, lambda other: other.card.index in answer_kinds),
        answer_kinds=answer_kinds,
    )


def _strike(effects: Effects) -> Penalty | None:
    match effects:
        case Effects(penalties=[Penalty(Target.NEXT, _, 0 | 1) as penalty], answers=()):
            return penalty
    return None


def _matches(card: Card, top: Card, follow: frozenset[Follow]) -> bool:
    if top.suit is None:
        return True
    if card.suit is None:
        return False
    return (
        (Follow.SUIT in follow and card.suit is top.suit)
        or (Follow.RANK in follow and card.rank is top.rank)
        or (Follow.COLOUR in follow and card.suit.is_red == top.suit.is_red)
    )


def _select(rules: Rules, wanted: Callable[[CardRule], bool]) -> int:
    return card_set(rule.card for rule in rules.cards if wanted(rule))


def _cards_with(rules: Rules, attribute: str, value: Suit | Rank) -> int:
    return _select(rules, lambda rule: getattr(rule.card, attribute) is value)
