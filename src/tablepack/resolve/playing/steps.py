"""A variant's steps, from the designer's records. A fault in one is noted, and the rest are still read."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from tablepack.diagnostics import ContentError, Diagnostic
from tablepack.extension import DataPath
from tablepack.model.document import Text
from tablepack.model.variants import as_list
from tablepack.play.steps import Band, Effect, Interruption, Option, Play, Roll, Step, Track, Written
from tablepack.play.trees import Tree
from tablepack.resolve.list_functions import Unworkable, number
from tablepack.resolve.playing.expressions import TrackExpressions
from tablepack.resolve.playing.targets import Chapter, Targets
from tablepack.resolve.scope import Scope
from tablepack.resolve.view import path_of
from tablepack.wording import suggest, written

Record = Mapping[str, Any]


def read_play(
    scope: Scope, tracks: Sequence[Track], chapters: Sequence[Chapter], version: int
) -> tuple[Play, list[Diagnostic]]:
    """Play starts at the first chapter's first step."""
    targets, faults = Targets(scope, tracks, chapters), list[Diagnostic]()
    expressions, steps, interruptions = TrackExpressions(scope, tracks, version=version), list[Step](), []
    for chapter in chapters:
        reader, first = _Reader(scope, expressions, targets, chapter, faults), len(steps)
        for section, record in chapter.steps:
            steps.append(reader.step(record, section, below=len(steps) + 1))
        steps[-1] = replace(steps[-1], below=Step.below)
        if chapter.interruption is not None:
            given = chapter.interruption
            condition = reader.tree(given, "if", expressions.condition, True)
            interruptions.append(
                Interruption(steps=range(first, len(steps)), condition=condition, **reader.origin(given))
            )
    return Play(tuple(tracks), tuple(steps), tuple(interruptions)), faults


