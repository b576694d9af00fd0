"""The print jobs for a whole room: one for each audience and stock, and a list of them."""

from collections.abc import Sequence
from itertools import product

from tablepack.game import Document, Game
from tablepack.impose.print_job import join
from tablepack.impose.printing import Printing
from tablepack.pack.edition import typeset_editions
from tablepack.pack.leaflet import Leaflet, house_edition, print_leaflets
from tablepack.pack.packs import PlannedFile, plan_packs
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
    plans = plan_packs(editions, [printing], workshop, for_event=True)
    seated = [
        (table, edition, files)
        for table in tables
        for edition, _, files in plans
        if edition.variant == table.variant
    ]
    room: list[PlannedFile] = []
    for audience, stock in product(game.audiences, ("paper", "card")):
        name = f"{audience}-{stock}.pdf"
        if jobs := {table.label: job for table, _, files in seated for own, *_, job in files if own == name}:
            title = f"{event.data['name']} · {editions[0].audience_title(audience)}, on {stock}"
            room.append((name, audience, stock, join(title, jobs)))
    house = house_edition(workspace, event, game.manifest["palette"], printing.ink)
    variables = {"event": event.data, **totals([(table, edition) for table, edition, _ in seated], room)}
    [overview] = print_leaflets(house, [Leaflet("event-list", "Event list", printing, variables)], workshop)
    pdfs = press([(house, job) for *_, job in room], workshop)
    return {LIST_NAME: overview} | {name: pdf for (name, *_), pdf in zip(room, pdfs, strict=True)}
