"""What the exhibits share."""

from collections.abc import Sequence
from dataclasses import dataclass

from tablepack.layouts.fields import Fields
from tablepack.layouts.layout import Brief
from tablepack.layouts.parts.blocks import Block, blocks
from tablepack.layouts.parts.heading import Heading, heading


@dataclass(frozen=True)
class Frame:
    """What prints around an exhibit."""

    heading: Heading
    blocks: Sequence[Block]


def frame(brief: Brief, icon: str, items: Sequence[Fields]) -> Frame:
    """Only the facilitator's view has notes. That makes it an answer key, which needs no questions."""
    is_key = any("note" in each for each in items)
    return Frame(heading(brief, icon), [] if is_key else blocks(brief, brief.source.records("blocks")))


def initials(brief: Brief, name: str) -> str:
    words = name.partition("<")[0].split()[:2]
    return brief.language.upper("".join(word[0] for word in words if word[0].isalpha()))
