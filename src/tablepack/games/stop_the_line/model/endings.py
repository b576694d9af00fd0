"""Which ending a finished game gets (P16)."""

from collections.abc import Mapping, Sequence
from typing import Any


def covers(band: Mapping[str, int], value: int) -> bool:
    return band["from"] <= value <= band["to"]


def endings_for(endings: Sequence[Mapping[str, Any]], operator_cut: bool, payoff: int) -> list[int]:
    """Positions in `endings`. Sound content gives exactly one."""
    fate = "cut" if operator_cut else "uncut"
    return [
        i for i, each in enumerate(endings) if each["operator"] == fate and covers(each["payoff"], payoff)
    ]
