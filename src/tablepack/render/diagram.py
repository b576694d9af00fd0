"""A diagram as boxes, lines and labels, in millimetres, for templates/shared/diagram.html to mark up."""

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
    dashes: str = ""
    """These are the lengths of a dash and a gap, in turn."""
    fill: str = "none"


@dataclass(frozen=True)
class Label:
    kind = "label"
    text: str
    x: float
    y: float
    size: float
    weight: int = 400
    anchor: str = "start"


Element = Box | Line | Label


@dataclass(frozen=True)
class Diagram:
    width: float
    height: float
    elements: Sequence[Element]
    """Later elements lie on top of earlier ones."""
