"""A picture of a report. Needs the ``plot`` extra."""

import os
from collections import Counter
from collections.abc import Mapping
from itertools import accumulate
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from hundred_one.errors import MissingExtraError, SetupError
from hundred_one.messages.text import printable, quoted
from hundred_one.simulation.estimates import Estimate
from hundred_one.simulation.report import Report

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

_FORMATS = (".png", ".svg", ".pdf")
_COLOURS = ("#0072B2", "#D55E00")  # told apart with any colour vision
_MARKERS = ("o", "s")
_DASHES: tuple[Literal["-", "--"], ...] = ("-", "--")
_MOST_BINS = 60
_TAIL = 0.004
"""The share left undrawn at each end of a distribution, so that it does not squash the rest."""
_LONGEST_LABEL = 60


def check_target(path: str | os.PathLike[str]) -> None:
    """Refuse now what would keep a picture from being written there after a long run."""
    try:
        import matplotlib  # noqa: F401
    except ModuleNotFoundError as error:
        raise MissingExtraError("plotting", "plot") from error
    path = Path(path)
    if path.suffix.lower() not in _FORMATS:
        raise SetupError(f"a plot's name must end in .png, .svg or .pdf, not {quoted(path.name)}")
    if path.is_dir() or not os.access(path if path.exists() else path.parent, os.W_OK):
        raise SetupError(f"cannot write a plot to {quoted(str(path))}")


def plot(report: Report, path: str | os.PathLike[str]) -> None:
    """Draw the win rates and the distributions of lengths and scores, as PNG, SVG or PDF."""
    check_target(path)
    import matplotlib

    # Names come from users' files, and a "$" in one must not start a formula.
    with matplotlib.rc_context({"text.parse_math": False, "text.usetex": False}):
        _draw(report).savefig(path, dpi=130)


def _draw(report: Report) -> "Figure":
    from matplotlib.figure import Figure
    from matplotlib.lines import Line2D

    reports = [report, report.against] if report.against else [report]
    figure = Figure(figsize=(10, 6.8), layout="constrained")
    (wins, scores), (rounds, matches) = figure.subplots(2, 2, gridspec_kw={"hspace": 0.08})
    _draw_win_rates(wins, reports)
    for axes, name, title, unit in (
        (scores, "score", "Final scores", "points"),
        (rounds, "moves_per_round", "Round length", "moves"),
        (matches, "rounds_per_match", "Match length", "rounds"),
    ):
        _draw_distributions(axes, [each.distributions[name] for each in reports], unit)
        axes.set_title(title, loc="left", fontweight="bold")
    for axes in figure.axes:
        axes.yaxis.set_major_formatter(lambda share, _: f"{round(100 * share, 4):g}%")
        axes.spines[["top", "right"]].set_visible(False)
        axes.grid(axis="y", alpha=0.25)
        axes.set_axisbelow(True)
    bots = ", ".join(dict.fromkeys(report.bots))
    figure.suptitle(f"{report.matches:,} matches, {len(report.bots)} players: {_label(bots)}")
    figure.legend(
        [
            Line2D([], [], color=_COLOURS[side], marker=_MARKERS[side], linestyle=_DASHES[side])
            for side in range(len(reports))
        ],
        [_legend(each) for each in reports],
        loc="outside lower center",
        ncols=2,
        frameon=False,
    )
    return figure


def _draw_win_rates(axes: "Axes", reports: list[Report]) -> None:
    def rates(report: Report) -> dict[str, Estimate]:
        seats = {f"seat {seat}": share for seat, share in report.win_rate_by_seat.items()}
        bots = {f"{_label(bot)} ": share for bot, share in report.win_rate_by_bot.items()}
        return seats | bots if len(bots) > 1 else seats

    for side, report in enumerate(reports):
        for place, share in enumerate(rates(report).values()):
            value, x = share.value or 0, place + (side - (len(reports) - 1) / 2) * 0.2
            axes.plot(x, value, _MARKERS[side], color=_COLOURS[side])
            axes.vlines(x, share.low or 0, share.high or value, color=_COLOURS[side])
    labels = list(rates(reports[0]))
    axes.set_xticks(range(len(labels)), labels, rotation=45 if len(labels) > 7 else 0)
    axes.set_xlim(-0.5, len(labels) - 0.5)
    axes.axhline(1 / len(reports[0].bots), color="grey", linestyle=":", linewidth=1)
    axes.set_xlabel("95% intervals; the dotted line is an even share")
    axes.set_title("Win rate", loc="left", fontweight="bold")


def _draw_distributions(axes: "Axes", distributions: list[Mapping[int, int]], unit: str) -> None:
    from matplotlib.ticker import MaxNLocator

    values = {value for counts in distributions for value in counts}
    if len(values) < 2:
        remark = f"always {values.pop()}" if values else "none finished"
        axes.text(0.5, 0.5, remark, ha="center", color="grey", transform=axes.transAxes)
        axes.set(xticks=[], yticks=[], xlabel=unit)
        return
    filled = [counts for counts in distributions if counts]
    low = min(_quantile(counts, _TAIL) for counts in filled)
    high = max(_quantile(counts, 1 - _TAIL) for counts in filled)
    width = (high - low) // _MOST_BINS + 1
    starts = range(low, high + 1, width)
    edges = [start - 0.5 for start in (*starts, starts[-1] + width)]
    for counts, colour, dashes in zip(distributions, _COLOURS, _DASHES, strict=False):
        binned: Counter[int] = Counter()
        for value, count in counts.items():
            binned[(value - low) // width] += count
        shares = [binned[place] / max(binned.total(), 1) for place in range(len(starts))]
        axes.stairs(shares, edges, fill=True, color=colour, alpha=0.2)
        axes.stairs(shares, edges, color=colour, linestyle=dashes, linewidth=1.3)
    axes.xaxis.set_major_locator(MaxNLocator(integer=True, min_n_ticks=1))
    steps = f", in steps of {width}" if width > 1 else ""
    axes.set_xlabel(f"{unit}{steps} (least {min(values):,}, most {max(values):,})")


def _quantile(counts: Mapping[int, int], share: float) -> int:
    enough = share * sum(counts.values())
    return next(v for v, n in zip(counts, accumulate(counts.values()), strict=True) if n >= enough)


def _legend(report: Report) -> str:
    cut_off = f" ({report.matches_cut_off:,} cut off)" if report.matches_cut_off else ""
    return _label(report.variant.name) + cut_off


def _label(text: str) -> str:
    return printable(text if len(text) <= _LONGEST_LABEL else text[: _LONGEST_LABEL - 1] + "…")
