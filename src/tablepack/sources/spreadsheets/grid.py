"""The cells of a CSV file or of one sheet, before any row is taken as the heading."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from tablepack import limits
from tablepack.diagnostics import ContentError, Diagnostic, Position

Row = Sequence["Cell"]
"""A row holds its filled cells, from left to right."""

_ERROR = re.compile(r"#(DIV/0!|N/A|NAME\?|NULL!|NUM!|REF!|VALUE!|SPILL!|CALC!|ERROR!)|Err:\d{3}")


class Unprintable(Exception):
    """A cell would not print as its spreadsheet shows it."""

    def __init__(self, message: str, hint: str) -> None:
        super().__init__(message)
        self.hint = hint


@dataclass(frozen=True)
class Cell:
    at: Position
    text: str
    fault: Unprintable | None = None
    """It is reported only if the cell is in the table, and not in a title above it."""


@dataclass(frozen=True)
class Merge:
    """A merged range, which shows the text of its top left cell."""

    name: str
    rows: range
    columns: range


@dataclass
class Grid:
    rows: dict[int, list[Cell]] = field(default_factory=dict)
    """The rows that hold anything, by number."""
    merges: Mapping[Position, Merge] = field(default_factory=dict)
    """Each merged range, by its top left cell."""
    _cells: int = 0
    _characters: int = 0

    def add(self, at: Position, text: str, fault: Unprintable | None = None) -> None:
        """Add the next cell in reading order, unless it is blank."""
        self._cells += 1
        self._characters += len(text)
        if self._cells > limits.VALUES or self._characters > limits.FILE_BYTES:
            most = f"{limits.VALUES:,} cells or {limits.FILE_BYTES:,} characters"
            message = f"this sheet is past the limit of {most}"
            raise ContentError(Diagnostic("limit", message, at, "split it into smaller files"))
        if _ERROR.fullmatch(text := text.strip()):
            fault = Unprintable(f"this cell shows the error {text}", "mend its formula, and save again")
        if text:
            self.rows.setdefault(at.line, []).append(Cell(at, text, fault))


def refusal(message: str, at: Position, hint: str) -> Diagnostic:
    return Diagnostic("bad-spreadsheet", message, at, hint)
