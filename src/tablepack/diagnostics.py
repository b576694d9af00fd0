"""The one way in which every stage reports a fault."""

from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Literal

Severity = Literal["error", "warning"]


@dataclass(frozen=True, order=True)
class Position:
    file: str
    """Relative to the workspace, with forward slashes."""
    line: int = 1
    column: int = 1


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


def has_errors(diagnostics: Iterable[Diagnostic]) -> bool:
    return any(diagnostic.severity == "error" for diagnostic in diagnostics)


def tidy(diagnostics: Iterable[Diagnostic]) -> list[Diagnostic]:
    """In file order, with a fault that several variants share reported once."""
    return sorted(dict.fromkeys(diagnostics), key=lambda diagnostic: diagnostic.position)


def suggest(wrong: object, choices: Iterable[object]) -> str:
    """A hint that names the nearest choice, or else lists them."""
    names = [str(choice) for choice in choices]
    by_folded = {name.casefold(): name for name in names}
    if close := get_close_matches(str(wrong).casefold()[:100], by_folded, n=1):
        return f"did you mean `{by_folded[close[0]]}`?"
    if not names:
        return "there is nothing to choose from here"
    return "choose from " + ", ".join(f"`{name}`" for name in names[:20]) + (", …" if names[20:] else "")
