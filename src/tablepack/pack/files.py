"""Which PDF of a pack each piece goes in, and which of those PDFs one table needs on paper."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import product

from tablepack.impose.print_job import PrintJob
from tablepack.impose.printing import Printing
from tablepack.model.component import START_HERE, Component
from tablepack.pack.margins import labelled_job
from tablepack.pack.typeset_game import TypesetGame
from tablepack.resolve.game import ResolvedGame
from tablepack.typeset.pieces import Piece

_REFERENCE = "reference"
_HELD_BACK = {"in-play": "revealed-in-play/", "to-one-player": "for-one-player/"}


@dataclass(frozen=True)
class Slot:
    """What the pieces of one PDF have in common."""

    audience: str
    medium: str
    """`paper`, `card`, or `reference` for what is read on screen."""
    version: int | None = None
    """This is None if the PDF serves every version."""

    @property
    def name(self) -> str:
        return f"{self.audience}-{self.medium}{f'-{self.version}' if self.version else ''}.pdf"

    @property
    def is_reference(self) -> bool:
        return self.medium == _REFERENCE

    @property
    def stock(self) -> str:
        return "paper" if self.is_reference else self.medium

    def purpose(self, resolved: ResolvedGame) -> str:
        say = resolved.game.language.say
        use = {"paper": say("on paper"), "card": say("on card"), _REFERENCE: say("for reference")}[
            self.medium
        ]
        title = f"{resolved.audience_title(self.audience)}, {use}"
        return (
            say("%(title)s, version %(number)s", title=title, number=self.version) if self.version else title
        )


@dataclass(frozen=True)
class PlannedFile:
    slot: Slot
    job: PrintJob


def pdf_name(component: Component, *more: str) -> str:
    """Name a PDF that holds one component, or a part. One that is held back is in a folder that says so."""
    stem = "-".join([component.audience, component.name, *filter(None, more)])
    return f"{_HELD_BACK.get(component.revealed, '')}{stem}.pdf"


def slots(typeset: TypesetGame) -> list[Slot]:
    """Every PDF that a pack might have, in order. The facilitator's paper comes first."""
    versions = [None, *range(1, typeset.versions + 1)]
    return [
        Slot(*each)
        for each in product(typeset.resolved.game.audiences, ("paper", "card", _REFERENCE), versions)
    ]


def by_slot(typeset: TypesetGame, pieces: Sequence[Piece]) -> dict[Slot, list[Piece]]:
    """Sort the printed pieces into their PDFs. A piece that prints overleaf becomes part of its host."""
    found: dict[Slot, list[Piece]] = {slot: [] for slot in slots(typeset)}
    for piece in pieces:
        if not piece.component.screen:
            _add(piece, found[_slot_for(piece.component, typeset)])
    return {slot: own for slot, own in found.items() if own}


def plan_files(typeset: TypesetGame, printing: Printing, pieces: Sequence[Piece]) -> list[PlannedFile]:
    files, resolved = [], typeset.resolved
    for slot, own in by_slot(typeset, pieces).items():
        title = " · ".join([resolved.title, *resolved.labels.values(), slot.purpose(resolved)])
        files.append(PlannedFile(slot, labelled_job(title, resolved, printing, own)))
    return files


def for_one_table(files: Sequence[PlannedFile]) -> list[PlannedFile]:
    """Leave out the files of other versions. The version that takes most paper stands for them all."""
    choices = [
        [file for file in files if file.slot.version in (None, version)]
        for version in dict.fromkeys(file.slot.version for file in files if file.slot.version)
    ]
    return max(choices, key=_sheets, default=list(files))


def sheets_to_print(files: Sequence[PlannedFile]) -> int:
    return _sheets(for_one_table(files))


def _add(piece: Piece, earlier: list[Piece]) -> None:
    if piece.component.overleaf and earlier and _can_carry(earlier[-1].component, piece.component):
        earlier[-1] = replace(earlier[-1], pages=[*earlier[-1].pages, *piece.pages])
    else:
        earlier.append(piece)


def _can_carry(host: Component, guest: Component) -> bool:
    return (
        host.id != START_HERE and not host.is_deck and (host.size, host.copies) == (guest.size, guest.copies)
    )


def _sheets(files: Sequence[PlannedFile]) -> int:
    return sum(file.job.sheets for file in files if not file.slot.is_reference)


def _slot_for(component: Component, typeset: TypesetGame) -> Slot:
    has_choice = component.versions > 1 and typeset.versions > 1
    medium = _REFERENCE if component.reference else component.stock
    return Slot(component.audience, medium, component.version if has_choice else None)