@dataclass(frozen=True)
class _Reader:
    scope: Scope
    expressions: TrackExpressions
    targets: Targets
    chapter: Chapter
    faults: list[Diagnostic]

    def step(self, record: Record, section: Record | None, below: int) -> Step:
        self._refuse_clashes(record)
        vote = record.get("vote", {})
        entries = [
            self._track(name, (*self._path(record), "enter")) for name in as_list(record.get("enter", []))
        ]
        return Step(
            id=written(record.get("id", "")),
            condition=self.tree(record, "if", self.expressions.condition, True),
            is_judged="when" in record,
            entries=tuple(each for each in entries if each is not None),
            valid=self.tree(record, "valid", self.expressions.condition, True),
            options=tuple(map(self._option, record.get("options", ()))),
            by_facilitator=written(record.get("by", "")) == "facilitator",
            roll=self._roll(record),
            below=below,
            is_ending=bool(record.get("end")),
            rank=record.get("rank"),
            interrupts=self.chapter.interruption is not None,
            timer=self._whole(record, "timer") or 0,
            votes_needed=self._whole(vote, "needed") or 0,
            vote_among=self._track(vote["among"], (*self._path(vote), "among")) if "among" in vote else None,
            component=self.chapter.component,
            section=None if section is None else Written(**self.origin(section)),
            **self._result(record),
        )

    def tree(self, record: Record, key: str, read: Callable[[Text], Tree], default: Tree) -> Tree:
        if key not in record:
            return default
        value = record[key]
        source = value if isinstance(value, Text) else Text(str(value), (*self._path(record), key))
        return self._noting(lambda: read(source), default)

    def origin(self, record: Record) -> dict[str, Any]:
        return {"record": record, "path": self._path(record)}

    def _option(self, record: Record) -> Option:
        timeout = str(written(record.get("timeout", ""))).casefold()
        return Option(
            condition=self.tree(record, "if", self.expressions.condition, True),
            roll=self._roll(record),
            advice=written(record.get("advice", "")),  # type: ignore[arg-type]
            chance=record.get("chance"),
            timeout="only" if timeout == "only" else "also" if timeout == "true" else "",
            **self._result(record),
        )

    def _roll(self, holder: Record) -> Roll | None:
        if (record := holder.get("roll")) is None:
            return None
        bands = (
            Band(least=self._whole(each, "min"), most=self._whole(each, "max"), **self._result(each))
            for each in record["bands"]
        )
        if not 2 <= (die := self._whole(record, "die") or 0) <= 100:
            self._note(
                "play-roll", f"a die cannot have {die} sides", (*self._path(record), "die"), "give 2 to 100"
            )
        return Roll(
            die=min(max(die, 2), 100),
            bands=tuple(bands),
            plus=self.tree(record, "plus", self.expressions.amount, 0),
            condition=self.tree(record, "if", self.expressions.condition, True),
            **self.origin(record),
        )

    def _result(self, record: Record) -> dict[str, Any]:
        """Read the keys that a step, an option and a band all have."""
        path = self._path(record)
        go = (
            self._noting(partial(self.targets.step, record["go"], self.chapter, (*path, "go")), None)
            if "go" in record
            else None
        )
        pieces = (
            self._noting(partial(self.targets.piece, name, (*path, "show")), None)
            for name in as_list(record.get("show", []))
        )
        return {
            "effects": tuple(self._effects(record)),
            "go": go,
            "shows": tuple(filter(None, pieces)),
            **self.origin(record),
        }

    def _effects(self, record: Record) -> Iterator[Effect]:
        for how in ("set", "change"):
            for name in record.get(how, ()):
                if (place := self._track(name, path := (*self._path(record), how, name))) is None:
                    continue
                track, read = self.expressions.tracks[place], self.expressions.amount
                if how == "set":
                    read = partial(self.expressions.value_for, track)
                elif track.kind == "box":
                    self._note("bad-value", f"`{name}` is a tick box", path, f"write `set: {{{name}: true}}`")
                    continue
                yield Effect(place, how, self.tree({name: record[how][name], "at": path[:-1]}, name, read, 0))

    def _track(self, name: str, path: DataPath) -> int | None:
        if (place := self.expressions.places.get(written(name))) is None:
            known = [track.id for track in self.expressions.tracks]
            self._note("play-target", f"there is no track `{name}`", path, suggest(name, known))
        return place

    def _whole(self, record: Record, key: str) -> int | None:
        try:
            return int(number(written(record[key]))) if key in record else None
        except Unworkable as error:
            self._note("bad-value", str(error), (*self._path(record), key), "give a number, or refer to one")
            return None

    def _refuse_clashes(self, step: Record) -> None:
        path, forced = self._path(step), [each for each in step.get("options", ()) if each.get("timeout")]
        after_end = [key for key in ("options", "roll", "go") if key in step and step.get("end")]
        clashes = {
            "next": ("next" in step, "a step of play has no prose `next`", "use `go`, which is checked"),
            "end": (
                after_end,
                f"nothing follows an ending, so it takes no `{''.join(after_end[:1])}`",
                "move that to a step above",
            ),
            "id": (
                step.get("end") and "id" not in step,
                "this ending has no `id`",
                "add one, to name the ending",
            ),
            "roll": (
                "roll" in step and "options" in step,
                "a step has `options` or a `roll`, not both",
                "give the roll to an option",
            ),
            "options": (
                forced and ("timer" not in step or forced[1:]),
                "a `timer` forces just one option",
                "give the step a `timer`, and one option `timeout`",
            ),
            "vote": (
                "needed" in step.get("vote", ()) and "options" not in step,
                "`needed` is the number of votes that an option needs",
                "add `options`, or vote `among` the levels of a track",
            ),
        } | {
            key: (
                key in step and "enter" not in step,
                f"`{key}` limits what is entered",
                "add `enter`, or use `if`",
            )
            for key in ("valid", "face")
        }
        for key, (is_wrong, message, hint) in clashes.items():
            if is_wrong:
                self._note("bad-value", message, (*path, key), hint)

    def _path(self, record: Record) -> DataPath:
        """An extension's own record says with `at` what it was made from."""
        origin = record.get("at", ())
        return path_of(record) or (origin if isinstance(origin, tuple) else path_of(origin))

    def _noting(self, read: Callable[[], Any], default: Any) -> Any:
        try:
            return read()
        except ContentError as error:
            self.faults.extend(error.diagnostics)
            return default

    def _note(self, code: str, message: str, path: DataPath, hint: str) -> None:
        self.faults.append(Diagnostic(code, message, self.scope.game.position(path), hint))
