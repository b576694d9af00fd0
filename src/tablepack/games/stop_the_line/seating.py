"""How many people each mode seats, and on which side."""

from collections.abc import Mapping
from typing import NamedTuple

SIDES_SEATED = {"company": ("company",), "comrades": ("cell",), "both": ("company", "cell")}


class Seating(NamedTuple):
    players: int
    company: int
    cell: int


def seatings(seats: Mapping[str, Mapping[str, int]]) -> list[Seating]:
    """List every head count for two tables. The cell grows only once the Company is full."""
    company, cell = seats["company"], seats["cell"]
    counts = range(company["min"] + cell["min"], company["max"] + cell["max"] + 1)
    cells = {players: max(cell["min"], players - company["max"]) for players in counts}
    return [Seating(players, players - size, size) for players, size in cells.items()]


def headcounts(seats: Mapping[str, Mapping[str, int]]) -> dict[str, dict[str, int]]:
    company, cell = dict(seats["company"]), dict(seats["cell"])
    return {"company": company, "comrades": cell, "both": {end: company[end] + cell[end] for end in company}}
