"""What a map shows: a stop for each card, section of a script and ending, and the ways between them."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby

from tablepack.layouts.layout import Brief
from tablepack.layouts.parts.branching import letters
from tablepack.locale.formatters import plain
from tablepack.play.steps import Band, Option, Roll, Step
from tablepack.play.words import Words
from tablepack.wording import one_line, titled

_MARKUP = re.compile(r"\*|!?\[([^\]]*)\]\([^)]*\)")


@dataclass(frozen=True)
class Way:
    to: int
    label: str
    """This names the options and rolls that take it."""
    is_skip: bool
    """Play takes it only when the stop is skipped."""


@dataclass(frozen=True)
class Stop:
    number: str
    title: str
    name: str
    """A way that is written, and not drawn, calls the stop by this."""
    condition: str
    kind: str
    """It is `start`, `step`, `interruption`, `ending` or `best`."""
    faults: Sequence[str]
    ways: Sequence[Way]

    @property
    def is_ending(self) -> bool:
        return self.kind in ("ending", "best")


def stops_of(brief: Brief) -> list[Stop]:
    steps, numbers = brief.playing.play.steps, Counter(brief.playing.numbers.values())

    def group(place: int) -> object:
        section = steps[place].section
        return section.path if section and not steps[place].is_ending else place

    runs = [list(run) for _, run in groupby(range(len(steps)), group)]
    stop_of = {place: at for at, run in enumerate(runs) for place in run}
    stops = []
    for run in runs:
        step, card = steps[run[0]], brief.playing.numbers.get(run[0], 0)
        is_section = step.section is not None and not step.is_ending
        number = step.section.record.get("number", "") if step.section and is_section else card or ""
        title = _plain(_title(step))
        faults = dict.fromkeys(code for place in run for code in brief.faults_in(steps[place].path))
        stops.append(
            Stop(
                str(number),
                title,
                name=str(card) if numbers[card] == 1 else title,
                condition="" if is_section else _plain(_condition(brief, step)),
                kind=_kind(brief, run[0]),
                faults=list(faults),
                ways=_ways([steps[place] for place in run], stop_of, stop_of[run[0]], is_section),
            )
        )
    return stops


def _title(step: Step) -> str:
    if step.section is None:
        return step.words("title") or titled(step.id)
    return (step.is_ending and (step.words("cue") or titled(step.id))) or step.section.words("title")


def _plain(markdown: str) -> str:
    """A link would lead nowhere from the map, and a shortened text might leave emphasis open."""
    return one_line(_MARKUP.sub(r"\1", markdown))


def _condition(brief: Brief, step: Step) -> str:
    parts = [step.words("when")] * step.is_judged
    if step.condition is not True:
        words = Words(brief.playing.play.tracks, brief.language)
        parts.insert(0, step.words("if_text") or words.condition(step.condition))
    return brief.language.say("If %(condition)s", condition="; ".join(parts)) if parts else ""


def _kind(brief: Brief, place: int) -> str:
    step, endings = brief.playing.play.steps[place], brief.playing.play.endings
    if step.is_ending:
        return "best" if endings[1:] and place in endings[0] else "ending"
    return "interruption" if step.interrupts else "step" if place else "start"


def _ways(steps: Sequence[Step], stop_of: Mapping[int, int], own: int, is_section: bool) -> list[Way]:
    """In a section with several choices, a letter would not say which it belongs to."""
    has_one_choice = sum(bool(step.options or step.roll) for step in steps) == 1
    labels: dict[int, list[str]] = {}
    for step in steps:
        branches = [(option, band, stop_of[to]) for option, band, to in step.branches() if to >= 0]
        is_labelled = has_one_choice and len({to for _, _, to in step.branches()}) > 1
        for option, band, to in branches:
            splits = len({each[2] for each in branches if each[0] is option}) > 1
            labels.setdefault(to, []).append(_label(step, option, band if splits else None) * is_labelled)
        if step.may_be_skipped and step.below >= 0:
            labels.setdefault(stop_of[step.below], [""] * is_section)
    return [
        Way(to, _joined(names), is_skip=not names)
        for to, names in labels.items()
        if not (is_section and to == own)
    ]


def _joined(names: Sequence[str]) -> str:
    """With a comma, “A, B 1–4” would seem to roll for both."""
    return (" · " if any(" " in each for each in names) else ", ").join(filter(None, dict.fromkeys(names)))


def _label(step: Step, option: Option | None, band: Band | None) -> str:
    lettered = zip(step.options, letters(step.options), strict=True)
    letter = next((letter for each, letter in lettered if each is option and not step.by_facilitator), "")
    roll = option.roll if option else step.roll
    return f"{letter} {_totals(roll, band) if roll and band else ''}".strip()


def _totals(roll: Roll, band: Band) -> str:
    """Only a die with nothing added has known ends, which an open band can be closed with."""
    least, most = band.least, band.most
    if roll.plus == 0:
        least, most = 1 if least is None else least, roll.die if most is None else most
    if least is None or most is None:
        return f"≤{plain(most)}" if most is not None else f"≥{plain(least)}"
    return "–".join(dict.fromkeys([plain(least), plain(most)]))
