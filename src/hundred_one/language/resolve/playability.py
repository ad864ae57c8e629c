"""Whether resolved rules can be dealt and scored."""

from collections.abc import Sequence

from hundred_one.language.read.statements import PointsRule, Statement, TotalRule
from hundred_one.language.resolve.layers import Layers
from hundred_one.language.write.card_sets import card_terms
from hundred_one.messages.phrases import Phrase, listing
from hundred_one.model.cards import Card, Rank
from hundred_one.rules import Comparison, Rules

_ABOUT_THE_DEAL = {"deal", "deck", "decks", "jokers", "players", "opener"}


def check_playable(rules: Rules, layers: Layers, without_points: Sequence[Card]) -> None:
    """Report what would stop the engine, or leave it guessing."""
    if not _ABOUT_THE_DEAL & layers.unread:
        _check_deal(rules, layers)
    if not {"points", "deck"} & layers.unread:
        _check_points(rules, layers, without_points)
    _check_limits(rules, layers)


def _check_deal(rules: Rules, layers: Layers) -> None:
    smallest = min(rules.deal.at(players) for players in range(2, rules.max_players + 1))
    if smallest + rules.extra_card < 2:
        message = Phrase("game.deal_too_small")
        advice = Phrase("game.deal_too_small.advice")
        layers.blame(layers.settings("deal", "extra_card"), "deal-too-small", message, advice)

    one_deck = sum(rules.jokers if rule.card.rank is Rank.JOKER else 1 for rule in rules.cards)
    for starters in range(rules.max_players, rules.min_players - 1, -1):
        size = one_deck * rules.decks.at(starters)
        # Players drop out, so the deal for every smaller table comes from this deck too.
        for players in range(starters, 1, -1):
            deal = rules.deal.at(players)
            if (needed := players * deal + rules.extra_card) > size:
                culprits = layers.settings("deal", "players", "cards", "decks", "jokers")
                culprits += layers.settings("extra_card") if needed == size + 1 else []
                message = Phrase(
                    "game.deal_too_large", deal=deal, players=players, needed=needed, size=size
                )
                advice = Phrase("game.deal_too_large.advice")
                layers.blame(culprits, "deal-too-large", message, advice)
                return


def _check_points(rules: Rules, layers: Layers, without_points: Sequence[Card]) -> None:
    """Cards need points once anything depends on them."""
    points = layers.in_force(PointsRule)
    reasons: list[Statement] = [
        *points[-1:],
        *(one for one in layers.in_force(TotalRule) if one.limit in rules.limits),
        *(one for one in layers.settings("rounds", "winner_collects") if one.value),
    ]
    root = layers.files[0]
    # A file with no deck and no points is a list of differences, not a game.
    stands_alone = any(one.key == "cards" or isinstance(one, PointsRule) for one in root.statements)
    if not stands_alone and root.statements:
        message = Phrase("game.only_differences")
        advice = Phrase("game.only_differences.advice")
        layers.blame(root.statements[:1], "forgotten-extends", message, advice)
    elif reasons and without_points:
        deck = frozenset(rule.card for rule in rules.cards)
        terms = card_terms(frozenset(without_points), deck)
        advice = Phrase("game.no_points.advice", cards=terms[0])
        if len(layers.files) == 1 and len(without_points) * 2 > len(deck):
            advice = Phrase("game.no_points.extends_advice", advice=advice)
        cards = Phrase("game.any_card") if terms == ["any"] else listing(terms, "or")
        culprits = [reasons[0], *layers.settings("cards", "jokers")]
        culprits += [one for one in reasons[-1:] if not points]
        layers.blame(culprits, "no-points", Phrase("game.no_points", cards=cards), advice)


def _check_limits(rules: Rules, layers: Layers) -> None:
    totals = {limit.comparison: limit.total for limit in rules.limits}
    upper, lower = totals.get(Comparison.OVER), totals.get(Comparison.UNDER)
    if upper is not None and lower is not None and upper <= lower:
        culprits = [
            rule
            for rule in reversed(layers.in_force(TotalRule))
            if rule.limit.comparison is not Comparison.EXACTLY
        ]
        message = Phrase("game.limits_cross")
        layers.blame(culprits, "conflict", message, Phrase("game.limits_cross.advice"))
