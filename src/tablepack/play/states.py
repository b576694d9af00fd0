"""A state is the values of all the tracks packed into one whole number, so that sets of them are quick."""

from collections.abc import Callable, Iterable
from functools import cache
from itertools import accumulate
from typing import TypeVar

from tablepack.play.liveness import live_tracks, touched
from tablepack.play.rules import moved
from tablepack.play.steps import Effect, Play
from tablepack.play.trees import Values

_Answer = TypeVar("_Answer")


class Table(dict[int, _Answer]):
    """Answers that depend on only some bits of a state, each worked out once. Ask for `state & mask`."""

    def __init__(self, mask: int, work_out: Callable[[int], _Answer]) -> None:
        self.mask, self._work_out = mask, work_out

    def __missing__(self, part: int) -> _Answer:
        self[part] = answer = self._work_out(part)
        return answer


class States:
    def __init__(self, play: Play) -> None:
        self._play, self.live, self._moves = play, live_tracks(play), cache(self._tabulated)
        self._least = [*(track.least for track in play.tracks), 0]
        spans = [*(track.most - track.least for track in play.tracks), len(play.steps) + 1]
        self._fields = [(1 << span.bit_length()) - 1 for span in spans]
        *self._shifts, self.width = accumulate((span.bit_length() for span in spans), initial=0)
        self.return_bits = self.bits([len(play.tracks)])
        every = set(range(len(play.tracks)))
        self.kept = [~self.bits(every - live) for live in self.live]
        """For each step, a mask that clears the tracks which no longer matter there."""

    def bits(self, tracks: Iterable[int]) -> int:
        return sum(self._fields[track] << self._shifts[track] for track in tracks)

    def packed(self, values: Values) -> int:
        parts = zip(values, self._least, self._shifts, strict=True)
        return sum([(value - least) << shift for value, least, shift in parts])

    def unpacked(self, state: int) -> list[int]:
        parts = zip(self._shifts, self._fields, self._least, strict=True)
        return [(state >> shift & field) + least for shift, field, least in parts]

    def moving(self, effects: Iterable[Effect]) -> list[Table[int]]:
        """Give a table for each effect of what it adds to a state. Equal effects share one, in any step."""
        return list(map(self._moves, effects))

    def _tabulated(self, effect: Effect) -> Table[int]:
        def change(part: int) -> int:
            return self.packed(moved(self._play, self.unpacked(part), [effect])) - part

        return Table(self.bits(touched([effect])), change)

    def arriving(self, state: int, step: int) -> int:
        return state & self.kept[step] if step >= 0 else state
