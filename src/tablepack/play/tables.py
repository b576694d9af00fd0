"""One step's rules as tables over packed states. Each part has its own, as a part reads only a few tracks."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cached_property, partial
from typing import NamedTuple

from tablepack.play import rules
from tablepack.play.liveness import effects_of, touched, trees_of
from tablepack.play.states import States, Table
from tablepack.play.steps import ENDED, Option, Play, Step
from tablepack.play.trees import parts_reading_only, tracks_in, value_of


class Entry(NamedTuple):
    change: int
    """What the entries and the step's own effects add to the state."""
    entered: tuple[int, ...]
    share: int
    """How many sets of entries it stands for."""


class Exit(NamedTuple):
    change: int
    to: int
    chance: float
    total: int | None


def leaving_to(step: int) -> int:
    """Name the way out of an interruption to a step, or name that step again from the way out."""
    return ENDED - 1 - step


class StepTables:
    """A state is looked up in `skips`, then in `entries`, and with that change made, in each of `options`."""

    def __init__(self, play: Play, states: States, step: Step, spend: Callable[[int], None]) -> None:
        self._play, self._states, self.step, self._spend = play, states, step, spend
        bits, offered = states.bits, list[Option | None](step.options) or [None]
        self.skips = Table(bits(tracks_in(step.condition)), self._skip_chance)
        self.skipped = Table(states.return_bits, self._skipped)
        self.entries = Table(bits({*step.entries, *touched(step.effects, step.valid)}), self._entries)
        self.options = [self._option(place, each) for place, each in enumerate(offered)]
        """A step with no options has one all the same. An option that is shut gives None."""
        self.bad_totals: list[dict[int, list[int]]] = [{} for _ in offered]
        """For each option, by the part of the state that it uses, the totals in no band or in two."""

    def choices(self, state: int) -> Iterator[tuple[Entry, int, list[Exit]]]:
        """Yield each set of entries with each open option's place and its ways on, if the step is played."""
        for entry in (
            self.entries[state & self.entries.mask] if self.skips[state & self.skips.mask] < 1 else ()
        ):
            for place, table in enumerate(self.options):
                if (exits := table[state + entry.change & table.mask]) is not None:
                    yield entry, place, exits

    def is_stuck(self, state: int) -> bool:
        """Tell whether no entry is valid, or some entry leaves no option open."""
        if self.skips[state & self.skips.mask] == 1:
            return False
        entries = self.entries[state & self.entries.mask]
        return not entries or len({entry for entry, _, _ in self.choices(state)}) < len(entries)

    def _skip_chance(self, part: int) -> float:
        self._spend(1)
        return rules.skip_chance(self.step, self._states.unpacked(part))

    def _skipped(self, part: int) -> Exit:
        return self._exit(
            part, rules.leaving(self._play, self.step, self._states.unpacked(part), self.step.below)
        )

    def _entries(self, part: int) -> list[Entry]:
        self._spend(len(self._distinct_entries))
        values, found = self._states.unpacked(part), []
        for entered, share in self._distinct_entries.items():
            if (after := rules.entering(self._play, self.step, values, entered)) is not None:
                found.append(Entry(self._states.packed(after) - part, entered, share))
        return found

    def _option(self, place: int, option: Option | None) -> Table[list[Exit] | None]:
        """Its condition, each of its effects and its roll are tabulated apart, as each reads fewer tracks."""
        states, condition, effects = (
            self._states,
            option.condition if option else True,
            option.effects if option else (),
        )
        is_open = Table(
            states.bits(tracks_in(condition)), lambda part: value_of(condition, states.unpacked(part))
        )
        moves, bare = states.moving(effects), option and replace(option, effects=())
        onward = Table(
            states.bits(_rolled_with(self.step, option)) | states.return_bits, partial(self._ways, bare)
        )

        def exits(part: int) -> list[Exit] | None:
            self._spend(1)
            if not is_open[part & is_open.mask]:
                return None
            state = part
            for move in moves:
                state += move[state & move.mask]
            ways, bad_totals = onward[state & onward.mask]
            if bad_totals:
                self.bad_totals[place][part] = bad_totals
            return [Exit(state - part + change, to, chance, total) for change, to, chance, total in ways]

        return Table(states.bits(touched(effects, condition)) | onward.mask, exits)

    def _ways(self, option: Option | None, part: int) -> tuple[list[Exit], list[int]]:
        ways, bad_totals = rules.ways(self._play, self.step, option, self._states.unpacked(part))
        return [self._exit(part, way) for way in ways], bad_totals

    def _exit(self, part: int, way: rules.Way) -> Exit:
        has_interrupted = self.step.interrupts and not part & self._states.return_bits
        leaves = has_interrupted and way.to >= 0 and not self._play.steps[way.to].interrupts
        to = leaving_to(way.to) if leaves else way.to
        return Exit(self._states.packed(way.values) - part, to, way.chance, way.total)

    @cached_property
    def _distinct_entries(self) -> Counter[tuple[int, ...]]:
        """Keep one of each group of entries that have the same effect, with the size of its group."""
        step, own = self.step, set(self.step.entries)
        onward = (
            self._states.live[to] if to >= 0 else own if step.interrupts else () for *_, to in step.branches()
        )
        # Once the step changes an entry, what it later reads of it cannot be told from the entry alone.
        is_changed = any(effect.track in own for effect in effects_of(step))
        lasting = own if is_changed else own.intersection(set().union(*onward))
        parts = [part for tree in trees_of(step) for part in parts_reading_only(own, tree)]
        parts += [("track", each) for each in lasting]
        groups: dict[tuple[int, ...], tuple[int, ...]] = {}
        sizes, is_own = Counter[tuple[int, ...]](), tracks_in(step.valid) <= own
        for entered in rules.every_entry(self._play, step):
            values = rules.with_entered(step, self._play.start, entered)
            if not is_own or value_of(step.valid, values):
                sizes[groups.setdefault(tuple(value_of(part, values) for part in parts), entered)] += 1
        return sizes


def _rolled_with(step: Step, option: Option | None) -> set[int]:
    if roll := option.roll if option else step.roll:
        return touched([each for band in roll.bands for each in band.effects], roll.condition, roll.plus)
    return set()


def bad_roll(tables: StepTables, state: int) -> dict[int, list[int]]:
    """Give the totals that are in no band or in two, by the place of the option that rolls them."""
    found = (
        (place, state + entry.change & tables.options[place].mask)
        for entry, place, _ in tables.choices(state)
    )
    return {
        place: tables.bad_totals[place][part] for place, part in found if part in tables.bad_totals[place]
    }
