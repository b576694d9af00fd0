"""The cards, tokens and board of one variant."""

from collections.abc import Mapping, Sequence
from string import ascii_uppercase
from typing import Any

from tablepack.games.stop_the_line.seating import seatings

Data = Mapping[str, Any]

_TRACK_MM, _LEAST_SPACE_MM, _MOST_SPACE_MM = 200, 15, 24
"""A space is never smaller than a marker."""


def clue_cards(hires: Sequence[Data]) -> list[Data]:
    return [
        {
            "id": (code := f"{hire['number']}-{letter}"),
            "label": f"{code} {clue['title']}",
            "letter": letter,
            "is_money": clue["type"] == "money",
            "hire": hire,
            "clue": clue,
        }
        for hire in hires
        for letter, clue in zip(ascii_uppercase, hire["clues"], strict=False)
    ]


def role_cards(roles: Sequence[Data], seats: Data) -> list[Data]:
    return [
        {
            "id": role["id"],
            "name": role["name"],
            "role": role,
            "seat": seat,
            "always_seated": seat <= size["min"],
        }
        for side, size in seats.items()
        for seat, role in enumerate([role for role in roles if role["side"] == side][: size["max"]], 1)
    ]


def seatings_with_spare_roles(seats: Data, cards: Sequence[Data]) -> list[Data]:
    """List each head count for two tables, with the roles that it leaves out."""
    rows = [each._asdict() for each in seatings(seats)]
    return [
        row | {"spare": [card["name"] for card in cards if card["seat"] > row[card["role"]["side"]]]}
        for row in rows
    ]


def ranked_moves(moves: Sequence[Data]) -> list[Data]:
    """Give each move its rank, from 1 for the one that gains least, and what it adds to the roll."""
    return [
        {
            "repeats": True,
            **move,
            "rank": 1 + sum(other["payoff"] < move["payoff"] for other in moves),
            "risk": -move["surfaces"],
        }
        for move in moves
    ]


def call_tokens(rules: Data, sides: Sequence[str]) -> list[Data]:
    return [
        {"side": side, "stage": stage}
        for side in sides
        for stage in range(1, rules["stages"] + 1)
        for _ in range(rules["call"]["per_stage"])
    ]


def board(rules: Data) -> Data:
    """List each track's spaces from the top down, with their height."""

    def track(spaces: Sequence[object], room: float = _TRACK_MM) -> Data:
        height = min(max(room // len(spaces), _LEAST_SPACE_MM), _MOST_SPACE_MM)
        return {"spaces": spaces[::-1], "height": height}

    return {
        "payoff": track(range(rules["payoff"]["min"], rules["payoff"]["max"] + 1)),
        "exposure": track(range(rules["exposure"]["max"] + 1)),
        "tier": track(rules["tiers"]),
        "stage": track(range(1, rules["stages"] + 1), _TRACK_MM / 2 - 10),
        "round": track(range(rules["rounds_per_stage"] + 1), _TRACK_MM / 2 - 10),
    }


def _stripe(width: float, height: float) -> Data:
    """Draw slanted bars that start and end at the corners of a strip."""
    count = round((width - height) / (2 * height))
    pitch = (width - height) / (count - 0.5)
    bar = f"l{height} -{height}h{pitch / 2:.2f}l-{height} {height}z"
    return {"width": width, "height": height, "bars": f"M0 {height}" + f"m{pitch:.3f} 0".join([bar] * count)}


STRIPES = {"sheet": _stripe(182, 2.5), "cover": _stripe(182, 4), "token": _stripe(55, 3)}
