"""16:9 slides, for a projector or a call."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from tablepack.diagnostics import Diagnostic
from tablepack.layouts import slide_exhibits
from tablepack.layouts.fields import Fields, as_name
from tablepack.layouts.layout import Brief, Layout
from tablepack.layouts.parts.borrowed import Borrower, Item, items_of
from tablepack.layouts.parts.icons import ICONS
from tablepack.layouts.parts.offers import Offer, card_word, numbered, offers
from tablepack.layouts.parts.slide import Slide
from tablepack.model.component import Component
from tablepack.model.sizes import LEAST_SLIDE_POINTS, Fit
from tablepack.play.steps import Result
from tablepack.resolve.view import path_of

_EXHIBIT_FITS = (
    *(Fit(f"kit-slides-{points}", most_pages=1) for points in (28, 22, 18)),
    Fit("kit-slides-22", most_pages=2, last_page_share=0.4),
    *(Fit(f"kit-slides-{depth}", last_page_share=0.4) for depth in ("18", "short", "shorter")),
)
"""An exhibit that runs on is set larger again, or breaks earlier, until its last slide is well filled."""


@dataclass(frozen=True)
class Slides:
    slides: Sequence[Slide]
    are_linked: bool
    """Slides that link to each other cannot be typeset apart."""


def _page(brief: Brief) -> Slides:
    found = [slide for given in brief.source.records("slides") for slide in _slides(brief, given)]
    slides = [replace(each, number=n) for n, each in enumerate(found, 1)]
    if slides and slides[0].is_cover and not slides[0].picture:
        slides[0] = replace(slides[0], picture=brief.resolved.cover_picture)
    return Slides(slides, are_linked=any("](#" in words for each in slides for words in each.texts))


def _slides(brief: Brief, given: Fields) -> Iterator[Slide]:
    if "each" in given and "exhibit" not in given:
        yield from _for_each(brief, given)
    elif "exhibit" not in given:
        slide = _slide(brief, Borrower(brief, given))
        if slide.picture or slide.has_body or slide.is_cover or "picture" not in given:
            yield slide
    elif exhibit := slide_exhibits.named(brief, given):
        slide = _slide(brief, Borrower(brief, given))
        yield replace(
            slide, title=slide.title or exhibit.title, exhibit=slide_exhibits.on_a_slide(brief, exhibit)
        )


def _for_each(brief: Brief, given: Fields) -> Iterator[Slide]:
    """An exhibit follows the step that shows it. Those of options and rolls come after every step."""
    items, branches = items_of(brief.scope.lookup(given.name("each"))), list[Result]()
    placed = {each.name("exhibit") for each in brief.source.records("slides")}

    def exhibits(results: Sequence[Result]) -> Iterator[Slide]:
        shown = slide_exhibits.revealed_by(brief, results) if given.get("exhibits", True) else []
        return (_exhibit(brief, each) for each in shown if each.id not in placed)

    for number, item in numbered(brief, items):
        yield _slide(brief, Borrower(brief, given, item, items), number)
        if step := brief.playing.step_at(path_of(item)):
            yield from exhibits([step])
            branches += [each for option, band, _ in step.branches() for each in (option, band) if each]
    yield from exhibits(branches)


def _exhibit(brief: Brief, exhibit: Component) -> Slide:
    return Slide(record={}, title=exhibit.title, exhibit=slide_exhibits.on_a_slide(brief, exhibit))


def _slide(brief: Brief, words: Borrower, number: int = 1) -> Slide:
    given, item = words.record, words.item
    own = brief.fields(item if isinstance(item, Mapping) else {})
    counted = brief.language.say(
        "%(label)s %(number)s of %(total)s",
        label=given.text("label"),
        number=number,
        total=len(words.among) or 1,
    )
    is_card = brief.playing.number_at(path_of(item)) is not None
    if is_card and brief.playing.branches:  # no table meets them all
        counted = f"{given.text('label') or card_word(brief)} {number}"
    options = [_option(brief, each) for each in offers(brief, own)] if is_card else []
    is_inject = path_of(item)[-2:-1] == ("injects",)  # in another list, `picture` may be no file
    return Slide(
        record=given.record,
        each=given.name("each"),
        item=item,
        place=number,
        is_cover=bool(given.get("cover")),
        counted=counted if "label" in given or (is_card and brief.playing.branches) else "",
        kicker=words.text("kicker"),
        title=words.text("title"),
        icon=own.name("icon") if own.name("icon") in ICONS else given.name("icon"),
        byline=words.text("byline"),
        text=words.text("text"),
        # A borrowed record may name an icon of the game's own.
        points=options
        or [each if each.icon in ICONS else replace(each, icon="") for each in words.items("points")],
        has_options=bool(options),
        ask=[each.text for each in words.items("ask")],
        picture=as_name(words.text("picture")) or (own.name("picture") if is_inject else ""),
        caption=words.text("caption"),
        foot=given.text("foot", brief.resolved.title),
    )


def _option(brief: Brief, offer: Offer) -> Item:
    condition = (
        offer.condition and f"*{brief.language.say('Only if %(condition)s', condition=offer.condition)}*"
    )
    return Item(offer.letter, offer.title, " ".join(filter(None, [offer.text, condition])))


def _check(brief: Brief) -> Iterator[Diagnostic]:
    for given in brief.source.records("slides"):
        if "title" not in given and "exhibit" not in given:
            yield Diagnostic("missing-key", "this slide has no `title`", given.position(), "add one")
        if "exhibit" in given or "picture" in given:
            list(_slides(brief, given))


LAYOUT = Layout(
    "kit/slides.html",
    "kit/slides.css",
    page=_page,
    check=_check,
    larger=_EXHIBIT_FITS,
    least_points=LEAST_SLIDE_POINTS,
)
