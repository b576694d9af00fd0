"""What the kinds of tagged PDF have in common. Their pages stay as they were typeset."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from tablepack.cache.jobs import JobRunner
from tablepack.impose.drawing import filled_blank
from tablepack.impose.imposition import label_font
from tablepack.impose.labels import refuse_bad_label
from tablepack.impose.marking import marking_tab, room_round_card
from tablepack.model.component import Component
from tablepack.pack.form_identity import given_answers
from tablepack.pack.kinds.interface import PackFile
from tablepack.pack.margins import marking_of
from tablepack.pack.plan import Plan
from tablepack.pdf.jobs import TaggedJob
from tablepack.pdf.label_font import TYPED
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
    resolved, renderer, blanks = plan.typeset.resolved, plan.typeset.renderer, blanks or {}
    title, marking = one_line(" · ".join([resolved.title, *titles])), marking_of(resolved)
    written = marking + "".join(blank.words for blank in blanks.values()) + TYPED * component.screen
    if given := given_answers(plan, component):
        written += "".join(given.shown.values())
    if not written:
        return TaggedJob(title, pages, component.is_deck)
    font = label_font(renderer, written, runner)
    added = [
        AddedWords(index, filled_blank(blank.words, x, component.size[1] - y, font), blank.spoken)
        for index, page in enumerate(pages)
        for anchor, (x, y) in page.facts["anchors"].items()
        if (blank := blanks.get(anchor))
    ]
    if not marking:
        return TaggedJob(title, pages, component.is_deck, added, font.result, given=given)
    refuse_bad_label(marking, font, renderer.look.origin)
    tab = marking_tab(marking, component, font)
    # A screen reader says the marking once, before anything else.
    added.append(AddedWords(0, tab, marking, is_spoken_first=True))
    added += [AddedWords(index, tab, "") for index in range(1, len(pages))]
    room = room_round_card(marking, component, font) if component.is_deck else (0, 0)
    return TaggedJob(title, pages, component.is_deck, added, font.result, room, given)


def described(file: PackFile) -> dict[str, object]:
    """Describe a file as the manifest does."""
    return {"path": file.path, "audience": file.component.audience, "component": file.component.id}


def described_copy(file: PackFile) -> dict[str, object]:
    """Describe a copy of something printed, which may be one of several versions."""
    version = file.component.version if file.component.versions > 1 else None
    return described(file) | {"version": version, "revealed": file.component.revealed or None}
