"""What each card does: its winning ``on`` rule, with every ``also`` added."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from attrs import evolve

from hundred_one.language.read.selectors import OF_RANK
from hundred_one.language.read.statements import Effect, OnRule, Statement
from hundred_one.language.resolve.layers import Layers
from hundred_one.language.resolve.precedence import Claim, claims_of, winners
from hundred_one.language.resolve.scope import Meanings, Scope
from hundred_one.language.source.faults import within
from hundred_one.messages.phrases import Phrase
from hundred_one.messages.text import quoted
from hundred_one.model import bounds
from hundred_one.model.cards import RANKS, Card
from hundred_one.model.declarations import Declaration, exclusive
from hundred_one.model.effects import EFFECTS
from hundred_one.rules import Effects, Target


class Behaviour(NamedTuple):
    """A card's effects, and the rules that they come from, earliest first."""

    effects: Effects
    rules: tuple[OnRule, ...]

    def rules_with(self, *aspects: str) -> list[OnRule]:
        """The rules that speak of any of these aspects, latest first."""
        return [
            rule
            for rule in reversed(self.rules)
            if any(effect.aspect in aspects for effect in rule.effects)
        ]


def behaviours(layers: Layers, scope: Scope, meanings: Meanings) -> dict[Card, Behaviour]:
    """What each card of the deck does. Cards under the same rules share one behaviour."""
    rules_of = _rules_of_cards(layers, scope, meanings)
    does = {
        claim: _total([_bound(one, claim.rule, layers, meanings) for one in claim.rule.effects])
        for claim in dict.fromkeys(claim for claims in rules_of.values() for claim in claims)
    }
    shared: dict[tuple[Claim[OnRule], ...], Behaviour] = {}
    for card, claims in rules_of.items():
        if claims not in shared:
            parts = [does[claim] for claim in claims]
            written = Behaviour(_total(parts), tuple(claim.rule for claim in claims))
            _check(card, written, parts, layers)
            shared[claims] = written._replace(effects=_canonical(written.effects))
    result = {card: shared[claims] for card, claims in rules_of.items()}
    _check_idle_answers(list(does), result, layers)
    return result


def _rules_of_cards(
    layers: Layers, scope: Scope, meanings: Meanings
) -> dict[Card, tuple[Claim[OnRule], ...]]:
    claims = claims_of(layers.in_force(OnRule), layers, scope, meanings)
    additions = [claim for claim in claims if claim.rule.manner == "also"]
    deciding = winners([claim for claim in claims if claim.rule.manner != "also"], layers)
    # A "plain" or "just" rule has cleared its cards even if a later file replaces it.
    cleared_at = {
        card: layers.depth(rule)
        for rule in layers.written(OnRule)
        if rule.manner == "just"
        for card in meanings.cards(rule.cards)
    }
    return {
        card: (
            *([deciding[card]] if card in deciding else []),
            *(
                claim
                for claim in additions
                if card in claim.cards and layers.depth(claim.rule) >= cleared_at.get(card, 0)
            ),
        )
        for card in scope.cards
    }


def _bound(effect: Effect, rule: OnRule, layers: Layers, meanings: Meanings) -> Effects:
    """An effect with its cards put in."""
    if effect.cards is None:
        return effect.does
    cards, does = meanings.cards(effect.cards), effect.does
    if does.answers:
        return Effects(answers=(evolve(does.answers[0], cards=cards),))
    if does.call:
        in_deck = {rank: OF_RANK[rank] & meanings.deck for rank in RANKS}
        ranks = tuple(rank for rank, whole in in_deck.items() if whole and whole <= cards)
        if not ranks:
            culprits = [rule, *layers.settings("cards")]
            advice = Phrase("effect.no_rank.advice")
            layers.blame(culprits, "no-rank", Phrase("effect.no_rank"), advice, effect.place)
        return Effects(call=evolve(does.call, ranks=ranks))
    changes: dict[str, Any] = {effect.aspect: meanings.deck - cards if effect.inverted else cards}
    return Effects(**changes)


def _total(parts: Sequence[Effects]) -> Effects:
    """Effects added together."""
    given = {name: _values_of(declared, parts) for name, declared in EFFECTS.items()}
    return Effects(**{name: EFFECTS[name].merge(given[name]) for name in given if given[name]})


def _values_of(declared: Declaration, parts: Sequence[Effects]) -> list[Any]:
    """What each part that has an effect says of it."""
    return [value for part in parts if (value := getattr(part, declared.name)) != declared.default]


