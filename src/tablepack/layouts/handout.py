"""A rules card, briefing, board or worksheet, built from blocks."""

from collections.abc import Sequence
from dataclasses import dataclass

from tablepack.layouts.layout import Brief, Layout
from tablepack.layouts.parts.blocks import Block, blocks
from tablepack.layouts.parts.heading import Heading, heading


@dataclass(frozen=True)
class Handout:
    heading: Heading
    blocks: Sequence[Block]


def _page(brief: Brief) -> Handout:
    return Handout(heading(brief), blocks(brief, brief.source.records("blocks")))


LAYOUT = Layout("kit/handout.html", "kit/handout.css", page=_page)
