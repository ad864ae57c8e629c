"""Which lines of the rule files can fire, and counting when they do.

Most lines fire once for each event that names them. Where that would count one thing twice, as a
card that both deals a penalty and skips, or miss something, the thing itself is counted.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from enum import StrEnum

from hundred_one.match import events
from hundred_one.model.cards import Card
from hundred_one.model.facts import Tally
from hundred_one.rules import NothingToDraw, Origin, Points, Refill, Rules, Variant


class Kind(StrEnum):
    """A kind of occasion on which a line fires."""

    DEAL = "deal"
    LAID = "laid"
    """A card was laid, and acted."""
    COUNTED = "counted"
    """A line gave the points of a card left in a hand."""
    LIMIT = "limit"
    """A total met a limit."""
    CITED = "cited"
    """An event named a line as its cause."""


Occasion = tuple[Kind, int | Origin | None]
"""What happened, and to which line, or to which card or limit by its index."""

Lines = dict[Origin, frozenset[Occasion]]

_ACTS = ("draws", "skips", "wild", "call", "cover", "reverse", "multiplier")
_PERMITS = ("answers", "goes_on", "anything_follows")
_POINTS = ("points", "points_alone", "points_one_rank")


def lines_of(variant: Variant) -> Lines:
    """Each line that can fire, in the order of files and lines, with the occasions that it does."""
    found: defaultdict[Origin, set[Occasion]] = defaultdict(set)
    for line, kind, index in _occasions(variant):
        if line is not None:
            found[line].add((kind, line if kind in (Kind.CITED, Kind.COUNTED) else index))
    # A line that both acts and permits fires once for a card, when the card is laid.
    return {
        line: frozenset(found[line] - {(Kind.CITED, line)} or found[line])
        for line in sorted(found, key=lambda line: (line.file, line.line, line.text))
    }


def _occasions(variant: Variant) -> Iterator[tuple[Origin | None, Kind, int | None]]:
    for setting in ("deal", "dealer", "opening"):
        yield variant.origin(setting), Kind.DEAL, None
    for setting in _cited_settings(variant.rules):
        yield variant.origin(setting), Kind.CITED, None
    for index, limit in enumerate(variant.rules.limits):
        yield variant.origin(limit.key), Kind.LIMIT, index
    for rule in variant.rules.cards:
        out = () if rule.out.forbidden else ("out",)
        for kind, aspects in (
            (Kind.LAID, _ACTS),
            (Kind.CITED, _PERMITS + out),
            (Kind.COUNTED, _POINTS),
        ):
            for aspect in aspects:
                yield variant.origin(aspect, rule.card), kind, rule.card.index


def _cited_settings(rules: Rules) -> list[str]:
    """The settings that events name, less those that say that something never happens."""
    optional = ("never_opens", "several", "announce", "reverse_skips", "may_end_round", "rounds")
    settings = ["follow", "draw", *(name for name in optional if getattr(rules, name))]
    if rules.stock is not Refill.NEVER:
        settings += ["stock", "refill_multiplier"] if rules.refill_multiplier else ["stock"]
    ends_at_once = rules.nothing_to_draw is NothingToDraw.ROUND_ENDS
    return [*settings, "nothing_to_draw" if ends_at_once else "blocked_hands_count"]


class Watcher:
    """Counts the occasions of one match from its events."""

    def __init__(self, variant: Variant) -> None:
        self.counts: Counter[Occasion] = Counter()
        self._variant = variant
        self._is_opening = True

    def watch(self, happened: Sequence[events.Event]) -> None:
        """Take in the events of one move."""
        for event in happened:
            if isinstance(event, _LAYING):
                self._lay(event.card, happened)
            elif isinstance(event, events.Scored):
                self._score(event.tally)
            elif isinstance(event, events.RoundStarted):
                self.counts[Kind.DEAL, None] += 1
                self._is_opening = True
            # The play that comes before an answer has named the same line.
            if event.rule is not None and not isinstance(event, events.Answered):
                self.counts[Kind.CITED, event.rule] += 1

    def _lay(self, card: Card, happened: Sequence[events.Event]) -> None:
        rules, is_opening, self._is_opening = self._variant.rules, self._is_opening, False
        if is_opening and not rules.opening_acts:
            return
        if rules.last_card_acts or not any(isinstance(e, events.WentOut) for e in happened):
            self.counts[Kind.LAID, card.index] += 1

    def _score(self, tally: Tally) -> None:
        variant = self._variant
        for card in tally.cards:
            aspect = _counted_by(variant._tables.cards[card.index].points, tally.cards)
            self.counts[Kind.COUNTED, variant.origin(aspect, card)] += 1
        if limit := variant.rules.limit_met_by(tally.reached):
            self.counts[Kind.LIMIT, variant.rules.limits.index(limit)] += 1


_LAYING = (events.Played, events.TurnedUp)


def _counted_by(points: Points, hand: tuple[Card, ...]) -> str:
    if points.alone is not None and len(hand) == 1:
        return "points_alone"
    if points.one_rank is not None and len({card.rank for card in hand}) == 1:
        return "points_one_rank"
    return "points"
