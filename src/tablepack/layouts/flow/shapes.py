"""Boxes, and routes as SVG paths. Lengths are in millimetres."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import dist

Point = tuple[float, float]
_CORNER = 1.6


@dataclass(frozen=True)
class Rectangle:
    left: float
    top: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def bottom(self) -> float:
        return self.top + self.height

    @property
    def css(self) -> str:
        return "; ".join(
            f"{side}: {getattr(self, side):.2f}mm" for side in ("left", "top", "width", "height")
        )

    def across_to(self, other: "Rectangle") -> list[Point]:
        ends = (self.right, other.left) if self.left < other.left else (self.left, other.right)
        return [(each, self.top + self.height / 2) for each in ends]


@dataclass(frozen=True)
class Wire:
    path: str
    head: str
    """This is an arrowhead's outline, or empty."""
    is_dashed: bool


def wire(route: Sequence[Point], head: float, is_dashed: bool) -> Wire:
    """Round a route's corners, and end it with an arrowhead that is `head` long."""
    *corners, tip = dict.fromkeys(route)
    base = _towards(tip, corners[-1], head)
    path = f"M{_at(corners[0])}"
    for before, corner, after in zip(corners, corners[1:], [*corners[2:], base], strict=False):
        radius = min(_CORNER, dist(before, corner) / 2, dist(corner, after) / 2)
        start, end = (_towards(corner, each, radius) for each in (before, after))
        path += f"L{_at(start)}Q{_at(corner)} {_at(end)}"
    across = (base[1] - tip[1]) * 0.5, (tip[0] - base[0]) * 0.5
    barbs = "L".join(_at((base[0] + way * across[0], base[1] + way * across[1])) for way in (1, -1))
    return Wire(f"{path}L{_at(base)}", f"M{_at(tip)}L{barbs}z" if head else "", is_dashed)


def _towards(start: Point, end: Point, length: float) -> Point:
    share = length and length / dist(start, end)
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def _at(point: Point) -> str:
    return f"{point[0]:.2f} {point[1]:.2f}"
