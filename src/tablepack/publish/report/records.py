"""What a report is made from. Every text is plain, and a secret is here only if it was asked for."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime

from tablepack.diagnostics import Position
from tablepack.model.occasion import Occasion


@dataclass(frozen=True)
class Played:
    game: str
    variant: Mapping[str, str | int]
    labels: Sequence[str]
    language: str

    @property
    def story(self) -> str:
        """Tables that differ only in a number, such as their seats, faced the same decisions."""
        labelled = zip(self.variant.values(), self.labels, strict=False)
        return " · ".join(label for value, label in labelled if isinstance(value, str))


@dataclass(frozen=True)
class Person:
    role: str
    name: str
    job: str = ""


@dataclass(frozen=True)
class Rating:
    statement: str
    """This is an objective, or a statement on a feedback form."""
    grade: int | None
    """This is a place on the scale, with 0 the best. It is None if nobody gave one."""


@dataclass(frozen=True)
class Answer:
    question: str
    """This is whatever the words were written beside: a question, a field's name or a moment of play."""
    text: str


@dataclass(frozen=True)
class Action:
    text: str
    owner: str = ""
    due: str = ""
    done: str = ""


@dataclass(frozen=True)
class Track:
    id: str
    title: str
    kind: str
    least: int
    most: int
    start: int
    levels: tuple[str, ...]

    def label(self, value: int) -> str:
        return self.levels[value] if self.levels else str(value).replace("-", "−")


@dataclass(frozen=True)
class Decision:
    stage: tuple[tuple[Track, int], ...]
    """These are the tracks that say how far play has come, such as the round."""
    values: Mapping[str, int]
    """Each track has this value once the decision has played out."""
    step: str = ""
    title: str = ""
    letter: str = ""
    option: str = ""
    entered: tuple[tuple[Track, int], ...] = ()
    votes: tuple[int, ...] = ()
    timed_out: bool = False
    advice: str = ""

    @property
    def is_made(self) -> bool:
        """Otherwise it only stands for a round, all of whose decisions are secret."""
        return bool(self.step)


@dataclass(frozen=True)
class Ending:
    title: str
    rank: int
    of: int


@dataclass(frozen=True)
class Log:
    """What only the play page knows of a game."""

    id: str
    saved: datetime
    tracks: Sequence[Track]
    decisions: Sequence[Decision]
    final: Mapping[str, int]
    notes: Sequence[Answer]
    notes_withheld: int
    is_finished: bool
    is_simulated: bool
    ending: Ending | None
    version: int | None


@dataclass(frozen=True)
class TableRecord:
    """One table's exercise, from its log, its after-action form or both."""

    files: tuple[str, ...]
    played: Played
    occasion: Occasion
    facilitator: str
    people: Sequence[Person]
    ratings: Sequence[Rating]
    strengths: Sequence[str]
    gaps: Sequence[str]
    actions: Sequence[Action]
    pack_code: str
    log: Log | None = None
    accounts: Sequence[Answer] = ()
    """A form has the table's own account of what it decided at each moment."""
    details: Sequence[Answer] = ()
    """A form has these further fields, such as the plan that was exercised and who signed."""
    organisation: str = ""

    @property
    def name(self) -> str:
        return self.occasion.table


@dataclass(frozen=True)
class Response:
    """One player's feedback."""

    file: str
    played: Played
    occasion: Occasion
    ratings: Sequence[Rating]
    answers: Sequence[Answer]


@dataclass(frozen=True)
class Finding:
    title: str
    text: str
    priority: str
    recommendation: str
    actions: Sequence[Action]


@dataclass(frozen=True)
class TypedFeedback:
    """One paper form, as the consultant typed it up. The game has the questions."""

    position: Position
    marks: Sequence[int]
    answers: Sequence[str]


@dataclass(frozen=True)
class Findings:
    """The consultant's own words."""

    file: str = ""
    client: str = ""
    author: str = ""
    date: str = ""
    summary: str = ""
    summary_position: Position | None = None
    findings: Sequence[Finding] = ()
    actions: Sequence[Action] = ()
    feedback: Sequence[TypedFeedback] = ()
    is_simulated: bool = False


@dataclass(frozen=True)
class Returns:
    """All that was handed in, with each table and each response once."""

    tables: Sequence[TableRecord]
    responses: Sequence[Response]
    findings: Findings

    @property
    def played(self) -> list[Played]:
        return [*(each.played for each in self.tables), *(each.played for each in self.responses)]

    @property
    def occasions(self) -> list[Occasion]:
        return [each.occasion for each in self.tables] or [each.occasion for each in self.responses]

    @property
    def is_simulated(self) -> bool:
        return self.findings.is_simulated or any(each.log and each.log.is_simulated for each in self.tables)
