"""Where WeasyPrint put everything on a page. Only this file reads its private box tree."""

import re
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

from tablepack.render.colours import contrast
from tablepack.typeset.request import Box, PageLink, bounds

MM = 25.4 / 96
"""Millimetres in a CSS pixel."""

_FAR = 1e9
_ANYWHERE: Box = (-_FAR, -_FAR, _FAR, _FAR)
_HEADINGS = ("h1", "h2", "h3")
_EMPHASIS = {"strong": ("bold",), "em": ("italic",)}
_WORD = re.compile(r"[\u3040-\u9fff]{1,2}|\w[^\s\u3040-\u9fff]*")
"""In Chinese and Japanese, two characters count as a word."""
_GRAZE = 0.5
"""Millimetres by which two boxes may meet without one hiding any of the other."""
_SHAPE = 2.0
"""Millimetres past which a border or a rounded corner is a shape that text may stray on to."""

Colour = tuple[float, ...]
"""Red, green and blue, from 0 to 255."""
_WHITE: Colour = (255, 255, 255)
_contrast = lru_cache(maxsize=256)(contrast)


@dataclass(frozen=True)
class Ink:
    """How text is painted, and on what, as far as the boxes that hold it can tell."""

    colour: Colour = _WHITE
    opacity: float = 1.0
    backdrop: Colour | None = _WHITE
    """None if it is a picture or a gradient."""
    within: tuple[int, ...] = ()
    """The ids of the painted boxes that hold it."""
    is_decoration: bool = False
    extent: Box = _ANYWHERE
    """How far the backdrop reaches."""

    def over(self, backdrop: Colour) -> Colour:
        return _blended(self.colour, self.opacity, backdrop)

    @property
    def contrast(self) -> float:
        return _contrast(self.over(self.backdrop), self.backdrop) if self.backdrop else 0


@dataclass(frozen=True)
class Run:
    """A stretch of text on one line, or a designer's picture."""

    text: str
    element: Element | None
    box: Box
    spill: tuple[float, float]
    """How far it sticks out of the boxes that should hold it: across, and down."""
    section: str
    family: str = ""
    ink: Ink | None = None
    emphasis: tuple[str, ...] = ()
    """`bold` and `italic`, where a writer asked for them."""
    points: float = _FAR


@dataclass
class Measured:
    size: tuple[float, float]
    face: Element | None = None
    """The face of a card that this page shows."""
    runs: list[Run] = field(default_factory=list)
    lines: list[tuple[str, list[Run]]] = field(default_factory=list)
    """Each line's direction, and its runs in the order typed."""
    painted: list[tuple[Box, int]] = field(default_factory=list)
    """Each picture, background and thick border, with the id of its box."""
    ruled: list[Box] = field(default_factory=list)
    """Each box with a border, however thin."""
    drawings: list[tuple[Element, Box]] = field(default_factory=list)
    """An SVG element has no boxes for its text, so it is listed whole."""
    headings: list[str] = field(default_factory=list)
    links: list[PageLink] = field(default_factory=list)

    @property
    def words(self) -> int:
        return sum(len(_WORD.findall(run.text)) for run in self.runs)

    @property
    def extent(self) -> Box:
        middle = (self.size[0] / 2, self.size[1] / 2) * 2
        return bounds(
            [middle, *(run.box for run in self.runs), *(area for area, _ in self.painted), *self.ruled]
        )


class _Context(NamedTuple):
    """What a box takes from those around it."""

    matrix: Any = None
    holder: Box = _ANYWHERE
    """The nearest block."""
    firm: Box = _ANYWHERE
    """What the ancestors that clip or cannot grow leave."""
    ink: Ink = Ink()
    emphasis: tuple[str, ...] = ()
    line: list[Run] | None = None


def measure(page: Any) -> Measured:
    measured = Measured((page.width * MM, page.height * MM))
    for kind, target, box, _ in page.links:
        if kind == "internal":
            measured.links.append(PageLink(box=_on_page(box, None), anchor=target, component=""))
    # The background of `body` or `@page` lies behind everything. A page always has one, if only a clear one.
    own = page._page_box.background
    is_bare = not (page._page_box.canvas_background or own.color.alpha or _has_image(own))
    for child in page._page_box.children:
        _visit(child, measured, _Context(ink=Ink(backdrop=_WHITE if is_bare else None)))
    return measured


def _visit(box: Any, page: Measured, around: _Context) -> None:
    box = getattr(box, "_box", box)  # a placeholder stands in for each positioned box
    kind = type(box).__name__
    if kind == "TextBox":
        _visit_text(box, page, around)
        return
    if matrix := box.transformation_matrix:
        around = around._replace(matrix=matrix @ around.matrix if around.matrix else matrix)
    if box.is_outside_marker:  # a list's bullet hangs in the margin, beside the item's own box
        around = around._replace(holder=_ANYWHERE)
    elif kind == "LineBox":
        line: list[Run] = []
        page.lines.append((box.style["direction"], line))
        around = around._replace(line=line)
    elif type(box.style).__name__ != "AnonymousStyle":
        around = _visit_element(box, kind, page, around)
    for child in getattr(box, "children", ()):
        _visit(child, page, around)


