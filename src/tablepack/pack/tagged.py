"""Tagged copies of what is printed: for screen readers, and to send or show on a call."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from tablepack.impose.screen_job import ScreenJob
from tablepack.jobs.runner import JobRunner
from tablepack.pack.packs import Pack
from tablepack.pack.pdfs import sheet_label
from tablepack.pack.screen import ScreenFile, Wanted, file_name, written
from tablepack.resolve.game import ResolvedGame
from tablepack.typeset.pieces import Piece
from tablepack.typeset.request import TypesetPage
from tablepack.wording import one_line, slug


def tagged_files(packs: Sequence[Pack], runner: JobRunner) -> list[list[ScreenFile]]:
    """For each pack: Start here, each `accessible` component, and each card that can be sent singly."""
    return written([list(_wanted(pack)) for pack in packs], runner)


def _wanted(pack: Pack) -> Iterator[Wanted]:
    resolved = pack.typeset.resolved
    for piece in (pack.start_here, *pack.typeset.pieces):
        component, title = piece.component, sheet_label(resolved, [piece])
        if component.accessible and not component.screen:
            # Start here differs with the printing, and the rest do not.
            name = file_name(component, pack.printing.name * (piece is pack.start_here))
            faces = {_place(face): face for card in piece.cards for face in card if face}
            pages = piece.pages or list(faces.values())
            yield name, component, ScreenJob.of(title, pages, component.is_deck), ""
        for card, pages in _singles(piece, resolved) if component.singly else ():
            job = ScreenJob.of(f"{resolved.title} · {component.title} · {card}", pages, are_cards=True)
            yield file_name(component, slug(card)), component, job, card


def _singles(deck: Piece, resolved: ResolvedGame) -> Iterator[tuple[str, list[TypesetPage]]]:
    """Each distinct card's number and name, with its front, and its back if that is its own."""
    items = [item for item, copies in resolved.cards(deck.component) for _ in range(copies)]
    distinct = {
        (_place(front), back and _place(back)): (item, front, back)
        for item, (front, back) in zip(items, deck.cards, strict=True)
    }
    backs = Counter(back for _, back in distinct)
    for number, (item, front, back) in enumerate(distinct.values(), 1):
        pages = [front, back] if back and backs[_place(back)] == 1 else [front]
        yield f"{number:0{len(str(len(distinct)))}} {_name(item)}".strip(), pages


def _name(item: object) -> str:
    if not isinstance(item, Mapping):
        return ""
    return next((one_line(str(item[key]))[:40] for key in ("title", "name", "id") if key in list(item)), "")


def _place(page: TypesetPage) -> tuple[str, int]:
    return page.key, page.index
