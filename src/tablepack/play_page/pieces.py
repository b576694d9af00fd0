"""The game's components as they print, for the page to show and to search."""

from collections.abc import Sequence

from tablepack.layouts.briefs import brief_for
from tablepack.play.steps import Piece
from tablepack.play_page.prose import Json
from tablepack.render.rendered import Rendered
from tablepack.render.renderer import card_name
from tablepack.resolve.game import ResolvedGame
from tablepack.resolve.playing.targets import card_names


class Pieces:
    """Each stylesheet and each face is held once, and is known by its place in `texts`."""

    def __init__(self, resolved: ResolvedGame, rendered: Sequence[Rendered]) -> None:
        self._resolved = resolved
        # A form is filled in, and the page has a report of its own.
        self.rendered = [each for each in rendered if each.component.is_slides or not each.component.screen]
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
        rendered = self.rendered[place]
        items = [item for item, _ in self._resolved.cards(rendered.component)] if rendered.cards else []
        printed = {id(card.item): face for face, card in enumerate(rendered.cards)}
        faces = {name: printed.get(id(item)) for name, item in zip(card_names(items), items, strict=True)}
        wanted = names or [piece.card] * bool(piece.card)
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
        is_open = component.audience == "table" and component.revealed != "to-one-player"
        return {
            "id": component.id,
            "title": component.title,
            "version": component.version if component.versions > 1 else 0,
            "audience": component.audience,
            "who": self._resolved.audience_title(component.audience),
            "isForTable": is_open,
            "isToSend": component.singly and component.audience != "facilitator",
            "kind": "deck" if component.is_deck else "slides" if component.is_slides else "sheet",
            "size": component.size,
            "leastPoints": rendered.fits[-1].least_points if rendered.fits[-1].scale < 1 else 0,
            "styles": [self._held(sheet.css) for sheet in rendered.stylesheets],
            "faces": self._faces(rendered),
        }

    def _faces(self, rendered: Rendered) -> list[Json]:
        if rendered.body:
            parts = (
                rendered.parts if rendered.parts and rendered.component.is_slides else [rendered.body.html]
            )
            return [{"name": "", "html": self._held(part)} for part in parts]
        backs = [card.back.html if card.back else "" for card in rendered.cards]
        return [
            {"name": card_name(card.item), "html": self._held(card.front.html)}
            | (
                {"back": self._held(back)}
                if back and rendered.component.singly and backs.count(back) == 1
                else {}
            )
            for card, back in zip(rendered.cards, backs, strict=True)
        ]

    def _held(self, text: str) -> int:
        return self.texts.setdefault(str(text), len(self.texts))
