"""Layers of statements, resolved into the rules that the engine plays."""

from collections.abc import Container, Sequence
from typing import Any, NamedTuple

from attrs import evolve

from hundred_one.language.read.selectors import PLAIN, SPECIAL
from hundred_one.language.read.statements import (
    Amounts,
    OnRule,
    OutRule,
    PointsRule,
    Role,
    RuleFile,
    Setting,
    Statement,
    TotalRule,
)
from hundred_one.language.resolve.behaviour import Behaviour
from hundred_one.language.resolve.effects import behaviours
from hundred_one.language.resolve.layers import Layers
from hundred_one.language.resolve.playability import check_playable
from hundred_one.language.resolve.precedence import claims_of, winners
from hundred_one.language.resolve.scope import DECK_SETTINGS, Meanings, Scope
from hundred_one.language.source.faults import Faults
from hundred_one.model.cards import Card
from hundred_one.rules import (
    ByPlayers,
    CardRule,
    Comparison,
    Effects,
    GoingOut,
    Limit,
    Points,
    Rules,
    Variant,
)

POINTS_ASPECTS = ("points", "points_alone", "points_one_rank")


class Resolution(NamedTuple):
    """Rules, with the statements that they came from."""

    rules: Rules
    layers: Layers
    scope: Scope
    meanings: Meanings
    behaviours: dict[Card, Behaviour]
    scoring: dict[str, dict[Card, Any]]
    """The rule that decides each card's ``out``, and each of its kinds of points."""

    def variant(self) -> Variant:
        """The rules under their names. The titles are the base file's own."""
        files = self.layers.files
        named = files[files.index(self.layers.base) :]
        name = "+".join(file.source.name for file in named)
        origins = {key: statement.place.origin for key, statement in self._sources().items()}
        return Variant(self.rules, name, self.layers.base.titles, origins)

    def _sources(self) -> dict[str, Statement]:
        sources: dict[str, Statement] = {}
        for setting in self.layers.in_force(Setting):
            names = ["min_players", "max_players"] if setting.name == "players" else [setting.name]
            sources |= dict.fromkeys(names, setting)
        sources |= {rule.limit.key: rule for rule in _limits_in_force(self.layers)}
        for card, behaviour in self.behaviours.items():
            for rule in behaviour.rules:
                sources |= {f"{card} {effect.aspect}": rule for effect in rule.effects}
        for aspect, deciding in self.scoring.items():
            sources |= {f"{card} {aspect}": rule for card, rule in deciding.items()}
        return sources


def resolve(files: Sequence[RuleFile], faults: Faults) -> Resolution | None:
    """What these files mean together. It is playable only if no error was recorded."""
    layers = Layers(files, faults)
    if not layers.is_within_bounds():
        return None
    scope = Scope(layers)
    scope.check()
    meanings = _meanings(layers, scope)
    effects = behaviours(layers, scope, meanings)
    scoring = {
        aspect: _deciding(contest, layers, scope, meanings)
        for aspect, contest in _contests(layers).items()
    }
    cards = tuple(_card_rule(card, effects[card].effects, scoring) for card in scope.cards)
    rules = _checked_rules(cards, layers, meanings, scoring["points"])
    return Resolution(rules, layers, scope, meanings, effects, scoring)


def fits(addon: RuleFile, base: Resolution) -> bool:
    """Whether ``resolve`` would accept an add-on over a sound base.

    It repeats only the steps that the add-on can spoil, which is several times quicker.
    """
    faults = Faults()
    files = [*base.layers.files, addon]
    keys = {statement.key for statement in addon.statements}
    if not keys.isdisjoint(DECK_SETTINGS):
        return resolve(files, faults) is not None and not faults.has_errors

    layers, scope, meanings = Layers(files, faults), base.scope, base.meanings
    if not layers.is_within_bounds():
        return False
    changed = [*addon.statements, *base.layers.stating(keys)]
    if any(statement.selectors for statement in changed):
        scope = Scope(layers)
        scope.check()
        meanings = _meanings(layers, scope)
    if faults.has_errors:
        return False
    if any(isinstance(statement, OnRule | Role) for statement in changed):
        behaviours(layers, scope, meanings)
    scoring = dict(base.scoring)
    if scope is not base.scope:
        for aspect, contest in _contests(layers).items():
            if any(rule.cards.names or rule.place.source is addon.source for rule in contest):
                scoring[aspect] = _deciding(contest, layers, scope, meanings)
    _checked_rules(base.rules.cards, layers, meanings, scoring["points"])
    return not faults.has_errors


