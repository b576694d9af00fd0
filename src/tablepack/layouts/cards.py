"""Cards with a suit, value, colour, art and back. Lengths are in millimetres."""

from collections.abc import Iterator
from dataclasses import dataclass

from tablepack.diagnostics import Diagnostic
from tablepack.layouts.fields import Fields
from tablepack.layouts.layout import Brief, Layout
from tablepack.layouts.parts.card import LEAST_POINTS, Proportions, SmallPrint, deck_name, small_print
from tablepack.layouts.parts.suited_front import SuitedFront, suited_front
from tablepack.layouts.type_size import type_size

_SUITED = ("suit", "value", "colour", "icon", "picture", "bleed")
_BACKED = ("back", "back_icon", "back_picture", "back_colour")


@dataclass(frozen=True)
class PlainFront:
    title: str
    text: str
    title_points: float
    points: float
    is_brief: bool
    """A sentence or two is centred under an ornament."""
    middle: float
    ornament: float
    picture_height: float
    """It is 0 if the text has no picture in it."""


@dataclass(frozen=True)
class CardBack:
    words: str
    icon: str
    picture: str
    picture_height: float
    colour: str


@dataclass(frozen=True)
class Card:
    is_small: bool
    deck_name: str
    small_print: SmallPrint
    plain: PlainFront | None
    suited: SuitedFront | None
    back: CardBack | None


def _face(brief: Brief, card: Fields) -> Card:
    size = Proportions(*brief.component.size)
    measure, is_suited = size.width - (7 if size.is_small else 11), any(key in card for key in _SUITED)
    small = small_print(brief, card, measure)
    return Card(
        size.is_small,
        deck_name(brief, measure),
        small,
        plain=None if is_suited else _plain_front(card, size, measure, small.height),
        suited=suited_front(card, size, measure, small.height) if is_suited else None,
        back=_back(brief, card) if any(key in card for key in _BACKED) else None,
    )


def _plain_front(card: Fields, size: Proportions, measure: float, foot: float) -> PlainFront:
    title, text, height, growth = card.need("title"), card.text("text"), size.height - foot * 1.4, size.growth
    large = type_size(text, measure - 2, height * 0.55 - 12, 8, 15 * growth) if len(text) < 200 else 0
    is_brief = not size.is_small and "\n" not in text.strip() and large >= 12 * size.scale**0.8
    least = 9.5 * growth**0.5 if size.scale >= 1 else LEAST_POINTS
    title_room = (height / 6, 8, 17 * size.scale**0.8) if text else (height / 2 - 5, 8, 26 * growth)
    return PlainFront(
        title,
        text,
        title_points=type_size(title, measure, *title_room),
        points=large if is_brief else type_size(text, measure - 2, height * 0.72 - 12, least, 13 * growth),
        is_brief=is_brief,
        middle=height * 0.55 - 3 if text else height / 2 - 5,
        ornament=22 * growth,
        picture_height=height * 0.62 - 18 if "![" in text else 0,
    )


def _back(brief: Brief, card: Fields) -> CardBack:
    icon, picture = card.name("back_icon"), card.name("back_picture")
    words = card.text("back", "" if icon or picture else brief.resolved.title)
    picture_height = (brief.component.size[1] - 14) * (0.45 if words else 0.8)
    return CardBack(words, icon, picture, picture_height, card.name("back_colour"))


def _check(brief: Brief) -> Iterator[Diagnostic]:
    """A card in a group may take its title from there, so the schema cannot ask for one."""
    for card in brief.cards():
        if "title" not in card.record and not ("suit" in card and "value" in card):
            hint = "add `title:` to it or to its group, or give it a `suit` and a `value`"
            yield Diagnostic("missing-key", "this card has no `title`", card.position(), hint)


LAYOUT = Layout("shared/plain-deck.html", face=_face, check=_check, least_points=LEAST_POINTS)
