"""A two-sided sheet from which a printer's `--back-offset` is read against the light."""

from tablepack.cache.jobs import JobRunner
from tablepack.diagnostics import Position
from tablepack.impose.printing import PAPER_NAMES, PAPERS, SIDES, Printing
from tablepack.locale.language import ENGLISH, Language
from tablepack.model.document import Document
from tablepack.pack.gauges import back_gauges, front_lines
from tablepack.pack.standalone import StandaloneSheet, house_look, print_sheets
from tablepack.render.renderer import Renderer
from tablepack.workspace import Workspace


def calibration_files(
    workspace: Workspace,
    runner: JobRunner,
    back_offset: tuple[float, float] = (0.0, 0.0),
    for_site: bool = False,
    language: Language = ENGLISH,
) -> dict[str, bytes]:
    """Make a PDF for each paper and flip edge, by file name. The readings allow for `back_offset`.

    A visitor to the site cannot build, so theirs is for the long edge, and ends in a choice of download.
    """
    edges = [Printing.sides] if for_site else SIDES
    printings = [Printing(paper, sides, back_offset) for paper in PAPERS for sides in edges]
    sheets = {
        f"calibration-{printing.paper}-{printing.sides}.pdf": _sheet(printing, for_site, language)
        for printing in printings
        if printing.is_duplex
    }
    house = Renderer(
        workspace, house_look(Document({}, {(): Position("templates/shared/calibration.html")}), {}, language)
    )
    return dict(zip(sheets, print_sheets(house, list(sheets.values()), runner), strict=True))


def _sheet(printing: Printing, for_site: bool, language: Language) -> StandaloneSheet:
    paper, say = PAPER_NAMES[printing.paper], language.say
    flip = say("flip on the long edge") if printing.sides == "long-edge" else say("flip on the short edge")
    variables: dict[str, object] = {
        "paper": paper,
        "flip": flip,
        "sides": printing.sides,
        "lines": front_lines(),
        "gauges": back_gauges(printing),
        "for_site": for_site,
    }
    return StandaloneSheet(
        "calibration", f"{say('Calibration sheet')} · {paper} · {flip}", printing, variables, 2
    )
