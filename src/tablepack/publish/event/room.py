"""The print jobs for a whole room: one for each audience and stock, and a list of them."""

from collections.abc import Sequence

from tablepack.game import Document, Game
from tablepack.impose.print_job import join
from tablepack.impose.printing import Printing
from tablepack.pack.edition import typeset_editions
from tablepack.pack.files import PlannedFile, slots
from tablepack.pack.leaflet import Leaflet, house_edition, print_leaflets
from tablepack.pack.packs import plan_packs
from tablepack.pack.press import press
from tablepack.publish.event.seating import Table
from tablepack.publish.event.totals import totals
from tablepack.work.workshop import Workshop
from tablepack.workspace import Workspace

LIST_NAME = "event-list.pdf"


def event_files(
    workspace: Workspace,
    game: Game,
    event: Document,
    tables: Sequence[Table],
    printing: Printing,
    workshop: Workshop,
) -> dict[str, bytes]:
    """Each PDF, by its file name."""
    selection = [(game, variant) for variant in game.variants() if any(t.variant == variant for t in tables)]
    editions = typeset_editions(workspace, selection, printing.ink, workshop)
    # Neighbours may overhear each other, so tables take the versions in turn.
    drawn = [
        edition.in_version(turn % edition.versions + 1)
        for turn, table in enumerate(tables)
        for edition in editions
        if edition.variant == table.variant
    ]
    seated = list(zip(tables, plan_packs(drawn, [printing], workshop, for_event=True), strict=True))
    room = []
    for slot in slots(drawn[0]):
        if jobs := {
            table.label: file.job for table, plan in seated for file in plan.files if file.slot == slot
        }:
            room.append(PlannedFile(slot, join(f"{event.data['name']} · {slot.purpose(drawn[0])}", jobs)))
    house = house_edition(workspace, event, game.manifest["palette"], printing.ink)
    variables = {"event": event.data, **totals(list(zip(tables, drawn, strict=True)), room)}
    [overview] = print_leaflets(house, [Leaflet("event-list", "Event list", printing, variables)], workshop)
    pdfs = press([(house, file.job) for file in room], workshop)
    return {LIST_NAME: overview} | {file.slot.name: pdf for file, pdf in zip(room, pdfs, strict=True)}
