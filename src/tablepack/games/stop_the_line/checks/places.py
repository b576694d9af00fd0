"""Walks over the cases that give each thing with its place in the data."""

from collections.abc import Iterator, Mapping
from typing import Any

from tablepack.extension import Content, DataPath
from tablepack.games.stop_the_line.solutions import solved

Placed = Iterator[tuple[DataPath, Mapping[str, Any]]]


def cases(content: Content) -> Placed:
    for name, case in content.data["cases"].items():
        yield ("cases", name), case


def hires(content: Content) -> Placed:
    """As they are written."""
    for at, case in cases(content):
        for index, hire in enumerate(case["hires"]):
            yield (*at, "hires", index), hire


def clues(content: Content) -> Placed:
    """As they are written."""
    for at, hire in hires(content):
        for index, clue in enumerate(hire["clues"]):
            yield (*at, "clues", index), clue


def solutions(content: Content) -> Placed:
    for at, case in cases(content):
        for index, solution in enumerate(case["solutions"]):
            yield (*at, "solutions", index), solution


def parts(content: Content) -> Placed:
    """Each hire once for each part that they can play. A solution's operator is placed at that solution."""
    for at, case in cases(content):
        found: dict[DataPath, Mapping[str, Any]] = {}
        for number, solution in enumerate(solved(case)):
            for index, hire in enumerate(solution["hires"]):
                found[(*at, "solutions", number) if hire["operator"] else (*at, "hires", index)] = hire
        yield from found.items()
