"""Text that would be clipped, covered or lost. WeasyPrint reports none of it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from xml.etree.ElementTree import Element

from tablepack.typeset.boxes import Measured, Run, overshoot
from tablepack.typeset.request import Fault, TypesetRequest

_SLACK = 0.5
"""Millimetres by which a line's box may pass its holder's, as trailing letter-spacing does."""
_UNPRINTED = ("head", "style", "script", "svg")


def one_page_a_face(pages: Sequence[Measured]) -> tuple[list[int], set[int]]:
    """The pages to keep, and which of those held a card that ran on to another page."""
    kept, running_on = [0], set()
    for number, page in enumerate(pages[1:], 1):
        if pages[0].face is not None and page.face in (None, pages[kept[-1]].face):
            running_on.add(len(kept) - 1)
        else:
            kept.append(number)
    return kept, running_on


def layout_faults(
    job: TypesetRequest, root: Element, pages: Sequence[Measured], running_on: set[int]
) -> list[Fault]:
    faults = list(_misplaced_text(job, pages))
    # Text that runs off a page is lost too, which need not be said twice.
    overflowing = {fault["page"] for fault in faults if fault["kind"] in ("tall", "collision")}
    lost = {fault["page"]: fault for fault in reversed(list(_lost_text(root, pages)))}
    for number in sorted(running_on):
        lost[number] = Fault(kind="lost", page=number, text="", section="", detail="")
    faults += [fault for page, fault in lost.items() if not (overflowing and page in {*overflowing, None})]
    for fault in faults:
        if fault["kind"] in ("tall", "collision", "lost") and fault["page"] is not None:
            fault["excess_words"] = _excess_words(job, pages[fault["page"]])
    return faults


def _excess_words(job: TypesetRequest, page: Measured) -> int:
    """Those that are out of bounds or on other text, and on a card those that were never laid out."""
    colliding = [longer for _, longer, _ in _collisions(page)]
    sound = [run for run in page.runs if _excess(job, run)[1] <= 0.01 and run not in colliding]
    typed = [text for _, text in _texts(page.face)] if page.face is not None else [r.text for r in page.runs]
    return len(" ".join(typed).split()) - sum(
        len(run.text.split()) for run in sound if run.element is not None
    )


def _misplaced_text(job: TypesetRequest, pages: Sequence[Measured]) -> Iterator[Fault]:
    known_families = {family.casefold() for family in job.fonts.families} | {""}
    section = ""
    for number, page in enumerate(pages):
        found = list(_overflows(job, page)) or list(_collisions(page))
        strangers = [run for run in page.runs if run.family.casefold() not in known_families]
        for kind, run, detail in found + [("family", run, run.family) for run in strangers[:1]]:
            yield Fault(kind=kind, page=number, text=run.text, section=run.section or section, detail=detail)
        for run in [run for run in page.runs if run.points < job.least_points - 0.01][:1]:
            detail = f"“{run.text[:50]}” is in {run.points:.3g} pt, and needs {job.least_points:g} or more"
            yield Fault(kind="log", page=number, text=run.text, section="", detail=detail)
        if max(abs(got - wanted) for got, wanted in zip(page.size, job.size, strict=True)) > 0.1:
            yield Fault(kind="log", page=number, text="", section="", detail="the CSS changes the page size")
        section = page.headings[-1] if page.headings else section


def _lost_text(root: Element, pages: Sequence[Measured]) -> Iterator[Fault]:
    laid_out: Counter[Element | None] = Counter()
    for run in (run for page in pages for run in page.runs):
        laid_out[run.element] += _letters(run.text)
    faces = [each for each in root.findall("body/section") if each.get("class", "").startswith("face ")]
    parts: list[tuple[int | None, Element]] = list(enumerate(faces)) if faces else [(None, root)]
    for number, part in parts:
        for element, text in _texts(part):
            if laid_out[element] < _letters(text):
                yield Fault(
                    kind="lost", page=number, text=" ".join(text.split())[:200], section="", detail=""
                )


def _excess(job: TypesetRequest, run: Run) -> list[float]:
    """How far a run is out of bounds: across, and down."""
    (width, height), (side, head) = job.size, job.text_inset
    outside = overshoot(run.box, (side, head, width - side, height - head))
    return [max(outside[axis], run.spill[axis] - _SLACK) for axis in (0, 1)]


def _overflows(job: TypesetRequest, page: Measured) -> Iterator[tuple[str, Run, str]]:
    measured = [(_excess(job, run), run) for run in page.runs]
    for axis, kind in enumerate(("wide", "tall")):
        excesses = [(excess[axis], run) for excess, run in measured]
        if over := [(excess, run) for excess, run in excesses if excess > 0.01]:
            yield kind, over[0][1], f"{max(max(excess for excess, _ in over), 0.1):.1f}"


def _collisions(page: Measured) -> Iterator[tuple[str, Run, str]]:
    runs = sorted(page.runs, key=lambda run: run.box[1])
    for index, upper in enumerate(runs):
        for lower in runs[index + 1 :]:
            if lower.box[1] > upper.box[3] - _SLACK:
                break
            if min(upper.box[2], lower.box[2]) - max(upper.box[0], lower.box[0]) > _SLACK:
                longer, shorter = sorted((upper, lower), key=lambda run: -len(run.text))
                yield "collision", longer, shorter.text
                return


def _texts(element: Element) -> Iterator[tuple[Element, str]]:
    if isinstance(element.tag, str) and element.tag.rpartition("}")[2] not in _UNPRINTED:
        yield element, " ".join([element.text or "", *(child.tail or "" for child in element)])
        for child in element:
            yield from _texts(child)


def _letters(text: str) -> int:
    return sum(map(str.isalnum, text))
