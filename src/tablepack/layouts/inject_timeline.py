"""The facilitator's run of a list of injects."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from tablepack.diagnostics import Diagnostic
from tablepack.layouts.fields import Fields
from tablepack.layouts.inject_cards import route
from tablepack.layouts.layout import Brief, Layout
from tablepack.layouts.parts.blocks import Block, blocks
from tablepack.layouts.parts.branching import Branching, branching
from tablepack.layouts.parts.heading import Heading, heading
from tablepack.layouts.parts.offers import card_word, numbered
from tablepack.layouts.parts.script_row import ScriptRow, conditions
from tablepack.layouts.parts.tracks import Tracks, tracks

_TYPED_CARD = re.compile(r"\b[Cc]ards? (\d+)\b")


@dataclass(frozen=True)
class Inject:
    id: str
    number: int
    minute: str
    time: str
    title: str
    route: Sequence[tuple[str, str]]
    text: str
    ask: Sequence[str]
    do: str
    expect: Sequence[str]
    nudge: ScriptRow | None
    note: str
    conditions: Sequence[str]
    play: Branching | None


@dataclass(frozen=True)
class Timeline:
    heading: Heading
    card_word: str
    tracks: Tracks
    injects: Sequence[Inject]
    blocks: Sequence[Block]


def _page(brief: Brief) -> Timeline:
    cards = numbered(brief, brief.source.get("injects", []))
    injects = [_inject(brief, brief.fields(each), number) for number, each in cards]
    pencil = tracks(brief) if any(each.play for each in injects) else Tracks([], [])
    return Timeline(
        heading(brief, "clock"),
        card_word(brief),
        pencil,
        injects,
        blocks(brief, brief.source.records("blocks")),
    )


def _inject(brief: Brief, inject: Fields, number: int) -> Inject:
    nudge = ScriptRow(conditions=[brief.language.say("they stall")], say=inject.text("nudge"))
    play = branching(brief, inject.path)
    return Inject(
        id=inject.name("id", f"card-{number}" if play else ""),
        number=number,
        minute=inject.text("minute"),
        time=inject.text("time"),
        title=inject.need("title"),
        route=route(brief, inject),
        text=inject.need("text"),
        ask=inject.texts("ask"),
        do=inject.text("do"),
        expect=inject.texts("expect"),
        nudge=nudge if nudge.say else None,
        note=inject.text("note"),
        conditions=conditions(inject, play),
        play=play,
    )


def _steps(source: Mapping[str, Any]) -> list[tuple[Any, Any]]:
    return [(None, inject) for inject in source.get("injects", ())]


def _check(brief: Brief) -> Iterator[Diagnostic]:
    injects = brief.source.records("injects")
    is_shuffled = any(
        brief.playing.number_at(each.path) not in (None, n) for n, each in enumerate(injects, 1)
    )
    yield from _typed_card_numbers(brief, injects, is_shuffled)
    for above, below in pairwise(each for each in injects if "minute" in each and not brief.playing.branches):
        if (earlier := below.number("minute")) < (later := above.number("minute")):
            message = f"this inject is at minute {earlier}, but the one above it is at minute {later}"
            hint = "put the injects in the order of their minutes"
            yield Diagnostic("out-of-order", message, below.position("minute"), hint, "warning")


def _typed_card_numbers(brief: Brief, injects: Sequence[Fields], is_shuffled: bool) -> Iterator[Diagnostic]:
    """A number that is typed into prose goes wrong when a card is added, or when the story branches."""
    game, paths = brief.resolved.game, {each.path for each in injects}
    depth = len(injects[0].path) if injects else 0
    for path, text in game.prose() if game.language.base == "en" else ():
        for found in _TYPED_CARD.finditer(text) if path[:depth] in paths else ():
            position, hint = (
                game.position(path, found[0]),
                "use `go` with the card's `id`, which prints its number",
            )
            if not 1 <= int(found[1]) <= len(injects) and re.search(r"\bto $", text[: found.start()]):
                yield Diagnostic(
                    "play-target", f"there is no {found[0]} in a deck of {len(injects)}", position, hint
                )
            elif is_shuffled and int(found[1]) <= len(injects):
                message = (
                    f"“{found[0]}” is typed, but the cards of a story that branches are numbered for you"
                )
                yield Diagnostic("typed-number", message, position, hint, "warning")


LAYOUT = Layout("kit/inject-timeline.html", "kit/inject-timeline.css", page=_page, check=_check, steps=_steps)
