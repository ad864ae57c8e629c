"""Lark's parser, from the tables that the package's build stored, or else built anew.

Building takes longer than all the rest of starting a game. The tables are JSON, and are used only
if they were made from this very grammar and the installed Lark can run them.
"""

import hashlib
import json
from contextlib import suppress
from pathlib import Path
from typing import Any

import lark
from lark.grammar import Rule
from lark.lexer import TerminalDef

FILE = "parser-tables.json"

_OPTIONS: dict[str, Any] = {
    "parser": "lalr",
    "lexer": "basic",
    "start": ["line"],
    "propagate_positions": True,
}


def lark_parser(grammar: str, folder: Path) -> lark.Lark:
    """The parser of a grammar, whose tables may be in a folder."""
    # Tables that are missing, damaged or from an unlike Lark can fail in any way.
    with suppress(Exception):
        stored = json.loads((folder / FILE).read_bytes())
        if stored["key"] == _key(grammar):
            return _loaded(stored["data"], stored["memo"])
    return lark.Lark(grammar, **_OPTIONS)


def tables_text(grammar: str) -> str:
    """What :data:`FILE` holds for a grammar."""
    data, memo = lark.Lark(grammar, **_OPTIONS).memo_serialize([TerminalDef, Rule])
    data["options"] = _OPTIONS  # An older Lark would refuse the defaults of options that it lacks.
    return json.dumps({"key": _key(grammar), "data": data, "memo": memo}, separators=(",", ":"))


def _key(grammar: str) -> str:
    major_version = lark.__version__.partition(".")[0]
    return hashlib.sha256(f"{major_version} {_OPTIONS} {grammar}".encode()).hexdigest()


def _loaded(data: dict[str, Any], memo: dict[str, Any]) -> lark.Lark:
    table = data["parser"]["parser"]
    table["states"] = _by_number(table["states"])
    parser = lark.Lark.load({"data": data, "memo": _by_number(memo)})
    # Some faults show only in use, so run one whole line while building is still possible.
    run: Any = parser.parse_interactive()
    mark = next(found.name for found in parser.terminals if found.pattern.value == "add-on")
    run.feed_token(lark.Token(mark, "", start_pos=0, end_pos=0))
    run.feed_eof()
    return parser


def _by_number(mapping: dict[str, Any]) -> dict[int, Any]:
    """JSON makes strings of keys."""
    return {int(key): value for key, value in mapping.items()}
