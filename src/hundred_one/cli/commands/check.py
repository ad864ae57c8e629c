"""``hundred-one check``: the faults of rule files."""

import argparse
import json
from typing import TYPE_CHECKING

import attrs

from hundred_one.cli.failures import FAILED
from hundred_one.cli.options import Subparsers, add_addon_argument
from hundred_one.messages.diagnostics import Severity
from hundred_one.messages.text import listed, printable

if TYPE_CHECKING:
    from hundred_one.authoring import Report


def add_parser(subparsers: Subparsers) -> None:
    """Declare the command."""
    parser = subparsers.add_parser(
        "check",
        help="find the faults in rule files, and play their examples",
        description="Report every fault in rule files, play their examples, and try a few matches "
        "to see that they end. The exit status is 1 if there is an error.",
    )
    parser.add_argument("files", metavar="FILE", nargs="+", help="a .rules file or a bundled name")
    add_addon_argument(parser, help="add a house rule to each file; repeat it for more")
    parser.add_argument("--no-trial", dest="trial", action="store_false", help="try no matches")
    parser.add_argument("--json", action="store_true", help="write JSON, for editors")


def run(args: argparse.Namespace) -> int:
    """Check each file in turn."""
    from hundred_one.authoring import check

    reports = [(file, check(file, *args.addons, trial=args.trial)) for file in args.files]
    if args.json:
        print(json.dumps([_as_json(file, report) for file, report in reports], indent=2))
    else:
        for file, report in reports:
            print(*report.diagnostics, f"{printable(file)}: {_summary(report)}", sep="\n")
    return 0 if all(report.ok for _, report in reports) else FAILED


def _as_json(file: str, report: "Report") -> dict[str, object]:
    return {
        "path": file,
        "ok": report.ok,
        "fingerprint": report.variant and report.variant.fingerprint,
        "examples": report.examples,
        "diagnostics": [attrs.asdict(found) for found in report.diagnostics],
    }


def _summary(report: "Report") -> str:
    severities = [found.severity for found in report.diagnostics]
    counts = {kind: severities.count(kind) for kind in (Severity.ERROR, Severity.WARNING)}
    faults = [f"{count} {kind}{'s' * (count > 1)}" for kind, count in counts.items() if count]
    summary = listed(faults, "and") or "no faults"
    if report.examples:
        summary += f", {report.examples} example{'s hold' if report.examples > 1 else ' holds'}"
    return summary
