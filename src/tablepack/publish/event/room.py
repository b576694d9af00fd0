"""The print jobs for a whole room: one for each audience and stock, and a list of them."""

from collections.abc import Sequence

from tablepack.cache.jobs import JobRunner
from tablepack.impose.imposition import PdfRequest, write_pdfs
from tablepack.impose.print_job import join
from tablepack.impose.printing import Printing
from tablepack.model.document import Document
from tablepack.model.game import Game
from tablepack.pack.files import PlannedFile, slots
from tablepack.pack.kinds import screen
from tablepack.pack.margins import marking_of
from tablepack.pack.packs import write_packs
from tablepack.pack.plan import plan_packs
from tablepack.pack.standalone import StandaloneSheet, house_look, print_sheets
from tablepack.pack.typeset_game import typeset_variants
from tablepack.publish.event.seating import Table
from tablepack.publish.event.totals import totals
from tablepack.render.renderer import Renderer
from tablepack.workspace import Workspace

LIST_NAME = "event-list.pdf"


def event_files(
    workspace: Workspace,
    game: Game,
    event: Document,
    tables: Sequence[Table],
    printing: Printing,
    runner: JobRunner,
) -> dict[str, bytes]:
    """Make the room's PDFs, and return each by its file name."""
    played = list(dict.fromkeys(table.plays for table in tables))
    typeset = dict(zip(played, typeset_variants(workspace, played, printing.ink, runner), strict=True))
    # Neighbours may overhear each other, so tables take the versions in turn.
    drawn = [
        typeset[t.plays].in_version(turn % typeset[t.plays].versions + 1) for turn, t in enumerate(tables)
    ]
    seated = list(zip(tables, plan_packs(drawn, [printing], runner, for_event=True), strict=True))
    room = []
    for slot in slots(drawn[0]):
        if jobs := {
            table.label: file.job for table, plan in seated for file in plan.files if file.slot == slot
        }:
            room.append(PlannedFile(slot, join(f"{event.data['name']} · {slot.purpose(played[0])}", jobs)))
    house = Renderer(workspace, house_look(event, game.config.palette, game.language), printing.ink)
    variables = {"event": event.data, "room": totals(tables, room)}
    title, marking = game.language.say("Event list"), marking_of(played[0])
    [overview] = print_sheets(
        house, [StandaloneSheet("event-list", title, printing, variables, marking=marking)], runner
    )
    pdfs = write_pdfs([PdfRequest(file.job, house) for file in room], runner)
    printed = {file.slot.name: pdf for file, pdf in zip(room, pdfs, strict=True)}
    on_screen = {
        f"screen/{pack.typeset.resolved.name}/{file.name}": file.content
        for pack in write_packs([plan for _, plan in seated], runner, [screen])
        for file in pack.all_files
    }
    return {LIST_NAME: overview} | printed | on_screen
