"""The head of one of the kit's sheets, from the keys that they all share."""

from dataclasses import dataclass

from tablepack.layouts.layout import Brief


@dataclass(frozen=True)
class Heading:
    subtitle: str
    lead: str
    icon: str
    picture: str


def heading(brief: Brief, icon: str = "") -> Heading:
    source = brief.source
    picture = brief.resolved.cover_picture if source.get("cover") else ""
    return Heading(source.text("subtitle"), source.text("lead"), source.name("icon", icon), picture)
