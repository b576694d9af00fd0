"""The print jobs for a whole room: one for each audience and stock, and a list of them."""

from collections.abc import Sequence
from dataclasses import replace

from tablepack.cache.jobs import JobRunner
from tablepack.impose.imposition import PdfRequest, write_pdfs
from tablepack.impose.print_job import join
from tablepack.impose.printing import Printing
from tablepack.model.component import PLAY_PAGE
from tablepack.model.document import Document
from tablepack.model.game import Game
from tablepack.model.occasion import Occasion
from tablepack.pack.files import PlannedFile, slots
from tablepack.pack.kinds import play, screen
from tablepack.pack.margins import marking_of
from tablepack.pack.packs import write_packs
from tablepack.pack.plan import Plan, plan_packs
from tablepack.pack.standalone import StandaloneSheet, house_look, print_sheets
from tablepack.pack.typeset_game import TypesetGame, typeset_variants
from tablepack.publish.event.seating import Table
from tablepack.publish.event.totals import totals
from tablepack.publish.names import distinct_names
from tablepack.render.renderer import Renderer
from tablepack.wording import one_line
from tablepack.workspace import Workspace

LIST_NAME = "event-list.pdf"
_EACH_TABLES_OWN = (screen, play)


def event_files(
    workspace: Workspace,
    game: Game,
    event: Document,
    tables: Sequence[Table],
    printing: Printing,
    runner: JobRunner,
) -> dict[str, bytes]:
    """Make the room's PDFs, and return each by its file name."""
    drawn = typeset_tables(workspace, tables, printing.ink, runner)
    seated = list(zip(tables, plan_packs(drawn, [printing], runner, for_event=True), strict=True))
    room = []
    for slot in slots(drawn[0]):
        if jobs := {
            table.label: file.job for table, plan in seated for file in plan.files if file.slot == slot
        }:
            room.append(
                PlannedFile(slot, join(f"{event.data['name']} · {slot.purpose(tables[0].plays)}", jobs))
            )
    house = Renderer(workspace, house_look(event, game.config.palette, game.language), printing.ink)
    variables = {"event": event.data, "room": totals(tables, room)}
    title, marking = game.language.say("Event list"), marking_of(tables[0].plays)
    [overview] = print_sheets(
        house, [StandaloneSheet("event-list", title, printing, variables, marking=marking)], runner
    )
    pdfs = write_pdfs([PdfRequest(file.job, house) for file in room], runner)
    printed = {file.slot.name: pdf for file, pdf in zip(room, pdfs, strict=True)}
    occasion = Occasion(one_line(event.data["name"]), one_line(event.data["date"]))
    return {LIST_NAME: overview} | printed | _for_the_screen(seated, occasion, runner)


def typeset_tables(
    workspace: Workspace, tables: Sequence[Table], ink: str, runner: JobRunner, decks_only: bool = False
) -> list[TypesetGame]:
    """Neighbours may overhear each other, so tables take the versions in turn."""
    played = list(dict.fromkeys(table.plays for table in tables))
    typeset = dict(zip(played, typeset_variants(workspace, played, ink, runner, decks_only), strict=True))
    return [
        typeset[t.plays].in_version(turn % typeset[t.plays].versions + 1) for turn, t in enumerate(tables)
    ]


def _for_the_screen(
    seated: Sequence[tuple[Table, Plan]], occasion: Occasion, runner: JobRunner
) -> dict[str, bytes]:
    """Each variant gets a folder that names no table. Each table gets its own copy of whatever names it."""
    shared = write_packs([replace(plan, occasion=occasion) for _, plan in seated], runner, [screen])
    files = {
        f"screen/{pack.typeset.resolved.name}/{file.name}": file.content
        for pack in shared
        for file in pack.all_files
    }
    plans = [
        replace(plan, occasion=replace(occasion, table=table.label, players=table.players))
        for table, plan in seated
    ]
    folders = distinct_names(table.label[:60] for table, _ in seated)
    for folder, pack, common in zip(
        folders, write_packs(plans, runner, _EACH_TABLES_OWN), shared, strict=True
    ):
        alike = {file.content for file in common.all_files}
        for file in (each for each in pack.all_files if each.content not in alike):
            # The forms come back from every table, and must not replace each other in one folder.
            name = file.name if file.name == PLAY_PAGE else f"{folder}-{file.name}"
            files[f"tables/{folder}/{name}"] = file.content
    return files
