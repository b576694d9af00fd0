"""What the exhibits share. Each prints on a sheet, and the same markup goes on a slide."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from tablepack.diagnostics import Diagnostic
from tablepack.layouts.fields import Fields
from tablepack.layouts.layout import Brief, Layout
from tablepack.layouts.parts.blocks import Block, blocks
from tablepack.layouts.parts.heading import Heading, heading
from tablepack.model.sizes import Fit


@dataclass(frozen=True)
class Frame:
    """What prints around an exhibit."""

    heading: Heading | None
    """A slide has a head of its own."""
    notes: Sequence[str]
    blocks: Sequence[Block]


def exhibit_layout(
    name: str,
    page: Callable[[Brief], object],
    larger: Sequence[int] = (14, 12),
    check: Callable[[Brief], Iterable[Diagnostic]] | None = None,
) -> Layout:
    """An exhibit is set in the first `larger` size that keeps its sheet to one page, or else in 10 pt.

    One that needs a second page is set larger again, so that the second is not nearly empty.
    """
    fits = [Fit(f"kit-size-{points}", most_pages=1) for points in larger]
    fits += [Fit("kit-snug", most_pages=1), Fit("kit-size-12", most_pages=2)] if larger else []
    return Layout(f"kit/{name}.html", "kit/exhibit-sheet.css", page=page, check=check, larger=fits)


def frame(brief: Brief, icon: str, items: Sequence[Fields] = (), more_notes: Sequence[str] = ()) -> Frame:
    """Only the facilitator's view has notes. That makes it an answer key, which needs no questions."""
    notes = [*more_notes, *brief.source.texts("note")]
    if brief.component.is_slides:
        return Frame(None, notes, [])
    is_key = notes or any("note" in each for each in items)
    return Frame(heading(brief, icon), notes, [] if is_key else blocks(brief, brief.source.records("blocks")))


def initials(brief: Brief, name: str) -> str:
    words = name.partition("<")[0].split()[:2]
    return brief.language.upper("".join(word[0] for word in words if word[0].isalpha()))
