"""Places in rule files, and the faults found at them."""

from collections.abc import Iterable
from pathlib import Path, PurePath

from attrs import frozen

from hundred_one.language.source.sizes import MAX_FAULTS
from hundred_one.messages.diagnostics import Diagnostic, Severity
from hundred_one.messages.text import printable
from hundred_one.rules import Origin


@frozen(cache_hash=True)
class Source:
    """Where a file's text came from: the disk, the bundle, or neither."""

    file: str
    """The name that is shown, without folders."""
    path: Path | None = None
    is_bundled: bool = False

    @property
    def name(self) -> str:
        """The name of the variant in it."""
        return PurePath(self.file).stem if self.path or self.is_bundled else "variant"


TEXT = Source("<text>")


@frozen
class Place:
    """A stretch of one line. Without a line it stands for the whole source."""

    source: Source
    line: int = 0
    line_text: str = ""
    start: int = 0
    end: int = 0

    @property
    def text(self) -> str:
        """What is written here."""
        return self.line_text[self.start : self.end]

    @property
    def origin(self) -> Origin:
        """The place as a resolved rule remembers it."""
        return Origin(self.source.file, self.line, printable(self.text))

    def through(self, last: "Place") -> "Place":
        """The stretch from here to the end of another place on the line."""
        return Place(self.source, self.line, self.line_text, self.start, last.end)

    def diagnostic(
        self,
        code: str,
        message: str,
        suggestion: str | None = None,
        notes: Iterable[tuple["Place", str]] = (),
        severity: Severity = Severity.ERROR,
    ) -> Diagnostic:
        """A fault at this place, with a note on each other place involved."""
        return Diagnostic(
            file=self.source.file,
            line=self.line,
            column=self.start + 1 if self.line else 0,
            length=self.end - self.start,
            severity=severity,
            code=code,
            message=message,
            source_line=printable(self.line_text),
            suggestion=suggestion,
            related=tuple(
                place.diagnostic(code, note, severity=Severity.NOTE) for place, note in notes
            ),
        )


NOWHERE = Place(Source(""))


class Faults:
    """The faults of one run, each once."""

    def __init__(self) -> None:
        self._found: dict[Diagnostic, None] = {}

    def error(
        self,
        place: Place,
        code: str,
        message: str,
        suggestion: str | None = None,
        notes: Iterable[tuple[Place, str]] = (),
    ) -> None:
        """Record what stops the rules from loading."""
        if not (self.is_full and self.has_errors):
            self.extend([place.diagnostic(code, message, suggestion, notes)])

    def warn(self, place: Place, code: str, message: str, suggestion: str | None = None) -> None:
        """Record what is probably a mistake."""
        self.extend([place.diagnostic(code, message, suggestion, severity=Severity.WARNING)])

    def extend(self, diagnostics: Iterable[Diagnostic]) -> None:
        """Record faults that were found elsewhere."""
        self._found.update(dict.fromkeys(diagnostics))

    def __len__(self) -> int:
        return len(self._found)

    @property
    def is_full(self) -> bool:
        """Whether there are more than anyone would read, so that the search can stop."""
        return len(self._found) > MAX_FAULTS

    @property
    def has_errors(self) -> bool:
        """Whether any fault is more than a warning."""
        return any(found.severity is Severity.ERROR for found in self._found)

    def in_order(self) -> tuple[Diagnostic, ...]:
        """The faults by file and line, cut to ``MAX_FAULTS`` with errors kept first."""
        kept = sorted(self._found, key=lambda found: found.severity is not Severity.ERROR)
        files = list(dict.fromkeys(found.file for found in self._found))
        shown = sorted(kept[:MAX_FAULTS], key=lambda f: (files.index(f.file), f.line, f.column))
        if self.is_full:
            message = f"stopped after {MAX_FAULTS} faults"
            shown.append(NOWHERE.diagnostic("too-many-faults", message, severity=Severity.NOTE))
        return tuple(shown)
