"""The one way in which every stage reports a fault."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Literal

Severity = Literal["error", "warning"]


@dataclass(frozen=True, order=True)
class Position:
    file: str
    """Relative to the workspace, with forward slashes."""
    line: int = 1
    column: int = 1
    sheet: str | None = field(default=None, compare=False)
    """Set in a spreadsheet, where `line` and `column` are a cell's. A CSV file's is empty."""
    csv_line: int | None = field(default=None, compare=False)
    """The line of a CSV file on which the cell starts. A line break in a cell puts it past the row."""

    @property
    def in_editor(self) -> tuple[int, int]:
        """The line and column at which a text editor should open the file."""
        return (self.csv_line, 1) if self.csv_line else (self.line, self.column)

    def __str__(self) -> str:
        if self.sheet is None:
            return f"{self.file}:{self.line}:{self.column}"
        letters, column = "", self.column
        while column:
            column, letter = divmod(column - 1, 26)
            letters = chr(ord("A") + letter) + letters
        sheet = f", sheet “{self.sheet}”" if self.sheet else ""
        return f"{self.file}{sheet}, row {self.line}, column {letters}"


@dataclass(frozen=True)
class Diagnostic:
    code: str
    message: str
    position: Position
    hint: str
    severity: Severity = "error"


class ContentError(Exception):
    """Faults in a designer's files that stop the work in hand. Any other exception is a bug."""

    def __init__(self, *diagnostics: Diagnostic) -> None:
        super().__init__(*diagnostics)
        self.diagnostics = diagnostics


class UsageError(Exception):
    """A request that makes no sense, whatever the content says."""


class Faults:
    """Gathers the errors of many steps, so that a run reports them all. Only a limit ends it at once."""

    def __init__(self) -> None:
        self._found: list[Diagnostic] = []

    def add(self, *diagnostics: Diagnostic) -> None:
        self._found += diagnostics
        if any(each.code == "limit" for each in diagnostics):
            self.raise_any()  # each later step might spend as long on the same excess

    @contextmanager
    def gathering(self) -> Iterator[None]:
        try:
            yield
        except ContentError as error:
            self.add(*error.diagnostics)

    def raise_any(self) -> None:
        if self._found:
            raise ContentError(*tidy(self._found))


def has_errors(diagnostics: Iterable[Diagnostic]) -> bool:
    return any(diagnostic.severity == "error" for diagnostic in diagnostics)


def tidy(diagnostics: Iterable[Diagnostic]) -> list[Diagnostic]:
    """In file order, with a fault that several variants share reported once."""
    return sorted(dict.fromkeys(diagnostics), key=lambda diagnostic: diagnostic.position)
