"""The build's step that stores the parser's tables, so that no process has to work them out."""

from pathlib import Path

from hundred_one.language.source.bundled import grammar_text
from hundred_one.language.syntax.tables import FILE, tables_text


def write(folder: Path) -> Path:
    """Write the tables into a folder, and return the file's path."""
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / FILE
    path.write_text(tables_text(grammar_text()), encoding="utf-8")
    return path
