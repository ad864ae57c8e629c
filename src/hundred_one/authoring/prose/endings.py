"""The end of a round, its score, and the end of the match."""

from collections.abc import Iterator

from hundred_one.authoring.prose.card_sets import cards_where, one_of, rank_names, whole_ranks
from hundred_one.authoring.prose.declared import acts_as_laid, stated
from hundred_one.messages.phrases import Phrase, counted, listing
from hundred_one.rules import (
    CardRule,
    Comparison,
    Fate,
    Limit,
    NothingToDraw,
    Points,
    Refill,
    Rules,
)

_WORTHLESS = Points()


def going_out(rules: Rules) -> Iterator[Phrase]:
    """How a round ends, and what its last card does."""
    yield from stated("play_on", rules)
    acts = any(acts_as_laid(rule.effects) for rule in rules.cards)
    if acts and (rules.play_on or _keeps_score(rules)):
        yield from stated("last_card_acts", rules)
    if covers := cards_where(rules, lambda rule: rule.effects.cover and not rule.out.forbidden):
        yield from stated("out_on_cover", rules, cards=one_of(covers, rules))


def last_card(rule: CardRule, rules: Rules) -> Iterator[Phrase]:
    """What comes of going out on one card."""
    out = rule.out
    if out.forbidden:
        yield Phrase("out.forbidden")
    if out.score:
        key = "out.takes_off" if out.score < 0 else "out.adds"
        yield Phrase(key, points=counted("points", abs(out.score)))
        if out.each and rules.several and rule.card in rules.several.cards:
            yield Phrase("out.each")
    if out.times != 1:
        yield Phrase("out.times", times=out.times)


def stopping(rules: Rules) -> Iterator[Phrase]:
    """Ending a round by choice."""
    if (row := rules.may_end_round) is None:
        return
    cards, length = one_of(row.cards, rules), counted("cards", row.length)
    if row.length == 1:
        yield Phrase("stop.card", cards=cards)
    elif row.cards == cards_where(rules):
        yield Phrase("stop.any_row", row=length)
    elif ranks := whole_ranks(row.cards, rules):
        yield Phrase("stop.ranks_row", row=length, ranks=listing(rank_names(ranks), "or"))
    else:
        yield Phrase("stop.row", row=length, cards=cards)
    if _keeps_score(rules):
        yield Phrase("stop.hands_count")


def blocking(rules: Rules) -> Iterator[Phrase]:
    """A round that nobody can finish."""
    at_once = rules.nothing_to_draw is NothingToDraw.ROUND_ENDS
    yield Phrase("blocked.first_pass" if at_once else "blocked.all_pass")
    if _keeps_score(rules):
        yield from stated("blocked_hands_count", rules)


def scoring(rules: Rules) -> Iterator[Phrase]:
    """Who scores the hands."""
    if not _keeps_score(rules):
        return
    if rules.winner_collects:
        yield Phrase("score.winner_collects")
        yield Phrase("score.lowest_collects")
    else:
        yield Phrase("score.once" if rules.is_single_round else "score.own_hand")
    by_refill = rules.refill_multiplier and rules.stock is not Refill.NEVER
    if by_refill or cards_where(rules, lambda rule: rule.effects.multiplier):
        yield Phrase("score.multiplier")
    has_floor = any(limit.comparison is Comparison.UNDER for limit in rules.limits)
    if not has_floor and cards_where(rules, lambda rule: rule.out.score < 0):
        yield Phrase("score.below_zero")


def points(rule: CardRule, rules: Rules) -> Iterator[Phrase]:
    """What one card counts in a hand."""
    if not _keeps_score(rules):
        return
    worth = rule.points
    values = {"usual": worth.usual, "alone": worth.alone, "one_rank": worth.one_rank}
    cases = [
        Phrase(f"points.{case}", points=counted("points", value))
        for case, value in values.items()
        if value is not None
    ]
    yield Phrase("points", cases=listing(cases, "comma"))


def limits(rules: Rules) -> Iterator[Phrase]:
    """The totals at which something happens."""
    for limit in rules.limits:
        key = f"limit.{limit.fate or 'becomes'}"
        yield Phrase(key, total=_total(limit), becomes=limit.becomes)
        if limit.fate is Fate.ENDS_MATCH and _can_lose(rules):
            yield Phrase("limit.no_loss", total=_total(limit))
        if limit.fate and limit.becomes is not None:
            yield Phrase("limit.then_becomes", total=_total(limit), becomes=limit.becomes)
    exact = [limit.total for limit in rules.limits if limit.comparison is Comparison.EXACTLY]
    if any(sum(limit.is_met_by(total) for limit in rules.limits) > 1 for total in exact):
        yield Phrase("limit.exact_first")
    if rules.rounds is not None:
        may_end_sooner = any(limit.fate for limit in rules.limits)
        yield Phrase("rounds.at_most" if may_end_sooner else "rounds", count=rules.rounds)


def winning(rules: Rules) -> Iterator[Phrase]:
    """Who wins the match."""
    yield from _winning_one_round(rules) if rules.is_single_round else _winning_on_totals(rules)
    yield Phrase("tie.play_on" if rules.ties_play_on and not rules.survivors_win else "tie.shared")


def _winning_one_round(rules: Rules) -> Iterator[Phrase]:
    yield Phrase("win.all_out" if rules.play_on and rules.survivors_win else "win.first_out")
    if rules.play_on:
        yield Phrase("win.last_loses")
    yield Phrase("win.lowest_hand" if _keeps_score(rules) else "win.fewest_cards")


def _winning_on_totals(rules: Rules) -> Iterator[Phrase]:
    fates = {limit.fate for limit in rules.limits}
    best = Phrase("total.highest" if rules.winner_collects else "total.lowest")
    can_lose = _can_lose(rules)
    if Fate.WINS in fates:
        yield Phrase("win.furthest")
    if Fate.ELIMINATED in fates:
        yield Phrase("win.last_left")
    if rules.rounds is not None or fates & {Fate.LOSES, Fate.ENDS_MATCH}:
        if rules.survivors_win:
            winner = Phrase("winner.survivors")
        else:
            winner = Phrase("winner.best_survivor" if can_lose else "winner.best", best=best)
        is_only_way = not fates & {Fate.WINS, Fate.ELIMINATED}
        yield Phrase("win" if is_only_way else "win.otherwise", winner=winner)
    if can_lose:
        yield Phrase("win.all_lose", best=best)


def _can_lose(rules: Rules) -> bool:
    return any(limit.fate in (Fate.ELIMINATED, Fate.LOSES) for limit in rules.limits)


def _keeps_score(rules: Rules) -> bool:
    if rules.limits or rules.rounds:
        return True
    return any(rule.points != _WORTHLESS or rule.out.score for rule in rules.cards)


def _total(limit: Limit) -> Phrase:
    """``more than 101 points``, but ``100 points or more`` where that is the round number."""
    if limit.comparison is Comparison.EXACTLY:
        return Phrase("total.exactly", points=counted("points", limit.total))
    side, step = ("over", 1) if limit.comparison is Comparison.OVER else ("under", -1)
    if (limit.total + step) % 5 == 0:
        return Phrase(f"total.at_or_{side}", points=counted("points", limit.total + step))
    return Phrase(f"total.{side}", points=counted("points", limit.total))
