"""The players' cards of a list of injects."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from tablepack.diagnostics import Diagnostic
from tablepack.layouts.fields import Fields
from tablepack.layouts.layout import Brief, Layout
from tablepack.layouts.parts.card import ART_SHARES, LEAST_POINTS, Body, SmallPrint, body, small_print
from tablepack.layouts.parts.offers import Offer, numbered, offers
from tablepack.layouts.type_size import MM, wrapped

_PICTURE_SHARES = (0.2, 0.28, 0.36, 0.46)
"""A picture may be evidence, so it is never dropped to make room, as an icon is."""


@dataclass(frozen=True)
class InjectCard:
    number: int
    title: str
    time: str
    route: Sequence[tuple[str, str]]
    text: str
    ask: Sequence[str]
    offers: Sequence[Offer]
    colour: str
    icon: str
    small_icon: str
    """An icon that the designer chose goes beside the route if there is no room for art."""
    picture: str
    body: Body
    drop: float
    """A short text with no art is set this far down, in the middle of its room."""
    small_print: SmallPrint
    number_points: float
    back_points: float
    picture_height: float


def route(brief: Brief, inject: Fields) -> list[tuple[str, str]]:
    labels = {"from": brief.language.say("From"), "to": brief.language.say("To")}
    return [(label, inject.text(field)) for field, label in labels.items() if field in inject]


@lru_cache(maxsize=1)  # every card of the deck asks
def _order(brief: Brief) -> list[tuple[int, Any]]:
    return numbered(brief, [item for item, _ in brief.resolved.cards(brief.component)])


def _face(brief: Brief, inject: Fields) -> InjectCard:
    size, text, ask = brief.component.size, inject.need("text"), inject.texts("ask")
    options = offers(brief, inject)
    # An option is indented, which the filler before it stands for.
    lines = [f"mm {line}" for each in options for line in (each.title, each.text, each.condition) if line]
    words = "\n".join(each.strip().replace("\n\n", "\n") for each in [text, *ask, *lines])
    has_route = bool(route(brief, inject)) or "icon" in inject
    gaps = 2 * text.count("\n\n") + 12 * (has_route + bool(ask or options)) + 2.5 * len(options)
    small = small_print(brief, inject, size[0] - 10)
    room = size[1] * 0.88 - 16.5 - gaps - small.height
    shares = _PICTURE_SHARES if "picture" in inject else ART_SHARES if "icon" in inject else (0,)
    measures = body(size, words, room, shares=shares)
    return InjectCard(
        number=next(number for number, each in _order(brief) if each is inject.record),
        title=inject.need("title"),
        time=inject.text("time"),
        route=route(brief, inject),
        text=text,
        ask=ask,
        offers=options,
        colour=inject.name("colour", "main"),
        icon=inject.name("icon"),
        small_icon="" if measures.art_height and "picture" not in inject else inject.name("icon"),
        picture=inject.name("picture"),
        body=measures,
        drop=0
        if measures.art_height or not _is_a_line(text)
        else _drop(words, size[0], room, measures.points),
        small_print=small,
        number_points=19 if size[1] < 100 else 26,
        back_points=min(size) * 0.8,
        picture_height=size[1] * 0.3,
    )


def _is_a_line(text: str) -> bool:
    """Centring would spoil a long text, a list or a picture."""
    return len(text) < 200 and not re.search(r"\n|!\[", text.strip())


def _drop(words: str, width: float, room: float, points: float) -> float:
    larger = points * 1.12
    spare = (
        room
        - 5
        - sum(len(wrapped(each, width - 13, larger)) for each in words.split("\n")) * larger * MM * 1.3
    )
    return round(spare / 2, 1) if spare > 6 else 0


def _check(brief: Brief) -> Iterator[Diagnostic]:
    """What the players read of an option holds no secret, and its consequences are printed somewhere."""
    for card in brief.cards():
        offers(brief, card)
        if "options" in card and brief.playing.step_at(card.path) is None:
            message = "this card has options, but it is no step of play"
            hint = "print the same source as an `inject-timeline`, and name that in game.yaml's `play`"
            yield Diagnostic("play-target", message, card.position("options"), hint)
            return


LAYOUT = Layout(
    "kit/inject-cards.html",
    "kit/inject-cards.css",
    face=_face,
    order=lambda brief: [item for _, item in _order(brief)],
    check=_check,
    least_points=LEAST_POINTS,
)
