"""A simulation's report as plain text, which reads the same in a terminal and in a file."""

from collections.abc import Callable, Iterator, Mapping
from math import floor, log10
from typing import TypeVar

from hundred_one.messages.text import printable
from hundred_one.rules import Origin
from hundred_one.simulation import Estimate, Figures, Report

_K = TypeVar("_K")
_Row = list[str]
_LONGEST_RULE = 52
_PAGE_WIDTH = 120
_NARROW_LABEL = 22


def describe(report: Report) -> str:
    """Every figure, with a column for each rule set and one for their difference."""
    reports = _sides(report)
    bots = ", ".join(report.bots if len(set(report.bots)) > 1 else report.bots[:1])
    lines = [
        " against ".join(each.variant.name for each in reports),
        f"Matches: {report.matches:,}. Players: {len(report.bots)} ({bots}). Seed: {report.seed}.",
        "Brackets hold 95% intervals."
        + (" A * marks a difference whose interval leaves out zero." if report.against else ""),
        "",
        *_aligned(_figure_rows(report)),
        "",
        *_aligned(_rule_rows(report)),
    ]
    for each in reports:
        if each.never_fired:
            lines += ["", f"Never fired in {each.variant.name}:"]
            lines += [f"  {_rule(line)}" for line in each.never_fired]
    return "\n".join(map(printable, lines))


def describe_engines(report: Report) -> str:
    """Which engine played, and why if it was the slow one."""
    told = {
        each.variant.name: f"Engine: {each.engine}"
        + (f" ({each.engine_note.rstrip('.')})" if each.engine_note else "")
        for each in _sides(report)
    }
    if len(set(told.values())) == 1:
        return printable(f"{told[report.variant.name]}.")
    return "\n".join(printable(f"{engine} for {name}.") for name, engine in told.items())


def _sides(report: Report) -> list[Report]:
    return [report, report.against] if report.against else [report]


def _figure_rows(report: Report) -> list[_Row]:
    def row(label: str, pick: Callable[[Figures], Estimate], percent: bool = False) -> _Row:
        return [f"  {label}", *_cells(report, pick, percent)]

    def by_seat_and_bot(figure: str, percent: bool = False) -> list[_Row]:
        dealer = len(report.bots) - 1
        seats = {n: f"seat {n}" + " (deals first)" * (n == dealer) for n in range(dealer + 1)}
        bots = {bot: bot for bot in report.bots} if len(set(report.bots)) > 1 else {}
        return [
            *_rows(report, f"{figure}_by_seat", seats, percent),
            *_rows(report, f"{figure}_by_bot", bots, percent),
        ]

    reports = _sides(report)
    cut_off = " and ".join(f"{each.matches_cut_off:,}" for each in reports)
    is_scored = any(any(each.distributions["score"]) for each in reports)
    return [
        ["Win rate", *_headings(report)],
        *by_seat_and_bot("win_rate", percent=True),
        *([["Final score"], *by_seat_and_bot("score")] if is_scored else []),
        ["Length"],
        row("moves a round", lambda figures: figures.moves_per_round),
        row("rounds a match", lambda figures: figures.rounds_per_match),
        row("moves a match", lambda figures: figures.moves_per_match),
        [f"Cut off at {report.move_limit:,} moves"],
        row(f"{cut_off} of {report.matches:,}", lambda figures: figures.cut_off, percent=True),
    ]


def _rule_rows(report: Report) -> list[_Row]:
    lines = [line for each in _sides(report) for line in each.fired_per_match]
    labels = {line: _rule(line) for line in sorted(lines, key=lambda n: (n.file, n.line))}
    rows = _rows(report, "fired_per_match", labels)
    if report.against:
        return [["Times fired a match", *_headings(report)], *rows]
    shares = _rows(report, "fired_in", labels, percent=True)
    return [
        ["Rule", "times a match", "share of matches"],
        *([*row, share] for row, (_, share) in zip(rows, shares, strict=True)),
    ]


def _rows(
    report: Report, figure: str, labels: Mapping[_K, str], percent: bool = False
) -> list[_Row]:
    return [
        [f"  {label}", *_cells(report, lambda f, key=key: getattr(f, figure).get(key), percent)]
        for key, label in labels.items()
    ]


def _headings(report: Report) -> _Row:
    return [*(each.variant.name for each in _sides(report)), "difference"] if report.against else []


def _cells(report: Report, pick: Callable[..., Estimate | None], percent: bool) -> _Row:
    cells = [_cell(pick(each), percent) for each in _sides(report)]
    return [*cells, _cell(pick(report.difference), percent, "+")] if report.difference else cells


def _cell(estimate: Estimate | None, percent: bool, sign: str = "") -> str:
    """A figure, with as many decimals as its interval can back."""
    if estimate is None or estimate.value is None:
        return "-"
    scale, unit = (100, "%") if percent else (1, "")
    if estimate.low is None or estimate.high is None:
        return f"{estimate.value * scale:{sign}.1f}{unit}"
    value, low, high = (n * scale for n in (estimate.value, estimate.low, estimate.high))
    decimals = min(max(1 - floor(log10(high - low)), 0), 5) if high > low else 1
    style = f"{sign}z.{decimals}f"
    star = " *" if sign and (low > 0 or high < 0) else ""
    return f"{value:{style}}{unit} [{low:{style}}, {high:{style}}]{star}"


def _rule(line: Origin) -> str:
    text = f"{line}  {' '.join(line.text.split())}"
    return text if len(text) <= _LONGEST_RULE else text[: _LONGEST_RULE - 3] + "..."


def _aligned(rows: list[_Row]) -> Iterator[str]:
    """Rows in columns. In a table too wide for the page, a long label gets a line of its own."""
    columns = range(max(map(len, rows)))
    widths = [max(len(row[n]) for row in rows if len(row) > max(n, 1)) for n in columns]
    if sum(widths) + 2 * len(widths) > _PAGE_WIDTH:
        widths[0] = min(widths[0], _NARROW_LABEL)
    for label, *cells in rows:
        if cells and len(label) > widths[0]:
            yield label
            label = ""
        yield "  ".join(map(str.ljust, [label, *cells], widths)).rstrip()
