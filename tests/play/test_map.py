"""Any story of up to 60 steps fits one page, with every way on it and no line through a box."""

import random
import re
from itertools import combinations, pairwise

import pytest

from tablepack.layouts.briefs import brief_for
from tablepack.layouts.flow.drawing import Room, drawn
from tablepack.layouts.flow.graph import Link, Node
from tablepack.layouts.mapping.setting import HEIGHT, MOST_COLUMNS
from tablepack.layouts.mapping.stops import Stop, Way, stops_of
from tablepack.layouts.story_map import fitted
from tablepack.render.renderer import Look, Renderer
from tablepack.resolve.game import ResolvedGame
from tablepack.typeset.pieces import PieceJobs

WORDS = ["The", "note", "backups", "Versicherungsgesellschaft", "rings", "again", "at", "Monday"]


def random_stops(seed, count, is_script=False):
    chance = random.Random(seed)
    wildness = chance.choice([0, 0.1, 0.9])

    def way(at):
        return (
            chance.randrange(count)
            if chance.random() < wildness
            else min(at + chance.randint(1, 3), count - 1)
        )

    def stop(at):
        title, targets = " ".join(chance.choices(WORDS, k=chance.randint(1, 6))), {way(at) for _ in range(3)}
        ways = [Way(to, letter, chance.random() < 0.1) for letter, to in zip("ABC", targets, strict=False)]
        condition = chance.choice(["", "", "If " + title * 2])
        name = title if is_script else str(at + 1)
        return Stop(str(at + 1), title, name, condition, "step", [], ways)

    return list(map(stop, range(count)))


@pytest.mark.parametrize(
    ("seed", "count", "is_script"),
    [(n, 60 - 7 * n, False) for n in range(8)] + [(8, 60, False), (9, 20, True), (10, 20, True)],
)
def test_every_stop_and_way_is_on_one_page(seed, count, is_script):
    stops = random_stops(seed, count, is_script)
    _, columns = fitted(stops)
    boxes = [box for column in columns for box in column.boxes]
    assert len(columns) <= MOST_COLUMNS and max(each.height for each in columns) <= HEIGHT
    assert sorted(int(box.stop.number) for box in boxes) == list(range(1, count + 1))
    shown = sum(len(each.wires) for each in columns) + sum(box.written.count("→") for box in boxes)
    assert shown == sum(len(each.ways) for each in stops)


def test_a_far_longer_story_runs_on_to_another_page():
    assert len(fitted(random_stops(1, 150))[1]) > MOST_COLUMNS


@pytest.mark.parametrize("seed", range(25))
def test_no_line_enters_a_box_or_runs_along_another(seed):
    chance = random.Random(seed)
    nodes = [Node(row, 30, chance.choice([6, 12])) for row in range(5) for _ in range(chance.randint(1, 3))]
    links = [Link(*chance.sample(nodes, 2)) for _ in range(12)]
    drawing = drawn(nodes, links, Room(182, 400, gap=4, clearance=3, air=5))
    stretches = [
        (link, *(sorted(axis) for axis in zip(start, end, strict=True)))
        for link in links
        for start, end in pairwise(drawing.routes[link])
    ]

    def shared(one, other):
        return min(one[1], other[1]) - max(one[0], other[0])

    for box in drawing.boxes.values():
        inside = (box.left + 0.1, box.right - 0.1), (box.top + 0.1, box.bottom - 0.1)
        assert [x for _, x, y in stretches if shared(x, inside[0]) >= 0 and shared(y, inside[1]) >= 0] == []
    upright = [(link, x[0], y) for link, x, y in stretches if x[1] - x[0] < 0.01]
    level = [(link, y[0], x) for link, x, y in stretches if y[1] - y[0] < 0.01]
    for one, other in (*combinations(upright, 2), *combinations(level, 2)):
        assert one[0] is other[0] or abs(one[1] - other[1]) > 0.5 or shared(one[2], other[2]) < 0.1


def test_play_runs_down_the_page_whatever_the_order_of_the_list(story):
    steps = """
- id: first
  options: [{title: A, go: second}, {title: B, roll: {die: 6, bands: [{max: 2, go: first}, {min: 3}]}}]
- {id: last, end: true}
- {id: second, go: last}
"""
    game = story(steps).game("g")
    resolved = ResolvedGame(game, game.variants()[0])
    [column] = fitted(stops_of(brief_for(resolved, resolved.components[-1])))[1]
    boxes = sorted(column.boxes, key=lambda box: box.at.top)
    assert [box.stop.title.strip() for box in boxes] == ["First", "Second", "Last"]
    assert (boxes[0].written, [words for _, words in column.labels]) == ("B 1–2→1", ["A", "B 3–6"])


def test_a_dense_map_prints_on_one_page_in_german(story):
    chance = random.Random(1)
    steps = [
        {"id": f"s{n}", "title": " ".join(chance.choices(WORDS, k=3)), "when": "Niemand die Bank anruft"}
        | {"options": [{"title": "A"}, {"title": "B", "go": f"s{min(n + 3, 59)}"}]}
        for n in range(59)
    ]
    game = story([*steps, {"id": "s59", "end": True}], language="de").game("g")
    resolved, renderer = ResolvedGame(game, game.variants()[0]), Renderer(game.workspace, Look.of(game))
    [job] = PieceJobs(renderer.component(resolved, resolved.components[-1]), renderer).jobs
    facts = job.run().facts
    [page] = facts["pages"]
    assert facts["faults"] == [] and set(re.findall(r"\d+", page["text"])) >= set(map(str, range(1, 61)))
