"""The game's components as they print, for the page to show and to search."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import cast

from tablepack.layouts.briefs import brief_for
from tablepack.layouts.exhibits import EXHIBITS
from tablepack.layouts.slides import Slides
from tablepack.play.steps import Piece
from tablepack.play_page.prose import Json
from tablepack.render.rendered import Rendered
from tablepack.render.renderer import card_name
from tablepack.resolve.game import ResolvedGame
from tablepack.resolve.playing.targets import card_names
from tablepack.resolve.view import path_of

_FORMS = ("after-action-report", "feedback-form")
"""These are filled in, not read, and the page has a report of its own."""


class Pieces:
    """Each stylesheet and each face is held once, and is known by its place in `texts`."""

    def __init__(self, resolved: ResolvedGame, rendered: Sequence[Rendered]) -> None:
        self._resolved = resolved
        self.rendered = [each for each in rendered if each.component.layout not in _FORMS]
        self.texts: dict[str, int] = {}

    def described(self) -> list[Json]:
        return list(map(self._described, self.rendered))

    def in_version(self, version: int) -> dict[str, int]:
        """Give the place of each component, by its id."""
        return {
            each.component.id: at
            for at, each in enumerate(self.rendered)
            if each.component.versions == 1 or each.component.version == version
        }

    def shown(self, piece: Piece, names: Sequence[str], version: int) -> Json | None:
        """`names` are the levels of the track that picks the card. A form is not among the pieces."""
        if (place := self.in_version(version).get(piece.component)) is None:
            return None
        wanted = names or [piece.card] * bool(piece.card)
        faces = _faces_by_name(self.rendered[place])
        return {"piece": place, "track": piece.track, "faces": list(map(faces.get, wanted))}

    def cover(self) -> int | None:
        """Find the table's slides, if they open with a cover. Nothing else is shown before play starts."""
        for place, each in enumerate(self.rendered):
            component = each.component
            is_open = component.audience == "table" and not component.revealed
            if component.layout == "slides" and is_open and each.parts:
                first = brief_for(self._resolved, component).source.records("slides")[0]
                if first.get("cover") and "each" not in first:
                    return place
        return None

    def _described(self, rendered: Rendered) -> Json:
        component = rendered.component
        return {
            "id": component.id,
            "title": component.title,
            "version": component.version if component.versions > 1 else 0,
            "audience": component.audience,
            "who": self._resolved.audience_title(component.audience),
            "isForTable": _is_for_table(rendered),
            "isToSend": component.singly and component.audience != "facilitator",
            "kind": "deck" if component.is_deck else "slides" if _slides(rendered) else "sheet",
            "size": component.size,
            "leastPoints": rendered.fits[-1].least_points if rendered.fits[-1].scale < 1 else 0,
            "styles": [self._held(sheet.css) for sheet in rendered.stylesheets],
            "faces": list(self._faces(rendered)),
            "slide": self._exhibits_on_slides.get(component.id) if component.layout in EXHIBITS else None,
        }

    @cached_property
    def _exhibits_on_slides(self) -> dict[str, Json]:
        """Find each exhibit's first place among the table's slides, where it is set for a wide screen."""
        found: dict[str, Json] = {}
        for place, each in enumerate(self.rendered):
            if each.component.layout == "slides" and _is_for_table(each) and each.parts and each.layout.page:
                slides = cast(Slides, each.layout.page(brief_for(self._resolved, each.component))).slides
                # A game's own template may part its slides otherwise.
                for face, slide in enumerate(slides if len(slides) == len(each.parts) else ()):
                    if slide.exhibit:
                        found.setdefault(slide.exhibit.id, {"piece": place, "face": face})
        return found

    def _faces(self, rendered: Rendered) -> Iterator[Json]:
        """A card that is sent to one player takes its back with it, if no other card has that back."""
        for html in _slides(rendered) or ([rendered.body.html] if rendered.body else []):
            yield {"name": "", "html": self._held(html)}
        backs = Counter(card.back.html for card in rendered.cards if card.back and rendered.component.singly)
        for card in rendered.cards:
            back = {"back": self._held(card.back.html)} if card.back and backs[card.back.html] == 1 else {}
            yield {"name": card_name(card.item), "html": self._held(card.front.html), **back}

    def _held(self, text: str) -> int:
        return self.texts.setdefault(str(text), len(self.texts))


def _is_for_table(rendered: Rendered) -> bool:
    return rendered.component.audience == "table" and rendered.component.revealed != "to-one-player"


def _slides(rendered: Rendered) -> Sequence[str]:
    """Slides that link to each other cannot be taken apart, and are shown as one sheet."""
    return rendered.parts if rendered.component.is_slides else ()


def _faces_by_name(rendered: Rendered) -> dict[str, int]:
    """`show` counts a deck's cards as they are listed, with their copies, whatever order they print in."""
    faces = [face for face, card in enumerate(rendered.cards) for _ in range(card.copies)]
    if rendered.layout.order:
        faces.sort(key=lambda face: path_of(rendered.cards[face].item))
    return dict(zip(card_names([rendered.cards[face].item for face in faces]), faces, strict=True))
