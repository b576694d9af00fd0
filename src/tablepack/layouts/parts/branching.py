"""A step's play as it prints for the facilitator. It is all made from the step's keys, so it cannot drift.

Each made text has the path of its key, so the preview and a layout fault can lead back to that line.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from string import ascii_uppercase

from tablepack.layouts.after_play import sections_after_play
from tablepack.layouts.layout import Brief
from tablepack.model.document import Text
from tablepack.play.steps import ENDED, PAST_THE_END, RESUME, Band, Option, Result, Roll, Step, Written
from tablepack.play.trees import Tree
from tablepack.play.words import Words
from tablepack.wording import written


@dataclass(frozen=True)
class Link:
    words: str
    anchor: str = ""
    component: str = ""


@dataclass(frozen=True)
class Consequence:
    outcome: str = ""
    effects: Sequence[str] = ()
    shows: Sequence[Link] = ()
    go: Link | None = None


@dataclass(frozen=True)
class Dice:
    words: str
    condition: str
    bands: Sequence[tuple[str, Consequence]]
    otherwise: Link | None


@dataclass(frozen=True)
class Branch:
    letter: str
    title: str
    text: str
    condition: str
    is_forced: bool
    consequence: Consequence
    dice: Dice | None


@dataclass(frozen=True)
class Branching:
    condition: str
    otherwise: Link | None
    shows: Sequence[Link]
    minutes: int
    entries: str
    valid: str
    consequence: Consequence
    by_facilitator: bool
    votes_needed: int
    options: Sequence[Branch]
    dice: Dice | None
    onward: Link | None
    """Where every option and band leads, if they all lead to one place. None of them then repeats it."""
    wise: str
    unwise: str
    """The options to take and to avoid, by their letters."""
    debrief: str
    ending: str
    afterwards: Link | None
    """Where the debrief starts, if this is an ending."""

    @property
    def moves_before_timer(self) -> bool:
        """The step's own effects come before its choice, so the table should see them while it talks."""
        return bool(self.minutes and self.options and not self.entries)


def letters(options: Sequence[Option]) -> list[str]:
    """An option that only the timer can pick has no letter."""
    unused = iter([*ascii_uppercase, *map(str, range(27, len(options) + 27))])
    return ["" if option.timeout == "only" else next(unused) for option in options]


def anchor(step: Step, number: int | None) -> str:
    return step.id or (f"card-{number}" if number else "")


def label(brief: Brief, place: int) -> Link | None:
    """Name a step as the facilitator would look for it. A row with no name of its own gives None."""
    playing, say = brief.playing, brief.language.say
    step, steps = playing.play.steps[place], playing.play.steps
    if step.section is None:
        number = playing.numbers.get(place)
        words = say("card %(number)s", number=number) if number else step.words("title")
        return Link(words, anchor(step, number), step.component)
    section = " ".join(
        filter(None, [str(step.section.record.get("number", "")), step.section.words("title")])
    )
    beside = [each for each in steps if each.section and each.section.path == step.section.path]
    if step is beside[0]:
        return Link(section, written(step.section.words("id")) or step.id, step.component)
    cue = step.words("cue")
    is_clear = cue and [each.words("cue") for each in beside].count(cue) == 1
    return Link(f"{section}: {cue}", step.id, step.component) if is_clear else None


