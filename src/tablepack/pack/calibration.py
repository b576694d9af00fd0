"""A two-sided sheet from which a printer's `--back-offset` is read against the light."""

from tablepack.game import Document
from tablepack.impose.printing import PAPER_NAMES, PAPERS, SIDES, Printing
from tablepack.pack.leaflet import Leaflet, house_edition, print_leaflets
from tablepack.work.workshop import Workshop
from tablepack.workspace import Workspace

_SHIFTS = [halves / 2 for halves in range(-12, 13)]
"""How far each bar of a gauge stands from the line, in millimetres."""


def calibration_files(
    workspace: Workspace, workshop: Workshop, back_offset: tuple[float, float] = (0.0, 0.0)
) -> dict[str, bytes]:
    """A PDF for each paper and flip edge, by file name. The readings allow for `back_offset`."""
    printings = [Printing(paper, sides, back_offset) for paper in PAPERS for sides in SIDES]
    leaflets = {
        f"calibration-{printing.paper}-{printing.sides}.pdf": _leaflet(printing)
        for printing in printings
        if printing.is_duplex
    }
    house = house_edition(workspace, Document("templates/shared/calibration.html", "", {}), palette={})
    return dict(zip(leaflets, print_leaflets(house, list(leaflets.values()), workshop), strict=True))


def _leaflet(printing: Printing) -> Leaflet:
    paper, edge = PAPER_NAMES[printing.paper], printing.sides.replace("-", " ")
    # If a printer puts backs 2 mm too far left, the bar 2 mm to the right lands on the line, and +2 cures it.
    # A short-edge back is imposed upside down, so its gauges run the other way.
    direction = -1 if printing.sides == "short-edge" else 1
    x_bars, y_bars = (
        [{"shift": direction * shift, "reading": f"{round(offset + shift, 2):g}"} for shift in _SHIFTS]
        for offset in printing.back_offset
    )
    variables = {"paper": paper, "edge": edge, "sides": printing.sides, "x_bars": x_bars, "y_bars": y_bars}
    return Leaflet("calibration", f"Calibration sheet · {paper} · flip on the {edge}", printing, variables, 2)
