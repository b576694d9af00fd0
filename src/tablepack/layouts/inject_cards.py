"""The players' cards of a list of injects."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from tablepack.diagnostics import Diagnostic
from tablepack.layouts.fields import Fields
from tablepack.layouts.layout import Brief, Layout
from tablepack.layouts.parts.card import LEAST_POINTS, Body, body
from tablepack.layouts.parts.offers import Offer, numbered, offers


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
    body: Body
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
    measures = body(size, words, size[1] * 0.88 - 16.5 - gaps)
    return InjectCard(
        number=next(number for number, each in _order(brief) if each is inject.record),
        title=inject.need("title"),
        time=inject.text("time"),
        route=route(brief, inject),
        text=text,
        ask=ask,
        offers=options,
        colour=inject.name("colour", "main"),
        icon=inject.name("icon", "bell"),
        small_icon="" if measures.art_height else inject.name("icon"),
        body=measures,
        number_points=19 if size[1] < 100 else 26,
        back_points=min(size) * 0.8,
        picture_height=size[1] * 0.3,
    )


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
