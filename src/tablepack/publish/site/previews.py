"""Pictures of what lies on the table. No other audience's page is ever drawn."""

import io
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from tablepack.cache.jobs import JobRunner
from tablepack.cache.keys import Keyed
from tablepack.cache.store import Result
from tablepack.model.component import Component
from tablepack.pack.typeset_game import TypesetGame
from tablepack.pdf.request import POINTS
from tablepack.publish.site.store import Store
from tablepack.typeset.pieces import Piece
from tablepack.typeset.raster import rasterise
from tablepack.typeset.request import BLEED, TypesetPage

_SHEET_PIXELS_PER_MM = 4.5
_CARD_PIXELS_PER_MM = 7.0
_QUALITY = 75
_EFFORT = 2
"""WebP's usual effort of 4 takes nearly three times as long, to save 3% of the size."""
_ROW = 120
"""A deck's row is this many millimetres wide: a few tokens, but one card, so that play is not given away."""
_MOST_FACE_UP = 9
"""A face-up deck of up to this many is shown whole, so that no card of it is singled out."""


@dataclass(frozen=True)
class Thumbnail:
    path: str
    width: int
    height: int


@dataclass(frozen=True)
class Preview:
    component: Component
    count: int
    """The deck has this many cards, or the sheet this many pages."""
    pictures: Sequence[Thumbnail]


@dataclass(frozen=True)
class ThumbnailJob(Keyed):
    typeset_page: TypesetPage
    bleed: float
    pixels_per_mm: float

    def run(self) -> Result:
        image = rasterise(
            self.typeset_page.pdf,
            self.typeset_page.index,
            self.pixels_per_mm * 25.4,
            crop=self.bleed * POINTS,
        )
        image.save(output := io.BytesIO(), "WEBP", quality=_QUALITY, method=_EFFORT)
        return Result(image.size, output.getvalue())


def draw_previews(
    typeset_games: Sequence[TypesetGame], store: Store, runner: JobRunner
) -> list[list[Preview]]:
    """Give each variant a preview of each of the table's components that allows one."""
    by_look: dict[object, ThumbnailJob] = {}

    def jobs(piece: Piece) -> list[ThumbnailJob]:
        """Variants typeset many pages apart that come out alike, and each look is drawn once."""
        size = piece.component.size
        return [by_look.setdefault((size, job.typeset_page.facts["digest"]), job) for job in _jobs(piece)]

    pieces = (piece for typeset in typeset_games for piece in _on_the_table(typeset))
    results = runner.run("Drawing previews", (job for piece in pieces for job in jobs(piece)))

    def preview(typeset: TypesetGame, piece: Piece) -> Preview:
        folder, name = f"{typeset.resolved.game.id}/previews", f"{piece.component.id}.webp"
        drawn = [results[job.key] for job in jobs(piece)]
        pictures = [Thumbnail(store.share(folder, name, each.blob).path, *each.facts) for each in drawn]
        return Preview(piece.component, len(piece.cards or piece.pages), pictures)

    return [[preview(typeset, piece) for piece in _on_the_table(typeset)] for typeset in typeset_games]


def on_the_cover(previews: Sequence[Preview], kind: str) -> list[Preview]:
    """Pick up to two upright sheets, or decks, to decorate a game's cover."""

    def suits(preview: Preview) -> bool:
        component = preview.component
        # One face-up card would stand out from its fellows, and might be taken for the culprit.
        would_stand_out = component.preview == "front" and preview.count > 1
        return component.kind == kind and component.size[0] < component.size[1] and not would_stand_out

    return list(filter(suits, previews))[:2]


def _on_the_table(typeset: TypesetGame) -> Iterator[Piece]:
    """A piece shows its back, unless it asks to show a front. One held back with no back is left out."""
    for piece in typeset.pieces:
        component = piece.component
        if component.audience != "table" or not component.preview or component.screen:
            continue
        backs = [back for _, back in piece.cards if back]
        if component.preview == "front" or not (backs or component.revealed):
            yield piece
        elif backs:
            yield replace(piece, cards=[(backs[0], None)] * len(piece.cards))


def _jobs(piece: Piece) -> list[ThumbnailJob]:
    if not piece.component.is_deck:
        return [ThumbnailJob(piece.pages[0], 0, _SHEET_PIXELS_PER_MM)]
    fronts = list(dict.fromkeys(front for front, _ in piece.cards))
    shown = max(1, int(_ROW // piece.component.size[0]))
    if piece.component.preview == "front" and len(fronts) <= _MOST_FACE_UP:
        shown = len(fronts)
    return [ThumbnailJob(front, BLEED, _CARD_PIXELS_PER_MM) for front in fronts[:shown]]
