"""The table's tracks, with room for a token on each space. Lengths are in millimetres."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import ceil

from tablepack.diagnostics import Diagnostic
from tablepack.layouts.layout import Brief, Layout
from tablepack.layouts.parts.blocks import Block, blocks
from tablepack.layouts.parts.heading import Heading, heading
from tablepack.layouts.parts.tracks import Tracks, tracks


@dataclass(frozen=True)
class Board:
    heading: Heading
    tracks: Tracks
    space_height: float
    blocks: Sequence[Block]


def _page(brief: Brief) -> Board:
    found, below = tracks(brief), blocks(brief, brief.source.records("blocks"))
    room = (
        brief.component.size[1]
        - 80
        - 19 * len(found.rows)
        - 24 * ceil(len(found.boxes) / 2)
        - 45 * len(below)
    )
    rows = sum(len(each.spaces.rows) for each in found.rows)
    return Board(heading(brief, "chart"), found, min(max(room // max(rows, 1), 14), 64), below)


def _check(brief: Brief) -> Iterator[Diagnostic]:
    if not (found := tracks(brief)).rows and not found.boxes:
        message, position = (
            f"`{brief.component.id}` has no tracks to print",
            brief.resolved.game.position(brief.component.path),
        )
        yield Diagnostic("bad-component", message, position, "list some under `tracks`, or remove the board")


LAYOUT = Layout("kit/board.html", "kit/board.css", page=_page, check=_check)
