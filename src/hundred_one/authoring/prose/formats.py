"""The blocks of a document, laid out as plain text, Markdown or HTML."""

import html
import re
import textwrap
from collections.abc import Callable, Sequence
from itertools import zip_longest

from attrs import frozen

from hundred_one.errors import SetupError
from hundred_one.messages.text import listed, quoted

_WIDTH = 78
_NAME_WIDTH = 24
# A colon or a full stop is markup only inside a word, where it can make a link.
_MARKUP = re.compile(r"[\\`*_{}\[\]<>#&|~$@^]|[:.](?=\S)")


@frozen
class Heading:
    """The title at level 1, or a chapter's name at level 2."""

    level: int
    text: str


@frozen
class Table:
    """Two columns. The first row holds their names."""

    rows: tuple[tuple[str, str], ...]


@frozen
class Contrast:
    """What each of two games says of one thing, which may have a name."""

    subject: str
    sides: tuple[str, ...]


Block = Heading | Table | Contrast | str


def _as_text(block: Block) -> str:
    if isinstance(block, Heading):
        return f"{block.text}\n{('=' if block.level == 1 else '-') * len(block.text)}"
    if isinstance(block, str):
        return _filled(block)
    if isinstance(block, Contrast):
        indent = "  " if block.subject else ""
        sides = [_filled(side, indent, indent + "    ") for side in block.sides]
        return "\n".join(filter(None, [_filled(block.subject), *sides]))
    spare = _WIDTH - 4 - max(len(cell) for _, cell in block.rows)
    names = [textwrap.wrap(name, max(spare, _NAME_WIDTH)) for name, _ in block.rows]
    width = max(len(line) for name in names for line in name)
    cells = [textwrap.wrap(cell, _WIDTH - width - 4) for _, cell in block.rows]
    # Where a row takes several lines, only a gap shows where the next one starts.
    gap = "\n\n" if any(lines[1:] for lines in names + cells) else "\n"
    head, *body = [
        "\n".join(f"  {a:{width}}  {b}".rstrip() for a, b in zip_longest(name, cell, fillvalue=""))
        for name, cell in zip(names, cells, strict=True)
    ]
    rule = f"  {'-' * width}  {'-' * max(len(line) for cell in cells for line in cell)}"
    return "\n".join([head, rule, gap.join(body)])


def _filled(text: str, first_indent: str = "", indent: str = "") -> str:
    return textwrap.TextWrapper(_WIDTH, first_indent, indent, break_on_hyphens=False).fill(text)


def _as_markdown(block: Block) -> str:
    def escaped(text: str) -> str:
        return _MARKUP.sub(r"\\\g<0>", text)

    if isinstance(block, Heading):
        return f"{'#' * block.level} {escaped(block.text)}"
    if isinstance(block, str):
        return escaped(block)
    if isinstance(block, Contrast):
        subject = f"**{escaped(block.subject)}**\n\n" if block.subject else ""
        return subject + "\n".join(f"- {escaped(side)}" for side in block.sides)
    head, *body = [f"| {escaped(name)} | {escaped(cell)} |" for name, cell in block.rows]
    return "\n".join([head, "|---|---|", *body])


def _as_html(block: Block) -> str:
    def element(tag: str, text: str) -> str:
        return f"<{tag}>{html.escape(text)}</{tag}>"

    def row(tag: str, cells: tuple[str, str]) -> str:
        return f"<tr>{''.join(element(tag, cell) for cell in cells)}</tr>"

    if isinstance(block, Heading):
        return element(f"h{block.level + 1}", block.text)  # The page around it has the h1.
    if isinstance(block, str):
        return element("p", block)
    if isinstance(block, Contrast):
        subject = element("h4", block.subject) if block.subject else ""
        return f"{subject}<ul>{''.join(element('li', side) for side in block.sides)}</ul>"
    head, *body = block.rows
    lines = [f"<thead>{row('th', head)}</thead>", "<tbody>", *(row("td", cells) for cells in body)]
    return "\n".join(["<table>", *lines, "</tbody>", "</table>"])


FORMATS: dict[str, Callable[[Block], str]] = {
    "text": _as_text,
    "markdown": _as_markdown,
    "html": _as_html,
}


def laid_out(blocks: Sequence[Block], format: str, language: str) -> str:
    """A whole document in one of the ``FORMATS``."""
    if format not in FORMATS:
        raise SetupError(f"unknown format {quoted(str(format))}: choose {listed(list(FORMATS))}")
    parts = [FORMATS[format](block) for block in blocks]
    if format != "html":
        return "\n\n".join(parts) + "\n"
    tag = html.escape(language.replace("_", "-"))
    return "\n".join([f'<article class="rulebook" lang="{tag}">', *parts, "</article>\n"])
