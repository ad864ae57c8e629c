"""Which lines of the rule files can fire, and which of the engine's counts say how often.

Most lines fire once for each event that names them. Where that would count one thing twice, as a
card that both deals a penalty and skips, or miss something, the thing itself is counted.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from hundred_one.engine.selfplay.counts import Counts
from hundred_one.match.games import Prepared, once_for_a_variant, prepared
from hundred_one.model.effects import deeds_of
from hundred_one.model.settings import NothingToDraw, Refill, Rules
from hundred_one.model.variant import Origin, Variant

_Counter = tuple[str, int]
"""A field of ``Counts``, and a place in it."""

_ACTS = ("draws", "skips", "wild", "call", "cover")
_PERMITS = ("answers", "goes_on", "anything_follows")
_POINTS = ("points", "points_alone", "points_one_rank")


def firings(variant: Variant, matches: Sequence[Counts]) -> dict[Origin, list[int]]:
    """For each line that can fire, in the order of files and lines, how often it did by match."""
    columns = {
        name: list(zip(*(getattr(counts, name) for counts in matches), strict=True))
        for name in ("cited", "counted", "laid", "limits")
    }
    columns["deals"] = [tuple(counts.deals for counts in matches)]
    return {
        line: list(map(sum, zip(*(columns[name][place] for name, place in counters), strict=True)))
        for line, counters in _counters_by_line(variant).items()
    }


@once_for_a_variant
def _counters_by_line(variant: Variant) -> dict[Origin, set[_Counter]]:
    rules = prepared(variant)
    found: defaultdict[Origin, set[_Counter]] = defaultdict(set)
    for line, counter in _counters(rules):
        if origin := rules.origins[line]:
            found[origin].add(counter)
    # A line that both acts and permits fires once for a card, when the card is laid.
    return {
        origin: {one for one in found[origin] if one[0] != "cited"} or found[origin]
        for origin in sorted(found, key=lambda origin: (origin.file, origin.line, origin.text))
    }


def _counters(numbers: Prepared) -> Iterator[tuple[int, _Counter]]:
    """Pairs of a line's number and something that counts towards it."""
    rules = numbers.variant.rules
    yield from ((numbers.line(setting), ("deals", 0)) for setting in ("deal", "dealer", "opening"))
    yield from ((line, ("cited", line)) for line in map(numbers.line, _cited_settings(rules)))
    for place, limit in enumerate(rules.limits):
        yield numbers.line(limit.key), ("limits", place)
    for number, rule in enumerate(rules.cards):
        for aspect in (*_ACTS, *(deed.aspect for deed in deeds_of(rule.effects))):
            yield numbers.line(aspect, rule.card), ("laid", number)
        permits = _PERMITS if rule.out.forbidden else (*_PERMITS, "out")
        for name, aspects in (("cited", permits), ("counted", _POINTS)):
            for aspect in aspects:
                line = numbers.line(aspect, rule.card)
                yield line, (name, line)


def _cited_settings(rules: Rules) -> list[str]:
    """The settings that events name, less those that say that something never happens."""
    optional = ("never_opens", "several", "announce", "reverse_skips", "may_end_round", "rounds")
    settings = ["follow", "draw", *(name for name in optional if getattr(rules, name))]
    if rules.stock is not Refill.NEVER:
        settings += ["stock", "refill_multiplier"] if rules.refill_multiplier else ["stock"]
    ends_at_once = rules.nothing_to_draw is NothingToDraw.ROUND_ENDS
    return [*settings, "nothing_to_draw" if ends_at_once else "blocked_hands_count"]
