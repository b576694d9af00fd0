"""16:9 slides, for a projector or a call. Lengths are in millimetres."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from math import ceil
from typing import Any

from tablepack.layouts.fields import Fields
from tablepack.layouts.layout import Brief, Layout
from tablepack.layouts.parts.borrowed import Borrower, Item, items_of
from tablepack.layouts.parts.icons import ICONS
from tablepack.layouts.parts.offers import Offer, card_word, numbered, offers
from tablepack.layouts.type_size import text_width
from tablepack.model.sizes import LEAST_SLIDE_POINTS
from tablepack.resolve.view import path_of

_BODY_WIDTH, _BODY_HEIGHT, _COVER_BODY_HEIGHT = 302, 127, 60
_POINTS = (30, 27, 24, 22, 20)


@dataclass(frozen=True)
class Slide:
    number: int
    record: Any
    each: str
    item: Any
    place: int
    """A slide that is made from a list has that list's name, its own item and the item's number."""
    is_cover: bool
    counted: str
    kicker: str
    title: str
    icon: str
    byline: str
    text: str
    points: Sequence[Item]
    ask: Sequence[str]
    foot: str
    type_size: float = LEAST_SLIDE_POINTS

    @property
    def texts(self) -> list[str]:
        points = (words for each in self.points for words in (each.title, each.text))
        return [self.kicker, self.title, self.byline, self.text, self.foot, *self.ask, *points]

    @property
    def is_bare(self) -> bool:
        return self.is_cover and not (self.text or self.points or self.ask)

    @property
    def columns(self) -> int:
        """Points go in columns under prose, or when there are many."""
        count = len(self.points)
        if count > 8 or (count == 3 and self.text):
            return 3
        is_grid = count == 4 and self.points[0].title and self.points[0].text
        return 2 if count > 4 or (count > 1 and self.text) or is_grid else 1


@dataclass(frozen=True)
class Slides:
    slides: Sequence[Slide]
    are_linked: bool
    """Slides that link to each other cannot be typeset apart."""


def _page(brief: Brief) -> Slides:
    found = [slide for given in brief.source.records("slides") for slide in _slides(brief, given)]
    slides = [replace(each, number=n, type_size=_type_size(each)) for n, each in enumerate(found, 1)]
    return Slides(slides, are_linked=any("](#" in words for each in slides for words in each.texts))


def _slides(brief: Brief, given: Fields) -> Iterator[Slide]:
    items = items_of(brief.scope.lookup(given.name("each"))) if "each" in given else [None]
    for number, item in numbered(brief, items):
        words = Borrower(brief, given, item, items)
        own_icon = brief.fields(item).name("icon") if isinstance(item, Mapping) else ""
        counted = brief.language.say(
            "%(label)s %(number)s of %(total)s", label=given.text("label"), number=number, total=len(items)
        )
        is_card = brief.playing.number_at(path_of(item)) is not None
        if is_card and brief.playing.branches:  # no table meets them all
            counted = f"{given.text('label') or card_word(brief)} {number}"
        options = [_option(brief, each) for each in offers(brief, brief.fields(item))] if is_card else []
        yield Slide(
            number=0,
            record=given.record,
            each=given.name("each"),
            item=item,
            place=number,
            is_cover=bool(given.get("cover")),
            counted=counted if "label" in given or (is_card and brief.playing.branches) else "",
            kicker=words.text("kicker"),
            title=words.text("title"),
            icon=own_icon if own_icon in ICONS else given.name("icon"),
            byline=words.text("byline"),
            text=words.text("text"),
            # A borrowed record may name an icon of the game's own.
            points=options
            or [each if each.icon in ICONS else replace(each, icon="") for each in words.items("points")],
            ask=[each.text for each in words.items("ask")],
            foot=given.text("foot", brief.resolved.title),
        )


def _option(brief: Brief, offer: Offer) -> Item:
    condition = (
        offer.condition and f"*{brief.language.say('Only if %(condition)s', condition=offer.condition)}*"
    )
    return Item(offer.letter, offer.title, " ".join(filter(None, [offer.text, condition])))


def _type_size(slide: Slide) -> float:
    """Pick the largest size at which the body should fit. The typesetter then measures it."""
    room = _COVER_BODY_HEIGHT if slide.is_cover else _BODY_HEIGHT
    return next((size for size in _POINTS if _lines(slide, size) * size * 0.44 <= room), LEAST_SLIDE_POINTS)


def _lines(slide: Slide, points: float) -> float:
    def lines(text: str, measure: float) -> int:
        return ceil(text_width(text, points * 1.06) / measure)  # a line that breaks at a space is never full

    measure = _BODY_WIDTH / slide.columns - 21
    rows = [slide.points[at : at + slide.columns] for at in range(0, len(slide.points), slide.columns)]
    return (
        1.4 * bool(slide.byline)
        + sum(lines(each, _BODY_WIDTH) + 0.5 for each in slide.text.split("\n") if each)
        + sum(0.9 + max(lines(each.title, measure / 1.15) for each in row) for row in rows)
        + sum(max(lines(each.text, measure / 1.05) for each in row) for row in rows)
        + sum(lines(each, (_BODY_WIDTH - 14) / 1.1) + 0.2 for each in slide.ask)
        + 1.2 * bool(slide.ask)
    )


LAYOUT = Layout("kit/slides.html", "kit/slides.css", page=_page, least_points=LEAST_SLIDE_POINTS)
