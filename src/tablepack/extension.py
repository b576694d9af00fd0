"""What a game's Python package gives the core, through a `tablepack.games` entry point."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, Protocol

from tablepack.diagnostics import Diagnostic
from tablepack.wording import NUMBER_WORDS, listed, suggest, written

__all__ = [
    "NUMBER_WORDS",
    "Balance",
    "Check",
    "Content",
    "DataPath",
    "Extension",
    "Finding",
    "Measure",
    "Odds",
    "Variant",
    "check",
    "listed",
    "suggest",
    "walk",
    "written",
]

DataPath = tuple[str | int, ...]
"""A place in `Content.data`, such as `("rules", "ladder", 4, "needed")`."""

Variant = Mapping[str, str | int]
"""One value for each axis, such as `{"scenario": "cold-chain", "seats": 5}`."""


class Content(Protocol):
    """A game as its checks see it: plain data with every secret, and `${references}` as typed."""

    @property
    def data(self) -> Mapping[str, Any]:
        """Each entry under `data:` in game.yaml. A folder maps file names, less their ending, to data."""

    def prose(self) -> Iterator[tuple[DataPath, str]]:
        """Every string in the game, with its path."""

    def age_at(self, path: DataPath) -> int:
        """Give 0 for a value that was typed in the game's own files, 1 for its parent's, and so on."""

    def by_variant(self) -> Sequence["Content"]:
        """Give the game as each variant has it: `only` applied, and each axis narrowed to one value."""

    @property
    def variant(self) -> Variant:
        """The variant that this is narrowed to. It is empty for the whole game."""

    @property
    def whole(self) -> "Content":
        """The game before any narrowing."""


def walk(data: Any, *steps: str, at: DataPath = ()) -> Iterator[tuple[DataPath, Any]]:
    """Each value at the end of the steps, with its path. The step `*` takes every item of a list or mapping.

    `walk(content.data, "cases", "*", "hires", "*")` gives every hire of every case.
    """
    if not steps:
        yield at, data
    elif isinstance(data, Mapping | list):
        for key, child in data.items() if isinstance(data, Mapping) else enumerate(data):
            if steps[0] in ("*", key):
                yield from walk(child, *steps[1:], at=(*at, key))


@dataclass(frozen=True)
class Finding:
    """One fault. A path that does not exist is reported at its nearest parent that does."""

    path: DataPath
    message: str
    hint: str
    quoting: str = ""
    """Some words of the text at `path`, to point at."""


@dataclass(frozen=True)
class Check:
    code: str
    severity: Literal["error", "warning"]
    reason: str
    needs: Sequence[str]
    after: Sequence["Check"]
    run: Callable[[Any], Iterable[Finding | Diagnostic]]
    needs_sound_game: bool = False
    reads_english: bool = False
    per_variant: bool = False


def check(
    code: str,
    *,
    needs: Sequence[str],
    after: Sequence[Check] = (),
    severity: Literal["error", "warning"] = "error",
    needs_sound_game: bool = False,
    reads_english: bool = False,
    per_variant: bool = False,
) -> Callable[[Callable[[Any], Iterable[Finding | Diagnostic]]], Check]:
    """Turn a function of `Content` into a check. Its docstring is its entry in the list of checks.

    It runs once the data named in `needs` fits its schema, and only if every check in `after` passed.
    With `needs_sound_game`, it runs only if no check without it has found an error.
    With `reads_english`, it leaves alone a game that is written in another language.
    With `per_variant`, it runs on each of `by_variant()` if the data that it needs has any `only`.
    """

    def declare(run: Callable[[Any], Iterable[Finding | Diagnostic]]) -> Check:
        reason = " ".join((run.__doc__ or "").split())
        return Check(code, severity, reason, needs, after, run, needs_sound_game, reads_english, per_variant)

    return declare


@dataclass(frozen=True)
class Odds:
    """The chance of each ending, from 0 to 1, for one way of playing at one kind of table."""

    story: str
    table: str
    strategy: str
    chances: Sequence[float]
    error: float = 0.0
    """Half the width of the widest 95% interval in `chances`; 0 when they are exact."""


@dataclass(frozen=True)
class Measure:
    """One of a game's design aims, with what the model finds."""

    name: str
    value: str
    target: str


@dataclass(frozen=True)
class Balance:
    endings: Sequence[str]
    """Best first. Each `Odds.chances` follows this order."""
    odds: Sequence[Odds]
    strategies: Mapping[str, str]
    """What each way of playing does, in a sentence."""
    method: str
    left_out: Sequence[str]
    measures: Sequence[Measure] = ()


@dataclass(frozen=True)
class Extension:
    checks: Sequence[Check] = ()
    """In running order: a check comes later than those in its `after`."""
    references: Callable[[Mapping[str, Any], Variant], Mapping[str, Any]] | None = None
    """Extra names for `${...}`, worked out from the public part of rules.yaml and the variant."""
    context: Callable[[Mapping[str, Any], Variant, str], Mapping[str, Any]] | None = None
    """Extra template variables, from one audience's view of the data, the variant and that audience."""
    balance: Callable[[Content], Balance] | None = None
    play: Callable[[Mapping[str, Any], Variant], Mapping[str, Any] | None] | None = None
    """The `tracks` and `steps` of a game whose game.yaml has no `play`, with the keys that YAML gives them.

    It is given the facilitator's template variables, and in `showable` the components that a step can show.
    A record may give as `at` the data that it was made from, and as `help` what to do if no line reaches it.
    A step may have the words of both an inject and a script's row, and `after_play` lists the debrief's rows.
    """
