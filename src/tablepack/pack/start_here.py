"""Telling Start here what is in its pack."""

from collections.abc import Sequence
from dataclasses import replace

from tablepack.impose.printing import Printing
from tablepack.layouts.start_here import Contents, File, Item, layout
from tablepack.model.component import PLAY_PAGE, START_HERE, Component
from tablepack.model.config import GAME_FILE
from tablepack.pack.files import PlannedFile, for_one_table, pdf_name, sheets_to_print
from tablepack.pack.preparation import preparation
from tablepack.pack.typeset_game import TypesetGame
from tablepack.play_page.page import has_play
from tablepack.typeset.pieces import PieceJobs

COMPONENT = Component(
    START_HERE, "Start here", "sheet", "facilitator", "paper", path=(GAME_FILE, "start_here")
)
MOST_PAGES = 2


def start_here_jobs(
    typeset: TypesetGame, printing: Printing, files: Sequence[PlannedFile], for_event: bool
) -> PieceJobs:
    """`files` open with a stand-in for Start here, which has as many pages as it may take."""
    resolved, work, stand_in = typeset.resolved, preparation(files), files[0].job.entries[0].piece
    work = replace(work, printing=0) if for_event else work
    contents = Contents(
        files=list(map(_described, for_one_table(files))),
        for_screen=[] if for_event else [pdf_name(each) for each in resolved.components if each.screen],
        play_page=PLAY_PAGE if has_play(resolved) else "",
        sheets=sheets_to_print(files),
        sides=printing.sides,
        versions=typeset.versions,
        minutes=(work.reading, work.printing, work.cutting),
        first_time_minutes=work.first_time_minutes,
        for_event=for_event,
    )
    component = replace(
        stand_in.component,
        title=resolved.game.language.say("Start here"),
        accessible=resolved.game.config.accessible,
        page_budget=len(stand_in.pages),
    )
    rendered = typeset.renderer.component(resolved, component, layout(contents, len(stand_in.pages)))
    return PieceJobs(rendered, typeset.renderer)


def _described(file: PlannedFile) -> File:
    """`N` in a file's name stands for the version that is drawn."""
    slot, entries = file.slot, [each for each in file.job.entries if each.piece.component.id != START_HERE]
    return File(
        name=slot.name.replace(f"-{slot.version}.pdf", "-N.pdf"),
        audience=slot.audience,
        medium=slot.medium,
        sheets=file.job.sheets,
        is_two_sided=file.job.is_two_sided,
        has_versions=slot.version is not None,
        items=[Item(e.piece.component, e.count, e.sheets, e.pages, len(e.piece.pages)) for e in entries],
    )
