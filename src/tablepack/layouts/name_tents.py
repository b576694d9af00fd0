"""A folding name plate for each role. Lengths are in millimetres."""

from collections.abc import Sequence
from dataclasses import dataclass

from tablepack.layouts.fields import Fields
from tablepack.layouts.layout import Brief, Layout
from tablepack.layouts.parts.card import LEAST_POINTS
from tablepack.layouts.type_size import type_size


@dataclass(frozen=True)
class NameTent:
    title: str
    subtitle: str
    colour: str
    icon: str
    reminder: Sequence[str]
    half_height: float
    plate_height: float
    icon_size: float
    title_points: float
    reminder_points: float


def _face(brief: Brief, role: Fields) -> NameTent:
    width, height = brief.component.size
    title, subtitle = role.need("title"), role.text("subtitle")
    reminder = (role if "reminder" in role else brief.source).texts("reminder")
    plate, icon = height / 2 - 29, height / 13
    return NameTent(
        title,
        subtitle,
        role.name("colour", "main"),
        role.name("icon", "person"),
        reminder,
        half_height=height / 2,
        plate_height=plate,
        icon_size=icon,
        title_points=type_size(title, (width - 14) * 0.92, plate - icon - (5.5 if subtitle else 0), 12, 44),
        reminder_points=type_size("\n".join(map(str.strip, reminder)), width - 18, plate + 2, 9.5, 15),
    )


LAYOUT = Layout("kit/name-tents.html", "kit/name-tents.css", face=_face, least_points=LEAST_POINTS)
