"""A state is the values of all the tracks packed into one whole number, so that sets of them are quick."""

from collections import Counter
from collections.abc import Iterable
from functools import cache
from itertools import accumulate

from tablepack.play.liveness import effects_of, live_tracks, touched_by, trees_of
from tablepack.play.rules import Turn, every_entry, turn_at, with_entered
from tablepack.play.steps import Play
from tablepack.play.trees import Values, parts_reading_only, tracks_in, value_of


class States:
    def __init__(self, play: Play) -> None:
        self.play, self._live = play, live_tracks(play)
        self._least = [*(track.least for track in play.tracks), 0]
        spans = [*(track.most - track.least for track in play.tracks), len(play.steps) + 1]
        self._fields = [(1 << span.bit_length()) - 1 for span in spans]
        *self._shifts, self.width = accumulate((span.bit_length() for span in spans), initial=0)
        self.return_bits = self.bits([len(play.tracks)])
        every = set(range(len(play.tracks)))
        self.kept = [~self.bits(every - live) for live in self._live]
        """For each step, a mask that clears the tracks which no longer matter there."""
        self.used = [self.bits(touched_by([step])) | self.return_bits for step in play.steps]
        """For each step, a mask of all that it reads or writes."""
        self.turns: list[dict[int, Turn]] = [{} for _ in play.steps]
        """Each step's turns so far, by the part of the state that it uses."""
        self.work = 0
        """How many sets of entries have been worked through, over all those turns."""
        self._entries = cache(self._distinct_entries)

    def bits(self, tracks: Iterable[int]) -> int:
        return sum(self._fields[track] << self._shifts[track] for track in tracks)

    def packed(self, values: Values) -> int:
        return sum(
            (v - least) << shift for v, least, shift in zip(values, self._least, self._shifts, strict=True)
        )

    def unpacked(self, state: int) -> list[int]:
        parts = zip(self._shifts, self._fields, self._least, strict=True)
        return [(state >> shift & field) + least for shift, field, least in parts]

    def arriving(self, state: int, step: int) -> int:
        return state & self.kept[step] if step >= 0 else state

    def turn(self, step: int, state: int) -> Turn:
        """Work out a turn once for all the states that agree in what the step uses."""
        used = state & self.used[step]
        if used not in self.turns[step]:
            self.work += len(entries := self._entries(step))
            self.turns[step][used] = turn_at(self.play, self.play.steps[step], self.unpacked(used), entries)
        return self.turns[step][used]

    def after(self, step: int, state: int, values: Values) -> int:
        """Put the values that a way out of a turn gives into a whole state."""
        return state & ~self.used[step] | self.packed(values) & self.used[step]

    def _distinct_entries(self, place: int) -> list[tuple[tuple[int, ...], int]]:
        """Keep one of each group of entries that have the same effect, with the size of its group."""
        step = self.play.steps[place]
        own, start = set(step.entries), self.play.start
        onward = [to for _, _, to in step.branches()]
        lasting = {
            each
            for each in own
            if any(each in self._live[to] if to >= 0 else step.interrupts for to in onward)
        }
        # Once the step changes an entry, what it later reads of it cannot be told from the entry alone.
        changed = own & {effect.track for effect in effects_of(step)}
        parts = [part for tree in trees_of(step) for part in parts_reading_only(own, tree)]
        parts += [("track", each) for each in (own if changed else lasting)]
        groups: dict[tuple[int, ...], tuple[int, ...]] = {}
        sizes: Counter[tuple[int, ...]] = Counter()
        is_own = tracks_in(step.valid) <= own
        for entered in every_entry(self.play, step):
            values = with_entered(step, start, entered)
            if not is_own or value_of(step.valid, values):
                sizes[groups.setdefault(tuple(value_of(part, values) for part in parts), entered)] += 1
        return list(sizes.items())