def _canonical(effects: Effects) -> Effects:
    """The effects without what can make no difference."""
    return evolve(
        effects,
        answers=effects.answers if effects.penalties else (),
        goes_on=frozenset() if effects.wild else effects.goes_on - effects.not_on,
    )


def _check(card: Card, behaviour: Behaviour, parts: list[Effects], layers: Layers) -> None:
    """Refuse effects that cannot be on one card."""
    effects, name = behaviour.effects, card.symbol

    def refuse(
        aspects: Sequence[str], message: Phrase, advice: Phrase, code: str = "conflict"
    ) -> None:
        culprits: list[Statement] = [*behaviour.rules_with(*aspects)]
        layers.blame(culprits, code, message, advice)

    for declared in EFFECTS.values():
        values = _values_of(declared, parts)
        if declared.merge is exclusive and len(set(values)) > 1:
            refuse(declared.aspects, *_clash(declared, values, name))
    if any(penalty.cards > bounds.DRAWN.high for penalty in effects.penalties):
        message = Phrase("effect.draws_too_many", card=name)
        refuse(["draws"], message, within(bounds.DRAWN), "bad-number")
    for declared in EFFECTS.values():
        if declared.merge is sum and (total := getattr(effects, declared.name)):
            form = declared.form_for(total)
            if not form.is_fixed and total not in form.value:
                refuse(declared.aspects, _excess(declared, name), within(form.value), "bad-number")
    if not (effects.answers and effects.penalties):
        return
    if effects.penalties[1:] or effects.penalties[0].target is Target.OTHERS:
        message = Phrase("effect.hits_several", card=name)
        refuse(["answers", "draws", "skips"], message, Phrase("effect.hits_several.advice"))
    for index, answer in enumerate(effects.answers):
        for other in effects.answers[:index]:
            if both := answer.cards & other.cards:
                first, second = (quoted(one.kind.replace("_", " ")) for one in (other, answer))
                message = Phrase(
                    "effect.two_answers",
                    card=name,
                    first=first,
                    second=second,
                    answer=min(both).symbol,
                )
                refuse(["answers"], message, Phrase("effect.two_answers.advice"))


def _clash(declared: Declaration, values: list[Any], card: str) -> tuple[Phrase, Phrase]:
    """The message and the advice for values of an effect that exclude each other."""
    if declared.name == "call":
        return Phrase("effect.two_calls", card=card), Phrase("advice.keep_one")
    phrases = [form.phrase for form in declared.forms if form.is_fixed and form.value in values]
    if len(phrases) < 2:
        return Phrase("effect.twice", card=card, effect=_named(declared)), Phrase("advice.keep_one")
    first, second, *_ = map(quoted, phrases)
    return Phrase("effect.both", card=card, first=first, second=second), Phrase(
        "effect.both.advice"
    )


def _excess(declared: Declaration, card: str) -> Phrase:
    """The message for numbers of an effect that add up beyond their bound."""
    if declared.name == "multiplier":
        return Phrase("effect.multiplies_too_much", card=card)
    return Phrase("effect.too_much", card=card, effect=_named(declared))


def _named(declared: Declaration) -> str:
    """An effect as a message names it: ``"multiplier +..."``."""
    return quoted(
        declared.forms[0].phrase.format(number="...", cards="...")
        if declared.forms
        else declared.name
    )


def _check_idle_answers(
    claims: list[Claim[OnRule]], result: dict[Card, Behaviour], layers: Layers
) -> None:
    """Refuse a rule that only answers penalties, if its author left it none to answer."""
    for claim in claims:
        rule = claim.rule
        if not rule.effects or any(effect.aspect != "answers" for effect in rule.effects):
            continue
        theirs = [result[card] for card in claim.cards]
        replaced_later = claim.depth > layers.depth(rule) or any(
            layers.depth(one) > layers.depth(rule) for card in theirs for one in card.rules
        )
        if not (replaced_later or any(card.effects.penalties for card in theirs) or layers.unread):
            message = Phrase("effect.nothing_to_answer", cards=quoted(rule.cards.place.text))
            advice = Phrase("effect.nothing_to_answer.advice")
            if rule.manner != "also":
                advice = Phrase("effect.nothing_to_answer.also_advice")
            layers.blame([rule], "nothing-to-answer", message, advice, rule.effects[0].place)
