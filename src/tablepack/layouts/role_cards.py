"""A brief for each role."""

from collections.abc import Sequence
from dataclasses import dataclass

from tablepack.layouts.fields import Fields
from tablepack.layouts.layout import Brief, Layout
from tablepack.layouts.parts.card import LEAST_POINTS, Body, SmallPrint, body, small_print


@dataclass(frozen=True)
class Section:
    field: str
    heading: str
    texts: Sequence[str]


@dataclass(frozen=True)
class RoleCard:
    title: str
    subtitle: str
    text: str
    sections: Sequence[Section]
    colour: str
    icon: str
    badge_size: float
    body: Body
    small_print: SmallPrint
    back_icon: str


def _face(brief: Brief, role: Fields) -> RoleCard:
    say, size = brief.language.say, brief.component.size
    headings = {
        "goal": say("You want"),
        "knows": say("Only you know"),
        "can": say("You can"),
        "asks": say("You keep asking"),
    }
    sections = [
        Section(field, words, role.texts(field)) for field, words in headings.items() if role.texts(field)
    ]
    words = "\n".join(each.strip() for each in [role.text("text"), *(t for s in sections for t in s.texts)])
    small = small_print(brief, role, size[0] - 10)
    return RoleCard(
        title=role.need("title"),
        subtitle=role.text("subtitle"),
        text=role.text("text"),
        sections=sections,
        colour=role.name("colour", "main"),
        icon=role.name("icon", "person"),
        badge_size=7.4 if size[1] < 100 else 9.9,
        body=body(size, words, size[1] * 0.88 - 17 - 8.5 * len(sections) - small.height, margins=12),
        small_print=small,
        back_icon=brief.source.name("icon", "people"),
    )


LAYOUT = Layout("kit/role-cards.html", "kit/role-cards.css", face=_face, least_points=LEAST_POINTS)
