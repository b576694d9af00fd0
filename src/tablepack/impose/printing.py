"""The choices that suit a pack to a printer."""

from dataclasses import dataclass

from tablepack.model.sizes import SLIDE_SIZE

PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
PAPER_NAMES = {"a4": "A4", "letter": "US Letter"}
SLIDE = "slide"
"""Stands for the paper when slides are previewed."""
SIDES = ("long-edge", "short-edge", "fold", "fronts")
INKS = ("colour", "saver")


@dataclass(frozen=True)
class Printing:
    paper: str = "a4"
    sides: str = "long-edge"
    back_offset: tuple[float, float] = (0.0, 0.0)
    """Millimetres right and down, as the back page is viewed."""
    ink: str = "colour"

    @property
    def size(self) -> tuple[float, float]:
        return SLIDE_SIZE[::-1] if self.paper == SLIDE else PAPERS[self.paper]

    @property
    def is_duplex(self) -> bool:
        return self.sides in ("long-edge", "short-edge")

    @property
    def name(self) -> str:
        """For file names: the paper, and whatever else is not the default."""
        extras = [self.sides] * (self.sides != "long-edge") + [self.ink] * (self.ink != "colour")
        return "-".join([self.paper, *extras])
