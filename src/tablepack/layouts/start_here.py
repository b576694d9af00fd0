"""The first page of every pack. pack/ says what is in the pack, and this puts it into words."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from tablepack.layouts.layout import Brief, Layout
from tablepack.layouts.type_size import text_width
from tablepack.model.component import Component
from tablepack.model.sizes import Fit
from tablepack.wording import clock


@dataclass(frozen=True)
class Item:
    """One component in a PDF."""

    component: Component
    count: int
    sheets: int
    pages: Sequence[int]
    length: int
    """How many pages one copy of it has."""


@dataclass(frozen=True)
class File:
    name: str
    audience: str
    medium: str
    sheets: int
    is_two_sided: bool
    has_versions: bool
    items: Sequence[Item]


@dataclass(frozen=True)
class Contents:
    files: Sequence[File]
    for_screen: Sequence[str]
    sheets: int
    sides: str
    versions: int
    minutes: tuple[int, int, int]
    """To read, to print and to cut, for someone who knows the game."""
    first_time_minutes: int
    for_event: bool
    """At an event the PDFs are the whole room's, so the page gives neither their names nor their pages."""
    play_page: str = ""
    """This is its file's name, which is empty if the game has no steps of play."""


@dataclass(frozen=True)
class Line:
    id: str
    title: str
    place: str
    task: str
    reading: str
    hand_out: str


@dataclass(frozen=True)
class Listing:
    file: File
    who: str
    only: str
    lines: Sequence[Line]


@dataclass(frozen=True)
class StartHere:
    contents: Contents
    labels: Sequence[str]
    intro: str
    tasks: Sequence[str]
    player_sheets: int
    has_decks: bool
    has_singles: bool
    printed: Sequence[Listing]
    reference: Sequence[Listing]
    columns: Sequence[int]
    """Widths in millimetres. They are set here, as WeasyPrint would lay the text out three times for them."""
    run_sheet: Sequence[tuple[str, str, int]]
    minutes: int
    bring: Sequence[str]


TEMPLATE = "shared/start-here.html"
_FITS = (Fit("roomy"), Fit("snug"), Fit("tight"))


def layout(contents: Contents, pages: int) -> Layout:
    """Set it as airily as its pages allow. If the tightest is too long, pack/ gives it another page."""
    rows = sum(len(file.items) + 1 for file in contents.files)
    fits = (
        _FITS[0 if rows < 14 else 1 if rows < 23 else 2 :]
        if pages == 1
        else [Fit("roomy long"), Fit("tight long")]
    )
    return Layout(TEMPLATE, "shared/start-here.css", page=partial(_page, contents), fits=fits)


def _page(contents: Contents, brief: Brief) -> StartHere:
    resolved, say, (reading, printing, cutting) = brief.resolved, brief.language.say, contents.minutes
    listings = [_listing(brief, file, contents.for_event) for file in contents.files]
    printed = [each for each in listings if each.file.medium != "reference"]
    lines, components = (
        [line for each in printed for line in each.lines],
        [i.component for each in printed for i in each.file.items],
    )
    tasks = {
        say("%(minutes)s to read", minutes=reading): reading,
        say("%(minutes)s to print", minutes=printing): printing,
        say("%(minutes)s to cut", minutes=cutting): cutting,
    }
    players = resolved.players or range(0)
    seats = (
        [say("%(fewest)s to %(most)s players", fewest=players[0], most=players[-1])] if players[1:] else []
    )

    def widest(texts: Sequence[str]) -> float:
        return max(map(text_width, texts), default=0)

    return StartHere(
        contents=contents,
        labels=[*resolved.labels.values(), *seats],
        intro=resolved.intro,
        tasks=[words for words, minutes in tasks.items() if minutes],
        player_sheets=sum(each.file.sheets for each in printed if each.file.audience != "facilitator"),
        has_decks=any(each.is_deck for each in components),
        has_singles=any(each.singly for each in components),
        printed=printed,
        reference=[each for each in listings if each.file.medium == "reference"],
        columns=[
            int(0.9 * widest([each.place for each in lines]) + 4),
            int(min(0.95 * widest([each.title for each in lines]) + 3, 45)),
            int(min(widest([f"{each.task} {each.reading}".strip() for each in lines]) + 3, 32)),
        ],
        run_sheet=[(clock(step.starts), step.what, step.minutes) for step in resolved.run_sheet],
        minutes=sum(step.minutes for step in resolved.run_sheet),
        bring=resolved.bring,
    )


def _listing(brief: Brief, file: File, for_event: bool) -> Listing:
    language, title = brief.language, brief.resolved.audience_title(file.audience)
    # Other languages may keep a noun's capital.
    who, say = language.lower(title) if language.base == "en" else title, language.say
    usual = {"facilitator": say("Keep it with you."), "table": say("For the table.")}
    hand_out = (
        ""
        if file.medium == "reference"
        else usual.get(file.audience, say("For the %(who)s.", who=who.removeprefix("the ")))
    )
    lines = [
        Line(
            item.component.id,
            item.component.title,
            _place(brief, item, by_sheets=for_event or file.has_versions),
            _task(brief, item),
            _reading(brief, item),
            item.component.hand_out or hand_out,
        )
        for item in file.items
    ]
    return Listing(file, title, "" if file.audience == "table" else say("%(who)s only", who=who), lines)


def _place(brief: Brief, item: Item, by_sheets: bool) -> str:
    language = brief.language
    if not by_sheets:
        return language.say("PDF p. %(number)s", number=item.pages[0]) + (
            f"–{item.pages[-1]}" if item.pages[1:] else ""
        )
    if item.component.is_deck:
        return language.say_count("on %(num)s sheet", "on %(num)s sheets", item.sheets)
    return language.say_count("%(num)s sheet", "%(num)s sheets", item.sheets)


def _task(brief: Brief, item: Item) -> str:
    if item.component.is_deck:
        return brief.language.say("cut %(number)s", number=item.count)
    copies = item.component.copies
    return brief.language.say_count("%(num)s copy", "%(num)s copies", copies) if copies > 1 else ""


def _reading(brief: Brief, item: Item) -> str:
    say, pages = brief.language.say, item.component.read_first
    if not pages or pages >= item.length:
        return say("read first") if pages else ""
    return say("read p. 1 first") if pages == 1 else say("read pp. 1–%(last)s first", last=pages)
