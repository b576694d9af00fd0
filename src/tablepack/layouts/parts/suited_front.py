"""The front of a card that has a suit, value, colour, icon or picture. Lengths are in millimetres."""

from dataclasses import dataclass

from tablepack.layouts.fields import Fields
from tablepack.layouts.parts.card import LEAST_POINTS, Proportions
from tablepack.layouts.type_size import text_width, type_size

_PIPS = {
    "spades": "spade", "hearts": "heart", "diamonds": "diamond", "clubs": "club",
    "♠": "spade", "♥": "heart", "♦": "diamond", "♣": "club",
}  # fmt: skip


@dataclass(frozen=True)
class Strip:
    """It runs across the top, and so shows in a fanned hand."""

    height: float
    value: str
    value_points: float
    suit: str
    suit_points: float
    pip: str


@dataclass(frozen=True)
class Art:
    picture: str
    icon: str
    height: float
    icon_size: float


@dataclass(frozen=True)
class SuitedFront:
    title: str
    text: str
    colour: str
    bleeds: bool
    strip: Strip | None
    art: Art | None
    title_points: float
    points: float
    measure: float
    text_height: float
    middle: float
    is_centred: bool
    ornament: float
    """Its length is 0 if there is none."""


def suited_front(card: Fields, size: Proportions, measure: float, foot: float) -> SuitedFront:
    """`foot` is the height that small print takes."""
    text, growth, pip = card.text("text"), size.growth, _PIPS.get(card.name("suit").lower(), "")
    strip = _strip(card, size, measure, pip)
    strip_height, title = strip.height if strip else 0, card.text("title")
    title_points, title_height = _title_size(title, size, measure) if title else (0, 0)
    room = size.height - 14.5 - foot - strip_height - title_height + (3 if size.is_small else 0)
    art = _art(card, size, measure, room, card.name("icon", "" if text else pip))
    rest = room - (art.height + 1.5 if art else 0)
    least = 9.5 * growth**0.5 if size.scale >= 1 else LEAST_POINTS
    text_room = rest - 2 - 2.3 * growth * text.count("\n\n")
    points = type_size(
        text.replace("\n\n", "\n"), measure - 2, text_room, least, (13 if art else 15) * growth
    )
    if not text and not art:
        title = title or card.text("value")
        title_points = type_size(title, measure, room * 0.8, 8, 26 * growth)
    return SuitedFront(
        title=title,
        text=text,
        colour=card.name("colour", "red" if pip in ("heart", "diamond") else "main"),
        bleeds=bool(card.get("bleed")),
        strip=strip,
        art=art,
        title_points=title_points,
        points=points,
        measure=measure,
        text_height=rest,
        middle=(size.height - foot + strip_height) / 2 - 5,
        is_centred=not size.is_small and 0 < len(text) < 200 and "\n" not in text.strip() and points >= 10.5,
        ornament=22 * growth if not art and points >= 13 and len(text) < 90 else 0,
    )


def _strip(card: Fields, size: Proportions, measure: float, pip: str) -> Strip | None:
    suit, value, height = card.text("suit"), card.text("value"), 4.5 if size.is_small else 8 * size.growth
    if not suit and not value:
        return None
    one_word = suit.upper().replace(" ", "_")
    return Strip(
        height,
        value,
        type_size(value, measure * (0.4 if suit else 0.9), height, 8, 17 * size.growth),
        "" if pip and len(suit) == 1 else suit,
        type_size(one_word, measure * (0.5 if value else 0.85), height, 8, 10.5 * size.growth),
        pip,
    )


def _title_size(title: str, size: Proportions, measure: float) -> tuple[float, float]:
    """Give the title's points and its height. It gets one line if that leaves it large enough."""
    most = 17 * size.scale**0.8
    points = type_size(title, measure, most * 0.46, 8, most)
    if points >= max(most * 0.7, 9) or text_width(title, 8) < measure:
        return points, points * 0.64
    points = type_size(title, measure, most * 0.75, 8, most * 0.8)
    return points, points * 1.04


def _art(card: Fields, size: Proportions, measure: float, room: float, icon: str) -> Art | None:
    """Give the art the largest share of the room that leaves the text at a good size."""
    if not icon and "picture" not in card:
        return None
    text, good = card.text("text"), float(10.5 * size.scale**0.8)

    def leaves_room(share: float) -> bool:
        return type_size(text, measure - 2, room * (1 - share) - 3, 8, 12 * size.growth) >= good

    height = room * (max(filter(leaves_room, (0.35, 0.45, 0.58)), default=0.25) if text else 0.9)
    return Art(card.name("picture"), icon, height, min(height * 0.8, measure * 0.7))
