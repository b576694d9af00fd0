"""The codes on Start here and on the site, from which the holder of an old pack can tell what to reprint.

They are the same on any paper and for any `--sides`, unlike the stamp at the foot of each sheet.
No card carries one, so none is marked.
"""

from collections.abc import Mapping
from dataclasses import dataclass

from tablepack.cache.keys import digest
from tablepack.locale.language import Language
from tablepack.pack.files import by_slot
from tablepack.pack.margins import marking_of, sheet_label
from tablepack.pack.typeset_game import TypesetGame
from tablepack.resolve.game import ResolvedGame
from tablepack.typeset.pieces import Piece, PieceJobs

PACK_CODE_ANCHOR = "pack-code"


@dataclass(frozen=True)
class Codes:
    pack: str
    """This changes with any piece's code, and with anything that the game puts on Start here."""
    pieces: Mapping[str, str]
    """By component id, each code covers all its versions, and whatever prints overleaf of it."""

    def blanks(self, language: Language) -> dict[str, str]:
        """Give what is written on Start here after typesetting, by the id of the element that it fills.

        One typesetting thus serves both papers, and outlasts every edit that moves no page.
        """
        own = {piece_anchor(name): code for name, code in self.pieces.items()}
        return own | {
            "codes": language.say("Code"),
            PACK_CODE_ANCHOR: language.say("pack code %(code)s", code=self.pack),
        }


def piece_anchor(component_id: str) -> str:
    return f"code-{component_id}"


def codes_of(typeset: TypesetGame, start_here: PieceJobs) -> Codes:
    resolved = typeset.resolved
    printed = [piece for own in by_slot(typeset, typeset.pieces).values() for piece in own]
    looks: dict[str, list[object]] = {}
    for piece in [*printed, *(each for each in typeset.pieces if each.component.screen)]:
        looks.setdefault(piece.component.id, []).append(_look(piece, resolved))
    notes = [(each.hand_out, each.read_first) for each in resolved.components]
    words = resolved.intro, resolved.bring, resolved.run_sheet, resolved.players, notes
    pictures = sorted(address for job in start_here.jobs for address in job.pictures)
    return Codes(digest(looks, words, pictures)[:6], {name: digest(own)[:4] for name, own in looks.items()})


def _look(piece: Piece, resolved: ResolvedGame) -> object:
    """Gather everything that decides how a piece comes out of the printer."""
    component = piece.component
    faces = [*piece.pages, *(face for card in piece.cards for face in card)]
    setting = component.copies, component.sides, component.stock, component.gutter
    margins = sheet_label(resolved, [piece]), marking_of(resolved)
    return [face and face.facts["digest"] for face in faces], setting, margins
