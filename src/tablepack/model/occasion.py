"""Where a game is played."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Occasion:
    """An event puts this on each table's forms and play page. In an ordinary pack, people type it in."""

    name: str = ""
    date: str = ""
    table: str = ""
    players: int = 0
