"""The first page of every pack, worked out from the pack itself."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from tablepack.diagnostics import ContentError, Diagnostic
from tablepack.game import MANIFEST, START_HERE
from tablepack.impose.printing import PAPER_NAMES, Printing
from tablepack.pack.edition import Edition
from tablepack.pack.files import PlannedFile, for_one_table, sheets_to_print
from tablepack.pack.preparation import preparation
from tablepack.render.component import Component, whole_number
from tablepack.typeset.pieces import Order
from tablepack.validate.view import path_of

COMPONENT = Component(
    START_HERE, "Start here", "sheet", "facilitator", "paper", "shared/start-here.html",
    page_budget=1, path=(MANIFEST, "start_here"),
)  # fmt: skip


def players(edition: Edition) -> range | None:
    """The numbers of players that this variant seats, if the game says."""
    for entry in edition.manifest["players"]:
        fewest, most = (whole_number(entry, key, edition.game) for key in ("min", "max"))
        if fewest > most:
            message = f"`min` is {fewest} players, which is more than the `max` of {most}"
            raise ContentError(
                Diagnostic("bad-value", message, edition.game.position(path_of(entry)), "swap them")
            )
        return range(fewest, most + 1)
    return None


def run_sheet(edition: Edition) -> list[dict[str, Any]]:
    """Each step's `what`, `minutes`, and the minute at which it `starts`."""
    steps, clock = [], 0
    for step in _own_part(edition).get("run_sheet", ()):
        minutes = whole_number(step, "minutes", edition.game)
        steps.append({"what": step["what"], "minutes": minutes, "starts": clock})
        clock += minutes
    return steps


def kit(edition: Edition) -> list[str]:
    return [item if isinstance(item, str) else item["text"] for item in _own_part(edition).get("bring", ())]


def order_start_here(
    edition: Edition, printing: Printing, files: Sequence[PlannedFile], for_event: bool
) -> Order:
    """`files` have a stand-in for this page.

    At an event the PDFs are the whole room's, so the page gives neither their names nor their page numbers.
    """
    needed, work = for_one_table(files), preparation(files)
    rendered = edition.renderer.render(
        COMPONENT,
        edition.variant,
        pack={
            "labels": list(edition.labels.values()),
            "paper": PAPER_NAMES[printing.paper],
            "sides": printing.sides,
            "for_event": for_event,
            "players": players(edition),
            "intro": _own_part(edition).get("intro", ""),
            "bring": kit(edition),
            "run_sheet": run_sheet(edition),
            "preparation": replace(work, printing=0) if for_event else work,
            "versions": edition.versions,
            "sheets": sheets_to_print(files),
            "files": [described(file, edition) for file in needed if not file.slot.is_reference],
            "reference": [described(file, edition) for file in needed if file.slot.is_reference],
        },
    )
    return edition.order(rendered)


def described(file: PlannedFile, edition: Edition) -> dict[str, Any]:
    """A PDF as templates see it. `N` in its name stands for the version that is drawn."""
    slot = file.slot
    return {
        "name": slot.name.replace(f"-{slot.version}.pdf", "-N.pdf"),
        "audience": slot.audience,
        "who": edition.audience_title(slot.audience),
        "stock": slot.stock,
        "has_versions": slot.version is not None,
        "job": file.job,
    }


def _own_part(edition: Edition) -> Mapping[str, Any]:
    part: Mapping[str, Any] = edition.renderer.scope(edition.variant, "facilitator").tree[MANIFEST][
        "start_here"
    ]
    return part