def _contests(layers: Layers) -> dict[str, Sequence[PointsRule | OutRule]]:
    """The rules that compete for each aspect of a card's scoring."""
    points = layers.in_force(PointsRule)
    return {
        **{aspect: [one for one in points if one.aspect == aspect] for aspect in POINTS_ASPECTS},
        "out": layers.in_force(OutRule),
    }


def _deciding(
    contest: Sequence[PointsRule | OutRule], layers: Layers, scope: Scope, meanings: Meanings
) -> dict[Card, Any]:
    claims = winners(claims_of(contest, layers, scope, meanings), layers)
    return {card: claim.rule for card, claim in claims.items()}


def _checked_rules(
    cards: tuple[CardRule, ...], layers: Layers, meanings: Meanings, with_points: Container[Card]
) -> Rules:
    limits = sorted((one.limit for one in _limits_in_force(layers)), key=_limit_order)
    rules = Rules(cards=cards, limits=tuple(limits), **_settings(layers, meanings))
    check_playable(rules, layers, [rule.card for rule in cards if rule.card not in with_points])
    return rules


def _meanings(layers: Layers, scope: Scope) -> Meanings:
    """The names' cards. ``special`` takes a first pass over the effects to find."""
    selectors = [cards for one in layers.in_force(Statement) for cards in one.selectors]
    if not any({SPECIAL, PLAIN} & cards.names for cards in selectors):
        return scope.meanings()
    trial = behaviours(Layers(layers.files, Faults()), scope, scope.meanings())
    return scope.meanings(frozenset(card for card in trial if trial[card].effects != Effects()))


def _card_rule(card: Card, effects: Effects, scoring: dict[str, dict[Card, Any]]) -> CardRule:
    usual, alone, one_rank = (
        scoring[aspect][card].points if card in scoring[aspect] else None
        for aspect in POINTS_ASPECTS
    )
    usual = usual or 0
    # A special count that equals the one it would fall back on is no special count.
    one_rank = None if one_rank == usual else one_rank
    alone = None if alone == (usual if one_rank is None else one_rank) else alone
    out = scoring["out"][card].out if card in scoring["out"] else GoingOut()
    return CardRule(card, effects, Points(usual, alone, one_rank), out)


def _limits_in_force(layers: Layers) -> list[TotalRule]:
    rules = layers.in_force(TotalRule)
    return [rule for rule in rules if rule.limit.fate or rule.limit.becomes is not None]


def _limit_order(limit: Limit) -> tuple[int, int]:
    return list(Comparison).index(limit.comparison), limit.total


def _settings(layers: Layers, meanings: Meanings) -> dict[str, Any]:
    """The fields of ``Rules`` that settings give."""
    values = {one.name: _with_cards(one, meanings) for one in layers.in_force(Setting)}
    values.pop("cards", None)
    if players := values.pop("players", None):
        values |= {"min_players": players[0], "max_players": players[-1]}
    most = values.get("max_players") or Rules(cards=()).max_players
    return {
        name: _by_players(value, most) if isinstance(value, Amounts) else value
        for name, value in values.items()
    }


def _with_cards(setting: Setting, meanings: Meanings) -> Any:
    value: Any = setting.value
    if setting.cards is None:
        return value
    cards = meanings.cards(setting.cards)
    if isinstance(value, frozenset):
        return cards
    return evolve(value, cards=cards) if cards else None


def _by_players(amounts: Amounts, most: int) -> ByPlayers:
    exceptions = dict(amounts.exceptions)
    numbers = {count: exceptions.get(count, amounts.usual) for count in range(2, most + 1)}
    usual = numbers[most]
    return ByPlayers(usual, tuple((count, n) for count, n in numbers.items() if n != usual))
