"""A one-page map of where play can go. A script's map shows its sections. Lengths are in millimetres."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from tablepack.diagnostics import Diagnostic
from tablepack.layouts.layout import Brief, Layout
from tablepack.layouts.parts.branching import letters
from tablepack.layouts.type_size import text_width
from tablepack.play.map import Arrangement, Edge, arranged
from tablepack.play.steps import Step
from tablepack.play.words import Words

_WIDTH, _HEIGHT, _MARGIN = 170, 204, 6
"""The margin on the right is for edges that lead back up."""
_POINTS = 9


@dataclass(frozen=True)
class Box:
    left: float
    top: float
    width: float
    height: float
    number: str
    title: str
    condition: str
    kind: str
    """It is `step`, `ending`, `best` or `interruption`."""
    faults: Sequence[str]


@dataclass(frozen=True)
class Arrow:
    path: str
    head: str
    is_skip: bool
    label: str
    label_at: tuple[float, float]
    label_side: str = "start"
    """A label stands on the side that its arrow does not bend to."""


@dataclass(frozen=True)
class StoryMap:
    width: float
    height: float
    boxes: Sequence[Box]
    arrows: Sequence[Arrow]

    @property
    def is_roomy(self) -> bool:
        """A small story's titles are set larger, if each still fits on one line."""
        return all(
            box.height > 15 and text_width(f"{box.number}  {box.title}", 12) < box.width - 2
            for box in self.boxes
        )


def _page(brief: Brief) -> StoryMap:
    if not (steps := brief.playing.play.steps):
        return StoryMap(_WIDTH, 0, [], [])
    runs = [list(run) for _, run in groupby(range(len(steps)), lambda at: _section(steps[at]) or at)]
    node_of = {place: run[0] for run in runs for place in run}
    labels = _edges(brief, node_of)
    endings = [run[0] for run in runs if all(steps[place].is_ending for place in run)]
    plan = arranged([run[0] for run in runs], list(labels), endings, widest=0.36)
    pitch = min(_HEIGHT / plan.rows, 34)
    boxes = {run[0]: _box(brief, run, plan, pitch) for run in runs}
    arrows = [_arrow(edge, names, labels, boxes, plan, pitch) for edge, names in labels.items()]
    return StoryMap(
        _WIDTH + 2 * _MARGIN, pitch * (plan.rows - 1) + _box_height(pitch) + 2, list(boxes.values()), arrows
    )


def _section(step: Step) -> object:
    return step.section and step.section.path


def _edges(brief: Brief, node_of: dict[int, int]) -> dict[Edge, list[str]]:
    """Label each edge with the options and rolls that take it. One taken only by a skip has none."""
    play, labels = brief.playing.play, dict[Edge, list[str]]()
    words = Words(play.tracks, brief.language)
    for place, step in enumerate(play.steps):
        lettered = dict(zip(map(id, step.options), letters(step.options), strict=True))
        ways = list(step.branches())
        for option, band, to in ways:
            if to >= 0 and (node_of[place] != node_of[to] or to <= place):
                splits = len({each[2] for each in ways if each[0] is option}) > 1
                name = " ".join(
                    filter(None, [lettered.get(id(option)), words.band(band) if band and splits else ""])
                )
                labels.setdefault((node_of[place], node_of[to]), []).append("" if step.section else name)
        if step.may_be_skipped and step.below >= 0 and node_of[place] != node_of[step.below]:
            labels.setdefault((node_of[place], node_of[step.below]), [""] if step.section else [])
    return labels


def _box_height(pitch: float) -> float:
    return min(max(pitch * 0.52, min(4.6, pitch - 1)), 17)


