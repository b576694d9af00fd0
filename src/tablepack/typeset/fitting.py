"""The ways of setting a text that the typesetter tries in turn, until it measures that the text fits."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any
from xml.etree.ElementTree import Element

import tinycss2

from tablepack.model.sizes import Fit
from tablepack.typeset.request import Facts, TypesetRequest

_CURED = ("wide", "tall", "collision", "lost", "covered", "struck")
"""The faults that smaller type may cure."""
_POINTS = {"pt": 1.0, "px": 0.75, "mm": 72 / 25.4}


def in_fit(job: TypesetRequest, fit: Fit) -> TypesetRequest:
    """Only the type changes size, so each box, rule and picture stays where the template put it."""
    sheets = tuple(replace(sheet, css=_scaled(sheet.css, fit)) for sheet in job.stylesheets if fit.scale != 1)
    classes = f"{job.classes} {fit.classes}".strip()
    budget = min(filter(None, [fit.most_pages, job.page_budget]), default=None)
    return replace(job, stylesheets=sheets or job.stylesheets, classes=classes, page_budget=budget)


def scale_own_styles(root: Element, fit: Fit) -> None:
    for element in root.iter() if fit.scale != 1 else ():
        if element.tag == "style":
            element.text = _scaled(element.text or "", fit)
        if style := element.get("style"):
            element.set("style", _scaled(style, fit))


def overflowing(job: TypesetRequest, fit: Fit, facts: Facts) -> list[int]:
    """List the parts that do not fit: some faces of a deck, or the one part of a sheet."""
    pages = {fault["page"] for fault in facts["faults"] if fault["kind"] in _CURED}
    if job.is_deck:
        return [
            page for page in range(len(job.parts)) if page in pages and len(job.parts) == len(facts["pages"])
        ]
    words = [page["words"] for page in facts["pages"]]
    strands_its_end = words[-1] < max(words) * fit.last_page_share
    return [0] if pages or strands_its_end or job.is_too_long(len(words)) else []


def _scaled(css: str, fit: Fit) -> str:
    return "".join(_with_smaller_type(tinycss2.parse_component_value_list(css), fit))


def _with_smaller_type(tokens: Sequence[Any], fit: Fit) -> Iterator[str]:
    """In `font` and `font-size`, the first length is the size of the type."""
    awaits_size = False
    for token in tokens:
        if token.type == "{} block":
            yield from ("{", *_with_smaller_type(token.content, fit), "}")
        elif awaits_size and token.type == "dimension" and token.lower_unit in _POINTS:
            points = token.value * _POINTS[token.lower_unit]
            yield f"{max(points * fit.scale, min(points, fit.least_points)):.2f}pt"
        else:
            yield token.serialize()
        is_font = token.type == "ident" and token.lower_value in ("font", "font-size")
        awaits_size = is_font or (
            awaits_size and token.type not in ("dimension", "{} block") and token not in (";", "/")
        )
