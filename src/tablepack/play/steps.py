"""A game's steps of play, as a graph. Steps and tracks go by their places in it.

Only the logic counts in comparisons, so variants that differ in their words alone are explored once.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from tablepack.extension import DataPath
from tablepack.play.trees import Tree

PAST_THE_END, RESUME, ENDED = -1, -2, -3
"""Where play can go besides to a step. `RESUME` returns from an interruption."""


@dataclass(frozen=True, kw_only=True)
class Written:
    """A part of the graph, with the designer's record of it, which holds its words."""

    record: Mapping[str, Any] = field(default_factory=dict, compare=False, repr=False)
    path: DataPath = field(default=(), compare=False, repr=False)

    def words(self, key: str) -> str:
        found = self.record.get(key)
        return found if isinstance(found, str) else ""


@dataclass(frozen=True, kw_only=True)
class Track(Written):
    id: str
    kind: Literal["number", "levels", "box"]
    least: int
    most: int
    start: int
    title: str = field(default="", compare=False)
    levels: tuple[str, ...] = field(default=(), compare=False)
    level_names: tuple[str, ...] = field(default=(), compare=False)
    """What expressions call each level, in any language."""
    items: tuple[Any, ...] = field(default=(), compare=False, repr=False)
    """The record that each level stands for, if the levels come from a list."""
    is_secret: bool = False
    place: str = field(default="", compare=False)
    """This is `board`, `heading` or `none`, or empty if the designer did not say."""

    @property
    def labels(self) -> tuple[str, ...]:
        """How each of its values prints."""
        return self.levels or tuple(
            str(value).replace("-", "−") for value in range(self.least, self.most + 1)
        )


@dataclass(frozen=True)
class Effect:
    track: int
    how: Literal["set", "change"]
    value: Tree


@dataclass(frozen=True)
class Piece:
    """Something to show the players: a component, one card of it, or the card that a track's level names."""

    component: str
    card: str = ""
    track: int | None = None


@dataclass(frozen=True, kw_only=True)
class Result(Written):
    """What a step, an option and a band can each do."""

    effects: tuple[Effect, ...] = ()
    go: int | None = None
    shows: tuple[Piece, ...] = field(default=(), compare=False)


@dataclass(frozen=True, kw_only=True)
class Band(Result):
    least: int | None = None
    most: int | None = None

    def holds(self, total: int) -> bool:
        return (self.least is None or self.least <= total) and (self.most is None or total <= self.most)


@dataclass(frozen=True, kw_only=True)
class Roll(Written):
    die: int
    bands: tuple[Band, ...]
    plus: Tree = 0
    condition: Tree = True


@dataclass(frozen=True, kw_only=True)
class Option(Result):
    condition: Tree = True
    roll: Roll | None = None
    advice: Literal["take", "avoid", ""] = ""
    chance: float | None = None
    timeout: Literal["also", "only", ""] = ""
    """Whether the step's timer forces it, and if so whether the table can also pick it."""


@dataclass(frozen=True, kw_only=True)
class Step(Result):
    id: str = ""
    condition: Tree = True
    is_judged: bool = False
    """It has a `when`, so it may be skipped."""
    entries: tuple[int, ...] = ()
    """The tracks whose values the facilitator enters here."""
    valid: Tree = True
    options: tuple[Option, ...] = ()
    by_facilitator: bool = False
    roll: Roll | None = None
    below: int = PAST_THE_END
    is_ending: bool = False
    rank: int | None = None
    interrupts: bool = False
    """It is part of an interruption."""
    timer: int = field(default=0, compare=False)
    """In minutes. It is 0 if the step starts no timer."""
    votes_needed: int = field(default=0, compare=False)
    """An option needs this many. It is 0 unless the seats vote on the options."""
    vote_among: int | None = field(default=None, compare=False)
    """The seats vote on this track's levels, which only the play page counts."""
    component: str = field(default="", compare=False)
    section: Written | None = field(default=None, compare=False)

    def branches(self) -> Iterator[tuple[Option | None, Band | None, int]]:
        """Yield every way out of the step that is written, short of skipping it, with where it leads."""
        for option in self.options or [None]:
            roll = option.roll if option else self.roll
            unrolled = [None] if roll is None or roll.condition is not True else []
            for band in [*(roll.bands if roll else ()), *unrolled]:
                yield option, band, self.destination(option, band)

    def destination(self, option: Option | None, band: Band | None) -> int:
        if self.is_ending:
            return ENDED
        return next((each.go for each in (band, option, self) if each and each.go is not None), self.below)

    @property
    def may_be_skipped(self) -> bool:
        return self.is_judged or self.condition is not True


@dataclass(frozen=True, kw_only=True)
class Interruption(Written):
    """Steps that may start between any two others, such as a call. They are all of one component."""

    steps: range
    condition: Tree = True


@dataclass(frozen=True)
class Play:
    """Play starts at the first step."""

    tracks: tuple[Track, ...]
    steps: tuple[Step, ...]
    interruptions: tuple[Interruption, ...] = ()

    @property
    def start(self) -> tuple[int, ...]:
        """Each track's first value, then the place to return to from an interruption, which is 0 for none."""
        return (*(track.start for track in self.tracks), 0)

    @property
    def endings(self) -> list[list[int]]:
        """The steps that end the game, the best first. Those of one rank are together."""
        places = [place for place, step in enumerate(self.steps) if step.is_ending]
        ranks = {place: self.steps[place].rank for place in places}
        ranked = sorted({rank for rank in ranks.values() if rank is not None})
        groups = [[place for place in places if ranks[place] == rank] for rank in ranked]
        return groups + [[place] for place in places if ranks[place] is None]

    @property
    def places(self) -> list[str]:
        """Where each track shows. One that is the answer to a step is on no board, unless it says so."""
        entered = {track for step in self.steps for track in step.entries}
        return [each.place or ("none" if at in entered else "board") for at, each in enumerate(self.tracks)]
