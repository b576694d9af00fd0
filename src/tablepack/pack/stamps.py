"""The codes on Start here and on the site, from which the holder of an old pack can tell what to reprint.

They are the same on any paper and for any `--sides`. No card carries one, so none is marked.
"""

from dataclasses import replace

from tablepack.cache.keys import digest
from tablepack.impose.print_job import PrintJob
from tablepack.impose.printing import PAPER_NAMES
from tablepack.pack.typeset_game import TypesetGame


def stamps(typeset: TypesetGame) -> dict[str, str]:
    """By component id. One covers all of a component's versions, so it does not show which was drawn."""
    drawn: dict[str, list[object]] = {}
    for piece in typeset.pieces:
        pages = [*piece.pages, *(face for card in piece.cards for face in card if face)]
        looks = [page.facts["digest"] for page in pages]
        drawn.setdefault(piece.component.id, []).append((looks, piece.component.copies))
    return {name: digest(looks)[:4] for name, looks in drawn.items()}


def edition(typeset: TypesetGame) -> str:
    """Changes with any stamp, and with the game's own words on Start here."""
    resolved = typeset.resolved
    words = resolved.intro, resolved.bring, resolved.run_sheet, [c.hand_out for c in resolved.components]
    return digest(stamps(typeset), words)[:6]


def blanks(typeset: TypesetGame) -> dict[str, str]:
    """What is written on Start here once it is typeset, by the id of the element that keeps the place.

    So one typesetting serves both papers, and outlasts every edit that moves no page.
    """
    say = typeset.resolved.game.language.say
    own = {f"stamp-{name}": stamp for name, stamp in stamps(typeset).items()}
    return own | {"stamps": say("Code"), "edition": say("edition") + f" {edition(typeset)}"}


def with_stamps(job: PrintJob, typeset: TypesetGame) -> PrintJob:
    """The job opens with Start here."""
    first, *rest = job.pages
    assert first, "a blank is only ever a back"
    words = blanks(typeset)
    words["edition"] = f"{PAPER_NAMES[job.printing.paper]} · {words['edition']}"
    return replace(job, pages=[replace(first, blanks=words), *rest])
