"""How a fault is shown."""

from hundred_one.messages.diagnostics import Diagnostic
from hundred_one.messages.text import printable


def shown(source_line, marked):
    column = source_line.index(marked) + 1
    place = {"file": "house.rules", "line": 1, "column": column, "length": len(marked)}
    fault = Diagnostic(**place, code="x", message="bad", source_line=source_line)
    return str(fault).splitlines()[1:]


def test_the_marker_counts_terminal_cells_not_characters():
    assert shown("\tQ♠\ufe0f 王 bad", "bad") == ["   Q♠\ufe0f 王 bad", " " * 9 + "^^^"]


def test_a_long_line_is_cut_around_the_fault():
    line, marker = shown("x" * 5000 + " bad " + "y" * 5000, "bad")
    assert len(line) < 120
    assert line.index("bad") == marker.index("^^^")


def test_a_fault_of_no_file_has_no_place():
    fault = Diagnostic(code="x", message="unknown variant", suggestion="try another")
    assert str(fault) == "error: unknown variant\n  try another"


def test_printable_text_keeps_its_length_and_its_letters():
    text = "".join(map(chr, [*range(0x250), *range(0x2000, 0x2065), 0xD800, 0xFEFF]))
    safe = printable(text)
    assert safe.replace("\u200c", "").replace("\u200d", "").isprintable()
    assert all(new == old for old, new in zip(text, safe, strict=True) if old.isprintable())