def _box(brief: Brief, run: Sequence[int], plan: Arrangement, pitch: float) -> Box:
    play, (row, middle, share) = brief.playing.play, plan.nodes[run[0]]
    step, width, height = play.steps[run[0]], share * _WIDTH - 3, _box_height(pitch)
    number = brief.playing.numbers.get(run[0]) or (
        step.section.record.get("number", "") if step.section else ""
    )
    condition = step.words("if_text") or Words(play.tracks, brief.language).condition(step.condition)
    conditions = [condition] * (step.condition is not True) + [step.words("when")] * step.is_judged
    lines = int((height - 0.8) // 3.7)
    title = _cut(
        (step.section or step).words("title"), width - 3 - text_width(f"{number}  ", _POINTS), min(lines, 2)
    )
    lines -= 1 + (text_width(f"{number}  {title}", _POINTS) > width - 3)
    condition = (
        ""
        if step.section or not conditions
        else brief.language.say("If %(condition)s", condition="; ".join(conditions))
    )
    is_best = len(play.endings) > 1 and run[0] in play.endings[0]
    is_ending = all(play.steps[place].is_ending for place in run)
    kind = "interruption" if step.interrupts else "step" if not is_ending else "best" if is_best else "ending"
    faults = [code for place in run for code in brief.faults_in(play.steps[place].path)]
    left = _MARGIN + middle * _WIDTH - width / 2
    return Box(
        left,
        row * pitch + 1,
        width,
        height,
        str(number),
        title,
        _cut(condition, width - 3, lines),
        kind,
        list(dict.fromkeys(faults)),
    )


def _cut(text: str, measure: float, lines: int) -> str:
    """Shorten a label to its box. The step itself has the whole of it."""
    room, text = measure * (lines if lines < 2 else lines * 0.88), " ".join(text.replace("*", "").split())
    if text_width(text, _POINTS) <= room:
        return text
    while text and text_width(f"{text}…", _POINTS) > room:
        text = text[:-1]
    return text and f"{text.rstrip()}…"


def _arrow(
    edge: Edge,
    names: list[str],
    edges: dict[Edge, list[str]],
    boxes: dict[int, Box],
    plan: Arrangement,
    pitch: float,
) -> Arrow:
    start, end, label = boxes[edge[0]], boxes[edge[1]], ", ".join(filter(None, dict.fromkeys(names)))
    if edge not in plan.lanes:
        return _sideways(
            start, end, label, not names, lane=[each for each in edges if each not in plan.lanes].index(edge)
        )
    lanes = [(_MARGIN + middle * _WIDTH, row * pitch + 1) for row, middle in plan.lanes[edge]]

    def port(box: Box, side: int) -> float:
        """Edges share a box's top or bottom in the order of where they come from or go to."""

        def heading_for(other: Edge) -> float:
            return plan.lanes[other][-side][1] if plan.lanes[other] else plan.nodes[other[1 - side]][1]

        own = sorted((each for each in plan.lanes if each[side] == edge[side]), key=heading_for)
        return box.left + box.width * (own.index(edge) + 1) / (len(own) + 1)

    x, y = label_at = port(start, 0), start.top + start.height
    path, stops = f"M{x:.1f} {y:.1f}", [*lanes, (port(end, 1), end.top - 1.6)]
    for next_x, next_y in stops:
        middle = (y + next_y) / 2
        path += f"C{x:.1f} {middle:.1f} {next_x:.1f} {middle:.1f} {next_x:.1f} {next_y:.1f}"
        x, y = next_x, next_y + (start.height if (next_x, next_y) != stops[-1] else 0)
        path += f"V{y:.1f}"
    has_room, bends_right = pitch - start.height > 4.5, stops[0][0] > label_at[0] + 1
    label_at = label_at[0] + (-0.9 if bends_right else 0.9), label_at[1] + 3.4
    head = f"M{x - 1:.1f} {y - 0.2:.1f}h2l-1 1.8z"
    return Arrow(path, head, not names, label * has_room, label_at, "end" if bends_right else "start")


def _sideways(start: Box, end: Box, label: str, is_skip: bool, lane: int) -> Arrow:
    """Draw an edge that does not lead down: to the next ending, or back up the right-hand margin."""
    if start.top == end.top and start is not end:
        (x, to), y = (each.left + each.width / 2 for each in (start, end)), start.top + start.height
        x, to = x + (4 if x < to else -4), to + (-4 if x < to else 4)
        path, head = (
            f"M{x:.1f} {y:.1f}C{x:.1f} {y + 7:.1f} {to:.1f} {y + 7:.1f} {to:.1f} {y + 1.6:.1f}",
            f"M{to - 1:.1f} {y + 1.8:.1f}h2l-1 -1.8z",
        )
        return Arrow(path, head, is_skip, label, (x + 1, y + 3.2))
    side, y, to = _WIDTH + _MARGIN + 1 + lane % 4 * 1.4, start.top + start.height + 1.2, end.top - 1.2
    x, corner = start.left + start.width - 2, end.left + end.width - 2
    path = f"M{x:.1f} {y - 1.2:.1f}V{y:.1f}H{side:.1f}V{to - 1.4:.1f}H{corner:.1f}V{to - 0.4:.1f}"
    return Arrow(path, f"M{corner - 1:.1f} {to - 0.6:.1f}h2l-1 1.8z", is_skip, label, (x + 3, y + 3))


def _check(brief: Brief) -> Iterator[Diagnostic]:
    position = brief.resolved.game.position((*brief.component.path, "audience"))
    if brief.component.audience != "facilitator":
        yield Diagnostic("spoiler", "a map gives the whole story away", position, "make it the facilitator's")


LAYOUT = Layout("kit/story-map.html", "kit/story-map.css", page=_page, check=_check)
