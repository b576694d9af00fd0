"""Walks over the cases that give each thing with its place in the data."""

from collections.abc import Iterator, Mapping
from typing import Any

from tablepack.extension import Content, DataPath

Placed = Iterator[tuple[DataPath, Mapping[str, Any]]]


def cases(content: Content) -> Placed:
    for name, case in content.data["cases"].items():
        yield ("cases", name), case


def hires(content: Content) -> Placed:
    for at, case in cases(content):
        for index, hire in enumerate(case["hires"]):
            yield (*at, "hires", index), hire


def clues(content: Content) -> Placed:
    for at, hire in hires(content):
        for index, clue in enumerate(hire["clues"]):
            yield (*at, "clues", index), clue