class Paper:
    def __init__(self, brief: Brief, step: Step) -> None:
        self._brief, self._step, self._play = brief, step, brief.playing.play
        self._words, self._language = Words(self._play.tracks, brief.language), brief.language
        # Cards print in the order of their numbers, so there "the one below" would mislead.
        self._says_every_way = step.section is None and brief.playing.branches
        self._ways = list(step.branches())
        self._ways_meet = len(self._ways) > 1 and len({to for _, _, to in self._ways}) == 1

    def branching(self) -> Branching:
        step, say = self._step, self._language.say
        is_last = not step.options and step.roll is None
        entries = [self._play.tracks[each].title for each in step.entries]
        own = self._consequence(step, self._go(None, None) if is_last else None)
        return Branching(
            condition=self._condition(step, step.condition),
            otherwise=self._link(step.below, is_stated=False) if step.may_be_skipped else None,
            shows=own.shows,
            minutes=step.timer,
            entries=self._brief.language.joined(entries) if entries else "",
            valid=self._condition(step, step.valid, "valid"),
            consequence=replace(own, shows=()),
            by_facilitator=step.by_facilitator,
            votes_needed=step.votes_needed,
            options=list(map(self._branch, step.options, letters(step.options))),
            dice=self._dice(None, step.roll),
            onward=self._stated(*self._ways[0][:2]) if self._ways_meet else None,
            wise=self._advised("take"),
            unwise=self._advised("avoid"),
            debrief=step.words("debrief"),
            ending=""
            if not step.is_ending
            else say("The game ends here, with its best ending.")
            if self._is_best()
            else say("The game ends here."),
            afterwards=self._afterwards() if step.is_ending else None,
        )

    def _advised(self, advice: str) -> str:
        """An option that prints with no letter goes by its title."""
        step = self._step
        names = [
            option.words("title") if step.by_facilitator or not letter else letter
            for option, letter in zip(step.options, letters(step.options), strict=True)
            if option.advice == advice
        ]
        return self._language.joined(names) if names else ""

    def _afterwards(self) -> Link | None:
        for script, section in sections_after_play(self._brief.resolved):
            return self._way_to(Link(section["title"], written(section.get("id", "")), script.id))
        return None

    def _is_best(self) -> bool:
        best, *others = self._play.endings
        return bool(others) and any(self._play.steps[place] is self._step for place in best)

    def _branch(self, option: Option, letter: str) -> Branch:
        return Branch(
            letter,
            option.words("title"),
            option.words("text"),
            ""
            if written(option.words("if_text")) == written(option.words("title"))
            else self._condition(option, option.condition),
            is_forced=bool(option.timeout),
            consequence=self._consequence(option, None if option.roll else self._go(option, None)),
            dice=self._dice(option, option.roll),
        )

    def _dice(self, option: Option | None, roll: Roll | None) -> Dice | None:
        if roll is None:
            return None
        bands = [
            (Text(self._words.band(each), each.path), self._consequence(each, self._go(option, each)))
            for each in roll.bands
        ]
        otherwise = None if roll.condition is True else self._go(option, None)
        words = Text(self._words.roll(roll), roll.path)
        return Dice(words, self._condition(roll, roll.condition), bands, otherwise)

    def _condition(self, part: Written, tree: Tree, key: str = "if") -> str:
        if tree is True:
            return ""
        return part.words(f"{key}_text") or Text(self._words.condition(tree), (*part.path, key))

    def _consequence(self, part: Result, go: Link | None) -> Consequence:
        titles = {each.id: each.title for each in self._brief.resolved.components}
        shows = [
            Link(titles.get(each.component, ""), component=each.component)
            for each in part.shows
            if not each.card and each.track is None
        ]
        effects = [
            Text(self._words.effect(each), (*part.path, each.how, self._play.tracks[each.track].id))
            for each in part.effects
            if (each.how, each.value) != ("change", 0) and each.track not in self._brief.playing.kept_in_mind
        ]
        return Consequence(part.words("outcome"), effects, shows, go)

    def _go(self, option: Option | None, band: Band | None) -> Link | None:
        return None if self._ways_meet else self._stated(option, band)

    def _stated(self, option: Option | None, band: Band | None) -> Link | None:
        stating = next((each for each in (band, option, self._step) if each and each.go is not None), None)
        link = self._link(self._step.destination(option, band), is_stated=stating is not None)
        return replace(link, words=Text(link.words, (*stating.path, "go"))) if link and stating else link

    def _link(self, to: int, is_stated: bool) -> Link | None:
        if to == RESUME or (to == PAST_THE_END and self._step.interrupts):
            return Link(self._language.say("Go back to where play stopped."))
        if to in (ENDED, PAST_THE_END) or not (is_stated or self._says_every_way):
            return None
        return self._way_to(label(self._brief, to) or Link("?"))

    def _way_to(self, target: Link) -> Link:
        if target.component == self._step.component:
            return Link(self._language.say("Go to %(step)s.", step=target.words), target.anchor)
        title = next(
            (each.title for each in self._brief.resolved.components if each.id == target.component), ""
        )
        place = f"{title}, {target.words}"
        return Link(self._language.say("Go to %(step)s.", step=place), component=target.component)


def branching(brief: Brief, path: tuple[str | int, ...]) -> Branching | None:
    """Give None for a step that is not played, and to anyone but the facilitator."""
    step = brief.playing.step_at(path) if brief.component.audience == "facilitator" else None
    return Paper(brief, step).branching() if step else None
