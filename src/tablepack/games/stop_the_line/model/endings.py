"""Which ending a finished game gets (P16)."""

from collections.abc import Mapping, Sequence
from typing import Any

from tablepack.games.stop_the_line.model.state import State


def covers(band: Mapping[str, int], value: int) -> bool:
    return band["from"] <= value <= band["to"]


def endings_for(endings: Sequence[Mapping[str, Any]], operator_cut: bool, payoff: int) -> list[int]:
    """Positions in `endings`. Sound content gives exactly one."""
    fate = "cut" if operator_cut else "uncut"
    return [
        i for i, each in enumerate(endings) if each["operator"] == fate and covers(each["payoff"], payoff)
    ]


def allows_a_win(grades: Sequence[Mapping[str, Any]], exposure: int) -> bool:
    return all(grade.get("wins", True) for grade in grades if covers(grade["exposure"], exposure))


def company_wins(endings: Mapping[str, Any], final: State) -> bool:
    """For a game in which the cell made no call, so that all the Exposure is the Company's own."""
    return final.operator_cut and allows_a_win(endings["grades"], final.exposure)
