"""Short ways to load rule text, and to see what is wrong with it."""

import pytest

from hundred_one.errors import VariantError
from hundred_one.language import parse_variant
from hundred_one.model.card_notation import parse_card, parse_cards


def house(*lines):
    """``classic`` with these lines over it. The first of them is line 2."""
    return parse_variant("\n".join(["extends classic", *lines]))


def rule_of(variant, card):
    return next(rule for rule in variant.rules.cards if rule.card == parse_card(card))


def cards(text):
    return frozenset(parse_cards(text))


def faults_of(load, *arguments):
    with pytest.raises(VariantError) as caught:
        load(*arguments)
    return caught.value.diagnostics


def write(folder, name, *lines):
    path = folder / f"{name}.rules"
    path.parent.mkdir(exist_ok=True)
    path.write_text("\n".join(lines), encoding="utf-8")
    return path
