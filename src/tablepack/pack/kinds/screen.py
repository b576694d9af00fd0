"""Slides, forms and other sheets that are shown or filled in on a screen, and so are never imposed."""

from collections.abc import Iterator, Sequence

from tablepack.cache.jobs import JobRunner
from tablepack.pack.files import pdf_name
from tablepack.pack.kinds.interface import PackFile
from tablepack.pack.kinds.unimposed import described, tagged_job
from tablepack.pack.plan import Plan


def files(plan: Plan, runner: JobRunner) -> Iterator[PackFile]:
    resolved = plan.typeset.resolved
    for piece in plan.typeset.pieces:
        if (component := piece.component).screen:
            job = tagged_job(
                plan, component, [component.title_in(resolved.game.language)], piece.pages, runner
            )
            yield PackFile(plan.folder, pdf_name(component), component, job)


def listed(plan: Plan, written: Sequence[PackFile]) -> dict[str, object]:
    return {"screen": list(map(described, written))}
