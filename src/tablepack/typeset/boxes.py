"""Where WeasyPrint put everything on a page. Only this file reads its private box tree."""

from dataclasses import dataclass, field
from typing import Any
from xml.etree.ElementTree import Element

from tablepack.typeset.job import Box, Link

MM = 25.4 / 96
"""Millimetres in a CSS pixel."""

_FAR = 1e9
_ANYWHERE: Box = (-_FAR, -_FAR, _FAR, _FAR)
_HEADINGS = ("h1", "h2", "h3")


@dataclass(frozen=True)
class Run:
    """A stretch of text on one line, or a designer's picture."""

    text: str
    element: Element | None
    box: Box
    spill: tuple[float, float]
    """How far it sticks out of the boxes that should hold it: across, and down."""
    family: str
    section: str


@dataclass
class Measured:
    size: tuple[float, float]
    face: Element | None = None
    """The face of a card that this page shows."""
    runs: list[Run] = field(default_factory=list)
    headings: list[str] = field(default_factory=list)
    links: list[Link] = field(default_factory=list)


def measure(page: Any) -> Measured:
    measured = Measured((page.width * MM, page.height * MM))
    for kind, target, box, _ in page.links:
        if kind == "internal":
            measured.links.append(Link(box=_on_page(box, None), anchor=target, component=""))
    for child in page._page_box.children:
        _visit(child, measured, None, _ANYWHERE, _ANYWHERE)
    return measured


def _visit(box: Any, page: Measured, matrix: Any, holder: Box, firm: Box) -> None:
    """`holder` is the nearest block; `firm` is what the ancestors that clip or cannot grow leave."""
    box = getattr(box, "_box", box)  # a placeholder stands in for each positioned box
    kind, style = type(box).__name__, box.style
    if kind == "TextBox":
        if text := box.text.strip():
            size, baseline = style["font_size"], box.position_y + box.baseline
            ink = (box.position_x, baseline - 0.66 * size, box.position_x + box.width, baseline + 0.1 * size)
            element = None if "::" in (box.element_tag or "::") else box.element
            _add_run(page, text, element, _on_page(ink, matrix), holder, firm, style["font_family"][0])
        return
    if box.transformation_matrix:
        matrix = box.transformation_matrix @ matrix if matrix else box.transformation_matrix
    if box.is_outside_marker:  # a list's bullet hangs in the margin, beside the item's own box
        holder = _ANYWHERE
    elif kind != "LineBox" and type(style).__name__ != "AnonymousStyle":
        left, top = box.padding_box_x(), box.padding_box_y()
        area = _on_page((left, top, left + box.padding_width(), top + box.padding_height()), matrix)
        element = box.element if "::" not in (box.element_tag or "::") else None
        if element is not None:
            if element.get("class", "").startswith("face ") and page.face is None:
                page.face = element
            if box.element_tag in _HEADINGS:
                page.headings.append(" ".join("".join(element.itertext()).split()))
            if target := element.get("data-component"):
                page.links.append(Link(box=area, anchor="", component=target))
            if box.element_tag == "img" and element.get("class") == "figure":
                _add_run(page, element.get("alt") or "a picture", None, area, holder, firm, "")
        if kind != "InlineBox":
            holder, firm = _bounds(box, kind, area, firm, matrix)
    for child in getattr(box, "children", ()):
        _visit(child, page, matrix, holder, firm)


def _bounds(box: Any, kind: str, area: Box, firm: Box, matrix: Any) -> tuple[Box, Box]:
    style = box.style
    if box.is_absolutely_positioned():
        firm = _ANYWHERE  # it was put there on purpose
    is_turned = matrix is not None and abs(matrix[0][1]) > 0.5
    across = (-_FAR, area[1], _FAR, area[3]) if is_turned else (area[0], -_FAR, area[2], _FAR)
    down = (area[0], -_FAR, area[2], _FAR) if is_turned else (-_FAR, area[1], _FAR, area[3])
    if style["overflow"] != "visible":
        firm = _within(firm, area)
    elif style["height"] != "auto" and not kind.startswith("Table"):
        firm = _within(firm, down)
    return across, firm


def _add_run(
    page: Measured, text: str, element: Element | None, box: Box, holder: Box, firm: Box, family: str
) -> None:
    spill = overshoot(box, _within(holder, firm))
    page.runs.append(Run(text, element, box, spill, family, page.headings[-1] if page.headings else ""))


def overshoot(box: Box, bounds: Box) -> tuple[float, float]:
    return max(bounds[0] - box[0], box[2] - bounds[2], 0), max(bounds[1] - box[1], box[3] - bounds[3], 0)


def _within(first: Box, second: Box) -> Box:
    return (
        max(first[0], second[0]),
        max(first[1], second[1]),
        min(first[2], second[2]),
        min(first[3], second[3]),
    )


def _on_page(box: Box, matrix: Any) -> Box:
    left, top, right, bottom = box
    if matrix:
        corners = [matrix.transform_point(x, y) for x in (left, right) for y in (top, bottom)]
        xs, ys = zip(*corners, strict=True)
        left, top, right, bottom = min(xs), min(ys), max(xs), max(ys)
    return left * MM, top * MM, right * MM, bottom * MM
