"""The PDFs to print: one for each audience and stock, imposed on the pack's paper."""

from collections.abc import Iterator, Sequence

from tablepack.cache.jobs import JobRunner
from tablepack.cache.keys import sha256
from tablepack.impose.imposition import PdfRequest, impose_jobs
from tablepack.pack.files import PlannedFile
from tablepack.pack.kinds.interface import PackFile
from tablepack.pack.plan import Plan


def files(plan: Plan, runner: JobRunner) -> Iterator[PackFile]:
    jobs = impose_jobs([PdfRequest(file.job, plan.typeset.renderer) for file in plan.files], runner)
    for file, job in zip(plan.files, jobs, strict=True):
        first = file.job.entries[0].piece.component
        # The art on cards repeats, so they deflate well.
        yield PackFile(plan.folder, file.slot.name, first, job, deflate=file.slot.stock == "card")


def listed(plan: Plan, written: Sequence[PackFile]) -> dict[str, object]:
    return {"files": [_entry(*each) for each in zip(plan.files, written, strict=True)]}


def _entry(planned: PlannedFile, file: PackFile) -> dict[str, object]:
    slot, job = planned.slot, planned.job
    return {
        "path": file.path,
        "audience": slot.audience,
        "stock": slot.stock,
        "reference": slot.is_reference,
        "version": slot.version,
        "sheets": job.sheets,
        "two_sided": job.is_two_sided,
        "sha256": sha256(file.content),
        "components": [
            {"id": e.piece.component.id, "kind": e.piece.component.kind, "count": e.count, "pages": e.pages}
            for e in job.entries
        ],
    }
