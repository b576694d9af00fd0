"""Tagged copies of what is printed: for screen readers, and to send or show on a call."""

from collections.abc import Iterator, Sequence

from tablepack.cache.jobs import JobRunner
from tablepack.pack.codes import piece_anchor
from tablepack.pack.files import pdf_name
from tablepack.pack.kinds.interface import PackFile
from tablepack.pack.kinds.unimposed import Blank, described_copy, tagged_job
from tablepack.pack.plan import Plan

_FOLDER = "screen-reader"


def files(plan: Plan, runner: JobRunner) -> Iterator[PackFile]:
    if plan.start_here.component.accessible:
        yield _start_here(plan, runner)
    resolved = plan.typeset.resolved
    for piece in plan.typeset.pieces:
        component = piece.component
        if component.accessible and not component.screen:
            titles = [component.title_in(resolved.game.language), resolved.audience_title(component.audience)]
            pages = piece.pages or list(dict.fromkeys(face for card in piece.cards for face in card if face))
            job = tagged_job(plan, component, titles, pages, runner)
            yield PackFile(plan.variant_folder(_FOLDER), pdf_name(component), component, job)


def listed(plan: Plan, written: Sequence[PackFile]) -> dict[str, object]:
    return {"accessible": list(map(described_copy, written))}


def _start_here(plan: Plan, runner: JobRunner) -> PackFile:
    """Its file's name gives the printing, which no other piece depends on."""
    resolved, component = plan.typeset.resolved, plan.start_here.component
    about = {piece_anchor(each.id): f"{each.title}: " for each in resolved.components}
    blanks = {
        anchor: Blank(words, about.get(anchor, "") + words)
        for anchor, words in plan.codes.blanks(resolved.game.language).items()
    }
    titles = [*resolved.labels.values(), component.title, resolved.audience_title(component.audience)]
    job = tagged_job(plan, component, titles, plan.start_here.pages, runner, blanks)
    return PackFile(plan.variant_folder(_FOLDER), pdf_name(component, plan.printing.name), component, job)
