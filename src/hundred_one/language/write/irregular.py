"""The statements that their declared forms cannot write, each under the name of its field."""

from collections.abc import Callable, Iterator
from itertools import groupby

from hundred_one.language.read.selectors import OF_RANK, Cards, united
from hundred_one.language.write.card_sets import deck_text, selector_text
from hundred_one.model.cards import JOKER
from hundred_one.rules import ByPlayers, Effects, Follow, Rules


def words_for(member: str) -> str:
    """The phrase for a member of one of the model's enums."""
    return member.replace("_", " ")


def _penalties(effects: Effects, _deck: Cards) -> Iterator[str]:
    for penalty in effects.penalties:
        ending = "" if penalty.target == "others" else "s"
        if penalty.cards:
            yield f"{penalty.target} draw{ending} {penalty.cards}"
        if penalty.turns:
            turns = f" {penalty.turns} turns" if penalty.turns > 1 else ""
            yield f"{penalty.target} skip{ending}{turns}"


def _answers(effects: Effects, deck: Cards) -> Iterator[str]:
    for answer in effects.answers:
        matching = "matching " if answer.matching else ""
        yield f"{words_for(answer.kind)} by {matching}{selector_text(answer.cards, deck, ' or ')}"


def _not_on(effects: Effects, deck: Cards) -> Iterator[str]:
    rest = deck - effects.not_on
    only = 0 < len(rest) < len(effects.not_on)
    words, cards = ("only on", rest) if only else ("not on", effects.not_on)
    yield f"{words} {selector_text(cards, deck, ' or ')}"


def _call(effects: Effects, deck: Cards) -> Iterator[str]:
    if call := effects.call:
        cards = united(OF_RANK[rank] for rank in call.ranks) & deck
        choice = "" if cards | {JOKER} >= deck else f" of {selector_text(cards, deck, ' or ')}"
        turns = f" for {call.turns} turn{'s' if call.turns > 1 else ''}" if call.turns else ""
        called = f"rank{choice}" if call.ranks else "suit"
        yield f"call {called}{' for a lap' if call.lap else turns}"


def _draw(rules: Rules, _deck: Cards) -> str:
    limit = {None: "until it fits", 1: "1"}.get(rules.draw.limit, f"up to {rules.draw.limit}")
    return f"{limit}, {words_for(rules.draw.then)}"


def _several(rules: Rules, deck: Cards) -> str:
    if rules.several is None:
        return "nothing"
    only = ", only to go out" if rules.several.only_to_go_out else ""
    return selector_text(rules.several.cards, deck) + only


def _may_end_round(rules: Rules, deck: Cards) -> str:
    if (streak := rules.may_end_round) is None:
        return "never"
    in_a_row = f"{streak.length} in a row of " if streak.length > 1 else ""
    return in_a_row + selector_text(streak.cards, deck)


def _span(low: int, high: int) -> str:
    return str(low) if low == high else f"{low}..{high}"


def _by_players(amounts: ByPlayers) -> str:
    parts = [str(amounts.usual)]
    # Consecutive counts keep the same distance from their place in the list.
    runs = groupby(enumerate(amounts.exceptions), lambda item: (item[1][0] - item[0], item[1][1]))
    for (_, number), run in runs:
        counts = [players for _, (players, _) in run]
        parts.append(f"{number} for {_span(counts[0], counts[-1])} players")
    return ", ".join(parts)


EFFECT_WRITERS: dict[str, Callable[[Effects, Cards], Iterator[str]]] = {
    "penalties": _penalties,
    "answers": _answers,
    "not_on": _not_on,
    "call": _call,
}
SETTING_WRITERS: dict[str, Callable[[Rules, Cards], str]] = {
    "cards": lambda _, deck: deck_text(deck),
    "decks": lambda rules, _: _by_players(rules.decks),
    "max_players": lambda rules, _: _span(rules.min_players, rules.max_players),
    "deal": lambda rules, _: _by_players(rules.deal),
    "follow": lambda rules, _: " or ".join(way for way in Follow if way in rules.follow),
    "draw": _draw,
    "several": _several,
    "may_end_round": _may_end_round,
}
