"""A reader of gettext ``.po`` files, so that catalogues need no compile step."""

import gettext
import re
from collections.abc import Callable, Iterator, Mapping

from attrs import frozen

from hundred_one.messages.text import printable, quoted
from hundred_one.model.errors import SetupError

_LINE = re.compile(r'(msgctxt|msgid|msgid_plural|msgstr(?:\[\d+\])?)?\s*"((?:[^"\\]|\\[nt"\\])*)"')
_ENTRY = re.compile(r"(msgctxt )?msgid (msgstr|msgid_plural( msgstr\[\d+\])+)")
_PLURAL_FORMS = re.compile(r"nplurals\s*=\s*(\d{1,2})\s*;\s*plural\s*=([^;\n]+)")
_ENGLISH_PLURAL_FORMS = ("2", "n != 1")
_ESCAPES = {"n": "\n", "t": "\t"}


@frozen
class Entry:
    """One message: its wording, or one wording for each plural form."""

    forms: tuple[str, ...]
    is_plural: bool
    line: int


@frozen
class PoFile:
    """The finished translations of one file, by key and context."""

    name: str
    entries: Mapping[tuple[str, str], Entry]
    plural_form: Callable[[int], int]

    def wording(self, key: str, context: str, count: int) -> str | None:
        """A message in this context, or else without one."""
        entry = self.entries.get((key, context)) or self.entries.get((key, ""))
        if entry is None:
            return None
        return entry.forms[self.plural_form(abs(count)) if entry.is_plural else 0]


def read_po(data: bytes, name: str) -> PoFile:
    """Read a file. As in gettext, an entry that is empty or marked fuzzy counts as missing."""
    entries: dict[tuple[str, str], Entry] = {}
    seen = set()
    form_count, plural_form = _plural_rule("", name, 1)
    for line, fields, is_fuzzy in _blocks(_decoded(data, name), name):
        if not _ENTRY.fullmatch(" ".join(fields)):
            raise fault(name, line, "an entry needs a msgid and then its msgstr")
        key, context = fields["msgid"], fields.get("msgctxt", "")
        if (key, context) in seen:
            raise fault(name, line, f"{quoted(key)} is here twice")
        seen.add((key, context))
        forms = tuple(text for keyword, text in fields.items() if keyword.startswith("msgstr"))
        if not key:
            form_count, plural_form = _plural_rule(forms[0], name, line)
        elif all(forms) and not is_fuzzy:
            is_plural = "msgid_plural" in fields
            if is_plural and list(fields)[-len(forms) :] != _plural_keywords(form_count):
                raise fault(name, line, f"Plural-Forms asks for {form_count} forms, in order")
            entries[key, context] = Entry(tuple(map(_printable_lines, forms)), is_plural, line)
    return PoFile(name, entries, plural_form)


def fault(name: str, line: int, message: str) -> SetupError:
    """The error for a mistake in a catalogue."""
    return SetupError(f"{printable(name)}:{line}: {message}")


def _decoded(data: bytes, name: str) -> str:
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise fault(name, line, "save the file as UTF-8") from None


def _blocks(text: str, name: str) -> Iterator[tuple[int, dict[str, str], bool]]:
    """Each entry's first line, its strings by keyword, and whether it is marked fuzzy."""
    fields: dict[str, str] = {}
    start, keyword, is_fuzzy = 0, "", False
    for number, line in enumerate(map(str.strip, text.split("\n")), 1):
        if keyword.startswith("msgstr") and line.startswith(("#", "msgctxt", "msgid")):
            yield start, fields, is_fuzzy
            fields, keyword, is_fuzzy = {}, "", False
        if line.startswith(("#,", "#~")):  # flags, or an obsolete entry that takes them with it
            is_fuzzy = line.startswith("#,") and "fuzzy" in line
        if not line or line.startswith("#"):
            continue
        match = _LINE.fullmatch(line)
        if match is None or not (match[1] or keyword) or match[1] in fields:
            raise fault(name, number, f"cannot read {quoted(line)}")
        start, keyword = start if fields else number, match[1] or keyword
        string = re.sub(r"\\(.)", lambda escape: _ESCAPES.get(escape[1], escape[1]), match[2])
        fields[keyword] = fields.get(keyword, "") + string
    if fields:
        yield start, fields, is_fuzzy


def _plural_rule(header: str, name: str, line: int) -> tuple[int, Callable[[int], int]]:
    match = _PLURAL_FORMS.search(header)
    form_count, expression = match.groups() if match else _ENGLISH_PLURAL_FORMS
    try:
        rule = gettext.c2py(expression)
        is_sound = all(0 <= rule(count) < int(form_count) for count in range(200))
    except (ValueError, ZeroDivisionError):
        is_sound = False
    if not is_sound:
        raise fault(name, line, f"Plural-Forms must choose one of {form_count} forms")
    return int(form_count), rule


def _plural_keywords(form_count: int) -> list[str]:
    return [f"msgstr[{number}]" for number in range(form_count)]


def _printable_lines(text: str) -> str:
    return "\n".join(map(printable, text.split("\n")))
