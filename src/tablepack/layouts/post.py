"""An exhibit of posts on a social network, and their replies."""

from collections.abc import Sequence
from dataclasses import dataclass

from tablepack.layouts.fields import Fields
from tablepack.layouts.layout import Brief
from tablepack.layouts.parts.evidence import Frame, exhibit_layout, frame, initials


@dataclass(frozen=True)
class Post:
    sender: str
    initials: str
    handle: str
    time: str
    is_reply: bool
    text: str
    picture: str
    caption: str
    counts: Sequence[tuple[str, str]]
    """Each is an icon, and a number with its noun."""
    note: str


@dataclass(frozen=True)
class Feed:
    frame: Frame
    site: str
    posts: Sequence[Post]


def _page(brief: Brief) -> Feed:
    records = brief.source.records("posts")
    posts = [
        Post(
            sender=each.need("from"),
            initials=initials(brief, each.need("from")),
            handle=each.text("handle"),
            time=each.text("time"),
            is_reply=bool(each.get("reply")),
            text=each.need("text"),
            picture=each.name("picture"),
            caption=each.text("caption"),
            counts=_counts(brief, each),
            note=each.text("note"),
        )
        for each in records
    ]
    return Feed(frame(brief, "megaphone", records), brief.source.text("site"), posts)


def _counts(brief: Brief, post: Fields) -> list[tuple[str, str]]:
    language, number = brief.language, post.number
    phrases = {
        "replies": ("speech", language.say_count("%(num)s reply", "%(num)s replies", number("replies"))),
        "shares": ("swap", language.say_count("%(num)s share", "%(num)s shares", number("shares"))),
        "likes": ("heart", language.say_count("%(num)s like", "%(num)s likes", number("likes"))),
    }
    return [
        (icon, phrase.replace(str(number(field)), language.number_in_digits(number(field))))
        for field, (icon, phrase) in phrases.items()
        if field in post
    ]


LAYOUT = exhibit_layout("post", _page, larger=(24, 18, 14, 12))
