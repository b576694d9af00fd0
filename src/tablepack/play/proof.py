"""What is wrong with a game's play, each fault with a shortest line that reaches it."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import combinations
from typing import Literal

from tablepack.play.advice import bad_advice
from tablepack.play.explorer import Explorer
from tablepack.play.lines import Lines, Move
from tablepack.play.loops import trapped
from tablepack.play.steps import PAST_THE_END, Play
from tablepack.play.tables import Exit, StepTables, bad_roll


@dataclass(frozen=True)
class Fault:
    kind: Literal["stuck", "past-the-end", "roll", "endless", "advice"]
    step: int
    line: Sequence[Move]
    option: int | None = None
    numbers: Sequence[float] = ()
    """A roll's bad totals; or the chance that an option to avoid gives, and the best of the others'."""


@dataclass(frozen=True)
class Proof:
    faults: Sequence[Fault]
    played: set[tuple[int, int | None]]
    """Each step that some line plays, with None, and with each of its options that is ever open."""
    states: int


@lru_cache(maxsize=64)
def prove(play: Play) -> Proof:
    """Raise `TooManyStates` rather than look at only some of them."""
    explorer = Explorer(play)
    played: set[tuple[int, int | None]] = set()
    for step, tables in enumerate(explorer.tables):
        is_met = any(tables.skips[state & tables.skips.mask] < 1 for state in explorer.seen[step])
        played |= {(step, None)} if is_met else set()
        offered = enumerate(tables.options if tables.step.options else ())
        played |= {
            (step, place) for place, table in offered if any(each is not None for each in table.values())
        }
    lines = Lines(explorer)
    faults = [*_of_steps(explorer, lines), *_endless(explorer, lines)]
    # The odds mean nothing until every line ends.
    faults = faults or [Fault("advice", *each) for each in bad_advice(explorer)]
    return Proof(faults, played, sum(map(len, explorer.seen.values())))


def _of_steps(explorer: Explorer, lines: Lines) -> Iterator[Fault]:
    def first(step: int, is_faulty: Callable[[int], object]) -> tuple[int, list[Move]]:
        (_, state), line = lines.reaching(lambda at, state: at == step and is_faulty(state))
        return state, line

    for step, tables in enumerate(explorer.tables):
        may_stick = not all(tables.entries.values()) or all(
            None in table.values() for table in tables.options
        )
        if may_stick and any(map(tables.is_stuck, explorer.seen[step])):
            yield Fault("stuck", step, first(step, tables.is_stuck)[1])
        exits = (each for table in tables.options for own in table.values() for each in own or ())
        if any(each.to == PAST_THE_END for each in (*exits, *tables.skipped.values())):
            state, line = first(step, partial(_past_the_end, lines, step))
            yield Fault("past-the-end", step, [*line, *_past_the_end(lines, step, state)[:1]])
        for place in (place for place, totals in enumerate(tables.bad_totals) if totals):
            state, line = first(step, partial(_bad_totals, tables, place))
            yield Fault(
                "roll", step, line, place if tables.step.options else None, _bad_totals(tables, place, state)
            )


def _past_the_end(lines: Lines, step: int, state: int) -> list[Move]:
    return [
        move for (to, _), move in lines.moves(step, state) if to == PAST_THE_END and not move.interruption
    ]


def _bad_totals(tables: StepTables, place: int, state: int) -> list[int]:
    return bad_roll(tables, state).get(place, [])


def _endless(explorer: Explorer, lines: Lines) -> Iterator[Fault]:
    """Report the nearest trap, at a step of it that leads back."""
    if not (traps := trapped(explorer)):
        return
    states = explorer.states
    pairs = zip(explorer.play.interruptions, explorer.interruptions, strict=True)
    bits = {step: used for interruption, (used, _) in pairs for step in interruption.steps}
    # Only the tracks that an interruption uses are kept while it is explored.
    inside = {(at, each & bits[at]) for at, own in traps.items() for each in own if each >> states.width}

    def leads_back(step: int, state: int) -> bool:
        has_interrupted = step in bits and not state & states.return_bits
        is_trapped = (step, state & bits[step]) in inside if has_interrupted else state in traps.get(step, ())
        return is_trapped and any(
            to <= step and not move.interruption for (to, _), move in lines.moves(step, state)
        )

    (step, _), line = lines.reaching(leads_back)
    yield Fault("endless", step, line)


def alike(explorer: Explorer) -> Iterator[tuple[int, int, int]]:
    """Yield each step with two of the table's options that come to the same whenever both are open."""
    for step, tables in enumerate(explorer.tables):
        played = () if tables.step.by_facilitator else explorer.played(step, explorer.seen[step])
        for (one, its), (other, others) in combinations(enumerate(tables.options), 2):
            pairs = ((state, its[state & its.mask], others[state & others.mask]) for state in played)
            verdicts = (
                _results(explorer, state, a) == _results(explorer, state, b)
                for state, a, b in pairs
                if a and b
            )
            if next(verdicts, False) and all(verdicts):
                yield step, one, other


def _results(explorer: Explorer, state: int, exits: Sequence[Exit]) -> Counter[tuple[int, int]]:
    results = Counter[tuple[int, int]]()
    for change, to, chance, _ in exits:
        results[to, explorer.states.arriving(state + change, to)] += round(chance * 10**9)
    return results
