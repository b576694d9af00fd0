"""What is wrong with a game's play, each fault with a shortest line that reaches it."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import combinations
from typing import Literal

from tablepack.play.advice import bad_advice
from tablepack.play.explorer import Explorer
from tablepack.play.lines import Lines, Move
from tablepack.play.loops import trapped
from tablepack.play.rules import Turn
from tablepack.play.steps import PAST_THE_END, Play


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
    alike: Sequence[tuple[int, int, int]]
    """Each step with two of its options that always come to the same."""
    states: int


@lru_cache(maxsize=64)
def prove(play: Play) -> Proof:
    """Raise `TooManyStates` rather than look at only some of them."""
    explorer = Explorer(play)
    played = {
        (step, option)
        for step, turns in enumerate(explorer.states.turns)
        for turn in turns.values()
        if turn.choices or turn.is_stuck
        for option in (None, *(choice.option for choice in turn.choices))
    }
    lines = Lines(explorer)
    faults = [*_of_turns(explorer, lines), *_endless(explorer, lines)]
    # The odds mean nothing until every line ends.
    faults = faults or [Fault("advice", *each) for each in bad_advice(explorer)]
    return Proof(faults, played, list(_alike(explorer)), sum(map(len, explorer.seen.values())))


def _of_turns(explorer: Explorer, lines: Lines) -> Iterator[Fault]:
    states = explorer.states

    def first(place: int, is_faulty: Callable[[Turn], object]) -> Iterator[tuple[Turn, list[Move]]]:
        if any(map(is_faulty, states.turns[place].values())):
            node, line = lines.reaching(lambda at, state: at == place and is_faulty(states.turn(at, state)))
            yield states.turn(*node), line

    for step, turns in enumerate(states.turns):
        for _, line in first(step, lambda turn: turn.is_stuck):
            yield Fault("stuck", step, line)
        for turn, line in first(step, partial(_past_the_end, step)):
            yield Fault("past-the-end", step, [*line, *_past_the_end(step, turn)[:1]])
        for option in dict.fromkeys(option for turn in turns.values() for option in turn.bad_totals):
            for turn, line in first(step, partial(_bad_totals, option)):
                yield Fault("roll", step, line, option, turn.bad_totals[option])


def _past_the_end(step: int, turn: Turn) -> list[Move]:
    moves = [Move(step, choice, way) for choice in turn.choices for way in choice.ways]
    return [
        each for each in (*moves, Move(step, None, turn.skipped)) if each.way and each.way.to == PAST_THE_END
    ]


def _bad_totals(option: int | None, turn: Turn) -> list[int] | None:
    return turn.bad_totals.get(option)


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
        return is_trapped and any(way.to <= step for way in states.turn(step, state).ways)

    (step, _), line = lines.reaching(leads_back)
    yield Fault("endless", step, line)


def _alike(explorer: Explorer) -> Iterator[tuple[int, int, int]]:
    states = explorer.states
    for place, step in enumerate(explorer.play.steps):
        verdicts: dict[tuple[int, int], bool] = {}
        for state, turn in states.turns[place].items() if not step.by_facilitator else ():
            results = [
                (
                    choice,
                    {
                        (w.chance, w.to, states.arriving(states.after(place, state, w.values), w.to))
                        for w in choice.ways
                    },
                )
                for choice in turn.choices
            ]
            for (one, its), (other, others) in combinations(results, 2):
                if one.entered == other.entered and one.option is not None and other.option is not None:
                    pair = one.option, other.option
                    verdicts[pair] = verdicts.get(pair, True) and its == others
        yield from ((place, *pair) for pair, is_alike in verdicts.items() if is_alike)
