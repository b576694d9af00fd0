"""What the kinds of tagged PDF have in common. Their pages stay as they were typeset."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from tablepack.cache.jobs import JobRunner
from tablepack.impose.drawing import filled_blank
from tablepack.impose.imposition import label_font
from tablepack.model.component import Component
from tablepack.pack.kinds.interface import PackFile
from tablepack.pack.plan import Plan
from tablepack.pdf.jobs import TaggedJob
from tablepack.pdf.request import AddedWords
from tablepack.typeset.request import TypesetPage
from tablepack.wording import one_line


class Blank(NamedTuple):
    """The words to write at an anchor of a page, and what a screen reader says for them."""

    words: str
    spoken: str


def tagged_job(
    plan: Plan,
    component: Component,
    titles: Sequence[str],
    pages: Sequence[TypesetPage],
    runner: JobRunner,
    blanks: Mapping[str, Blank] | None = None,
) -> TaggedJob:
    """The PDF's title is the game's and then `titles`. If those name no variant, variants share the file."""
    title = one_line(" · ".join([plan.typeset.resolved.title, *titles]))
    if not blanks:
        return TaggedJob(title, pages, component.is_deck, (), None)
    font = label_font(plan.typeset.renderer, "".join(blank.words for blank in blanks.values()), runner)
    added = [
        AddedWords(index, filled_blank(blank.words, x, component.size[1] - y, font), blank.spoken)
        for index, page in enumerate(pages)
        for anchor, (x, y) in page.facts["anchors"].items()
        if (blank := blanks.get(anchor))
    ]
    return TaggedJob(title, pages, component.is_deck, added, font.result)


def described(file: PackFile) -> dict[str, object]:
    """Describe a file as the manifest does."""
    return {"path": file.path, "audience": file.component.audience, "component": file.component.id}


def described_copy(file: PackFile) -> dict[str, object]:
    """Describe a copy of something printed, which may be one of several versions."""
    return described(file) | {"version": file.component.version if file.component.versions > 1 else None}
