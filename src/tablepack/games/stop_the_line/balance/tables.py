"""Seeded runs of games at each kind of table."""

from collections.abc import Callable, Mapping
from itertools import cycle, islice
from random import Random
from typing import Any

from tablepack.games.stop_the_line.balance.cells import Cell, FramingCell, ScheduledCell
from tablepack.games.stop_the_line.balance.companies import CarefulCompany, Company, IncidentMaster
from tablepack.games.stop_the_line.balance.play import Game, play
from tablepack.games.stop_the_line.model.rules import Rules
from tablepack.games.stop_the_line.model.state import Case
from tablepack.games.stop_the_line.solutions import solved


class Tables:
    """Each run is played once, at the smallest seating, and shared among every solution of every case."""

    def __init__(self, data: Mapping[str, Any], games: int) -> None:
        self.data, self.games, self.rules = data, games, Rules.from_data(data["rules"])
        self.schedule = self.rules.scheduled(data["rules"]["schedule"])
        self.cases = [
            Case.from_data(each, data["questions"])
            for _, case in sorted(data["cases"].items())
            for each in solved(case)
        ]
        self._runs: dict[str, list[Game]] = {}

    def run(
        self, mode: str, company: type[Company] = CarefulCompany, cell: type[Cell] = FramingCell
    ) -> list[Game]:
        """`company` mode has no use for `cell`, nor `comrades` for `company`."""
        name = f"{mode} {company.__name__} {cell.__name__}"
        if name not in self._runs:
            dice = Random(name)
            cases = islice(cycle(self.cases), self.games)
            self._runs[name] = [self._play(mode, company, cell, case, dice) for case in cases]
        return self._runs[name]

    def _play(self, mode: str, company: type[Company], cell: type[Cell], case: Case, dice: Random) -> Game:
        table, seats = (self.rules, case, dice), self.data["rules"]["seats"]
        if mode == "comrades":
            return play(IncidentMaster(*table), cell(*table), 1, 0)
        if mode == "company":
            return play(company(*table), ScheduledCell(*table, self.schedule), seats["company"]["min"], 0)
        sides = company(*table, with_cell=True), cell(*table, faces_players=True)
        return play(*sides, seats["company"]["min"], seats["cell"]["min"])


def share(games: list[Game], holds: Callable[[Game], bool]) -> float:
    return sum(map(holds, games)) / len(games)
