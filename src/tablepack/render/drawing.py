"""A drawing as plain shapes, in millimetres. templates/shared/drawing.html marks it up as SVG."""

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Box:
    kind = "box"
    x: float
    y: float
    width: float
    height: float
    fill: str = "none"
    opacity: float = 1
    """This thins the fill only. The outline stays solid."""
    outline: str = "none"


@dataclass(frozen=True)
class Line:
    kind = "line"
    path: str
    """The route, in SVG's path syntax."""
    colour: str
    width: float


@dataclass(frozen=True)
class Label:
    kind = "label"
    text: str
    x: float
    y: float
    size: float
    weight: int = 400
    anchor: str = "start"


Shape = Box | Line | Label


@dataclass(frozen=True)
class Drawing:
    width: float
    height: float
    shapes: Sequence[Shape]
    """Later shapes lie on top of earlier ones."""
