"""The first page of every pack, worked out from the pack itself."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from tablepack.impose.printing import PAPER_NAMES, Printing
from tablepack.model.component import START_HERE, START_HERE_TEMPLATE, Component
from tablepack.model.config import GAME_FILE
from tablepack.pack.files import PlannedFile, for_one_table, pdf_name, sheets_to_print
from tablepack.pack.preparation import preparation
from tablepack.pack.typeset_game import TypesetGame
from tablepack.resolve.game import ResolvedGame
from tablepack.typeset.pieces import PieceJobs

COMPONENT = Component(
    START_HERE, "Start here", "sheet", "facilitator", "paper", START_HERE_TEMPLATE,
    path=(GAME_FILE, "start_here"),
)  # fmt: skip
MOST_PAGES = 2


def start_here_jobs(
    typeset: TypesetGame, printing: Printing, files: Sequence[PlannedFile], for_event: bool
) -> PieceJobs:
    """`files` open with a stand-in for Start here, which has as many pages as it may take.

    At an event the PDFs are the whole room's, so the page gives neither their names nor their page numbers.
    """
    needed, work = for_one_table(files), preparation(files)
    resolved = typeset.resolved
    rendered = typeset.renderer.component(
        resolved,
        replace(
            COMPONENT,
            title=resolved.game.language.say("Start here"),
            accessible=resolved.game.config.accessible,
            page_budget=len(files[0].job.entries[0].piece.pages),
        ),
        pack={
            "labels": list(resolved.labels.values()),
            "paper": PAPER_NAMES[printing.paper],
            "sides": printing.sides,
            "for_event": for_event,
            "players": resolved.players,
            "intro": resolved.intro,
            "bring": resolved.bring,
            "run_sheet": resolved.run_sheet,
            "preparation": replace(work, printing=0) if for_event else work,
            "versions": typeset.versions,
            "sheets": sheets_to_print(files),
            "files": [described(file, resolved) for file in needed if not file.slot.is_reference],
            "reference": [described(file, resolved) for file in needed if file.slot.is_reference],
            "screen": [] if for_event else [pdf_name(each) for each in resolved.components if each.screen],
        },
    )
    return PieceJobs(rendered, typeset.renderer)


def described(file: PlannedFile, resolved: ResolvedGame) -> dict[str, Any]:
    """A PDF as templates see it. `N` in its name stands for the version that is drawn."""
    slot = file.slot
    return {
        "name": slot.name.replace(f"-{slot.version}.pdf", "-N.pdf"),
        "audience": slot.audience,
        "who": resolved.audience_title(slot.audience),
        "stock": slot.stock,
        "has_versions": slot.version is not None,
        "job": file.job,
    }
