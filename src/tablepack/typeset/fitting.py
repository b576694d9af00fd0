"""A translation is seldom as short as its source, so what does not fit is set again in smaller type."""

import re
from dataclasses import replace
from typing import TYPE_CHECKING

from tablepack.typeset.request import FACE, Facts, TypesetRequest

if TYPE_CHECKING:  # workers start sooner without them
    from tablepack.locale.language import Language
    from tablepack.model.component import Component

_SCALES = (1.0, 0.94, 0.88, 0.82, 0.76)
_LEAST_POINTS = 6.5
_CURED = ("wide", "tall", "collision", "lost", "covered", "struck")
"""The faults that smaller type may cure."""
_POINTS = {"pt": 1.0, "px": 0.75, "mm": 72 / 25.4}
_SIZE = re.compile(r"((?<![\w-])font(?:-size)?\s*:[^;}/(]*?)([\d.]+)(pt|px|mm)\b")
_STYLE = re.compile(r'<style\b.*?</style>| style="[^"]*"', re.DOTALL)


def type_scales(component: "Component", language: "Language") -> tuple[float, ...]:
    """Those to try, in order. A long sheet is slow to set, so it starts where it is likely to fit."""
    if not language.is_translated:
        return _SCALES[:1]
    if (component.page_budget or 0) > 2:
        return tuple(scale for scale in _SCALES if scale**2 * language.growth < 1.1) or _SCALES[-1:]
    return _SCALES


def scaled(job: TypesetRequest, scale: float) -> TypesetRequest:
    """Only the type changes, so each box, rule and picture stays where the template put it."""
    if scale == 1:
        return job

    def size(found: re.Match[str]) -> str:
        points = float(found[2]) * _POINTS[found[3]]
        return f"{found[1]}{max(points * scale, min(points, job.least_points or _LEAST_POINTS)):.2f}pt"

    sheets = tuple(replace(sheet, css=_SIZE.sub(size, sheet.css)) for sheet in job.stylesheets)
    return replace(job, stylesheets=sheets, html=_STYLE.sub(lambda css: _SIZE.sub(size, css[0]), job.html))


def overflows(job: TypesetRequest, facts: Facts) -> bool:
    is_too_long = job.page_budget is not None and len(facts["pages"]) > job.page_budget
    return is_too_long or any(fault["kind"] in _CURED for fault in facts["faults"])


def overflowing_faces(job: TypesetRequest, facts: Facts) -> tuple[list[int], TypesetRequest]:
    """Their pages, and a job for them alone, so that the other cards keep their size."""
    head, *faces = job.html.split(FACE)
    cured = {fault["page"] for fault in facts["faults"] if fault["kind"] in _CURED}
    pages = [page for page in range(len(faces)) if page in cured and len(faces) == len(facts["pages"])]
    return pages, replace(job, html=FACE.join([head, *(faces[page] for page in pages)]))
