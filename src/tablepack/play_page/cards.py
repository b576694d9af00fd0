"""The table's card for each step that has one. It is all read in the table's view."""

from tablepack.layouts.briefs import brief_for
from tablepack.layouts.inject_cards import InjectCard
from tablepack.layouts.playing import Playing
from tablepack.play_page.pieces import Pieces
from tablepack.play_page.prose import Json, Prose, icon
from tablepack.resolve.game import ResolvedGame
from tablepack.resolve.view import path_of


def cards_by_step(
    resolved: ResolvedGame, playing: Playing, pieces: Pieces, prose: Prose, version: int
) -> dict[int, Json]:
    """A card of the kit's own also brings its words, so that a projector can set them larger."""
    found: dict[int, Json] = {}
    for place in pieces.in_version(version).values():
        rendered = pieces.rendered[place]
        component = rendered.component
        brief = brief_for(resolved, component)
        for face, item in enumerate(card.item for card in rendered.cards if component.audience == "table"):
            if path_of(item) and (step := playing.place_of(path_of(item))) is not None and step not in found:
                found[step] = {"piece": place, "face": face}
                words = rendered.layout.face and rendered.layout.face(brief, brief.fields(item))
                found[step] |= {"words": _words(words, prose)} if isinstance(words, InjectCard) else {}
    return found


def _words(card: InjectCard, prose: Prose) -> Json:
    return {
        "number": card.number,
        "title": prose.line(card.title),
        "time": prose.line(card.time),
        "icon": icon(card.icon),
        "route": [prose.lines(each) for each in card.route],
        "text": prose.block(card.text),
        "ask": prose.lines(card.ask),
        "offers": [
            {
                "letter": each.letter,
                "title": prose.line(each.title),
                "text": prose.line(each.text),
                "ifText": prose.line(each.condition),
            }
            for each in card.offers
        ],
    }
