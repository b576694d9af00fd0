"""A two-sided sheet from which a printer's `--back-offset` is read against the light."""

from tablepack.cache.jobs import JobRunner
from tablepack.diagnostics import Position
from tablepack.impose.printing import PAPER_NAMES, PAPERS, SIDES, Printing
from tablepack.locale.language import ENGLISH, Language
from tablepack.model.document import Document
from tablepack.pack.standalone import StandaloneSheet, house_look, print_sheets
from tablepack.render.renderer import Renderer
from tablepack.workspace import Workspace

_SHIFTS = [halves / 2 for halves in range(-12, 13)]
"""How far each bar of a gauge stands from the line, in millimetres."""


def calibration_files(
    workspace: Workspace,
    runner: JobRunner,
    back_offset: tuple[float, float] = (0.0, 0.0),
    for_site: bool = False,
    language: Language = ENGLISH,
) -> dict[str, bytes]:
    """A PDF for each paper and flip edge, by file name. The readings allow for `back_offset`.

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
    # If a printer puts backs 2 mm too far left, the bar 2 mm to the right lands on the line, and +2 cures it.
    # A short-edge back is imposed upside down, so its gauges run the other way.
    direction = -1 if printing.sides == "short-edge" else 1
    x_bars, y_bars = (
        [{"shift": direction * shift, "reading": f"{round(offset + shift, 2):g}"} for shift in _SHIFTS]
        for offset in printing.back_offset
    )
    variables: dict[str, object] = {
        "paper": paper,
        "flip": flip,
        "sides": printing.sides,
        "x_bars": x_bars,
        "y_bars": y_bars,
        "for_site": for_site,
    }
    return StandaloneSheet(
        "calibration", f"{say('Calibration sheet')} · {paper} · {flip}", printing, variables, 2
    )