def _visit_text(box: Any, page: Measured, around: _Context) -> None:
    if text := box.text.strip():
        style = box.style
        size, baseline = style["font_size"], box.position_y + box.baseline
        letters = (box.position_x, baseline - 0.66 * size, box.position_x + box.width, baseline + 0.1 * size)
        element = None if "::" in (box.element_tag or "::") else box.element
        (colour, alpha), held = _rgb(style["color"]), around.ink
        is_unseen = held.is_decoration or style["visibility"] != "visible"
        ink = Ink(colour, alpha * held.opacity, held.backdrop, held.within, is_unseen, held.extent)
        area = _on_page(letters, around.matrix)
        look = style["font_family"][0], ink, around.emphasis, size * 0.75
        page.runs.append(run := _run(page, text, element, area, around, *look))
        if around.line is not None:
            around.line.append(run)


def _visit_element(box: Any, kind: str, page: Measured, around: _Context) -> _Context:
    left, top = box.padding_box_x(), box.padding_box_y()
    area = _on_page((left, top, left + box.padding_width(), top + box.padding_height()), around.matrix)
    ink = _painted(box, kind, area, page, around)
    emphasis = around.emphasis
    if (element := box.element if "::" not in (box.element_tag or "::") else None) is not None:
        if element.get("class", "").startswith("face ") and page.face is None:
            page.face = element
        if box.element_tag in _HEADINGS:
            page.headings.append(" ".join("".join(element.itertext()).split()))
        if target := element.get("data-component"):
            page.links.append(PageLink(box=area, anchor="", component=target))
        if box.element_tag == "img" and element.get("class") == "figure":
            page.runs.append(_run(page, element.get("alt") or "a picture", None, area, around))
        if "Replaced" in kind and box.element_tag.endswith("svg"):
            page.drawings.append((element, area))
        if element.get("aria-hidden") == "true":
            ink = replace(ink, is_decoration=True)
        emphasis += _EMPHASIS.get(box.element_tag, ())
    holder, firm = around.holder, around.firm
    if kind != "InlineBox":
        holder, firm = _bounds(box, kind, area, firm, around.matrix)
    return _Context(around.matrix, holder, firm, ink, emphasis, around.line)


def _painted(box: Any, kind: str, area: Box, page: Measured, around: _Context) -> Ink:
    ink = around.ink
    if box.style["opacity"] < 1:
        ink = replace(ink, opacity=ink.opacity * box.style["opacity"])
    if "Replaced" in kind:
        page.painted.append((area, id(box)))
    elif background := box.background:
        page.painted.append((area, id(box)))
        is_plain = ink.opacity == 1 and not _has_image(background)
        backdrop = _blended(*_rgb(background.color), ink.backdrop) if is_plain and ink.backdrop else None
        within = (*ink.within, id(box))
        ink = replace(
            ink,
            backdrop=backdrop,
            within=within,
            extent=_within(ink.extent, _filled(box, area, around.matrix)),
        )
    borders = box.border_left_width, box.border_top_width, box.border_right_width, box.border_bottom_width
    if any(borders):
        left, top, right, bottom = (width * MM for width in borders)
        page.ruled.append((area[0] - left, area[1] - top, area[2] + right, area[3] + bottom))
    if (reach := max(borders) * MM) > _SHAPE:
        page.painted.append(((area[0] - reach, area[1] - reach, area[2] + reach, area[3] + reach), id(box)))
    return ink


def _has_image(background: Any) -> bool:
    return any(layer.image for layer in background.layers)


def _filled(box: Any, area: Box, matrix: Any) -> Box:
    """The part of its area that no rounded corner cuts into."""
    upper = *box.border_top_left_radius, *box.border_top_right_radius
    radius = max(*upper, *box.border_bottom_left_radius, *box.border_bottom_right_radius) * MM
    if radius <= _SHAPE:
        return area
    inset = _FAR if matrix else radius * (1 - 0.5**0.5)  # once scaled or turned, no part is sure
    return area[0] + inset, area[1] + inset, area[2] - inset, area[3] - inset


def _rgb(colour: Any) -> tuple[Colour, float]:
    """With its opacity."""
    red, green, blue = (colour if colour.space == "srgb" else colour.to("srgb")).coordinates
    return (255 * (red or 0), 255 * (green or 0), 255 * (blue or 0)), colour.alpha


def _blended(colour: Colour, opacity: float, backdrop: Colour) -> Colour:
    if opacity == 1:
        return colour
    return tuple(under + (over - under) * opacity for over, under in zip(colour, backdrop, strict=True))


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


def _run(page: Measured, text: str, element: Element | None, box: Box, around: _Context, *style: Any) -> Run:
    spill = overshoot(box, _within(around.holder, around.firm))
    return Run(text, element, box, spill, page.headings[-1] if page.headings else "", *style)


def overlap(first: Box, second: Box) -> bool:
    left, top, right, bottom = _within(first, second)
    return right - left > _GRAZE and bottom - top > _GRAZE


def overshoot(box: Box, limit: Box) -> tuple[float, float]:
    return max(limit[0] - box[0], box[2] - limit[2], 0), max(limit[1] - box[1], box[3] - limit[3], 0)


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
