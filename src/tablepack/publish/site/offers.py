"""One variant as the site offers it: its downloads, and what they hold."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import groupby

from tablepack.diagnostics import ContentError
from tablepack.model.component import START_HERE
from tablepack.pack.files import for_one_table
from tablepack.pack.kinds import play, screen
from tablepack.pack.kinds.interface import PackFile
from tablepack.pack.margins import marking_of
from tablepack.pack.packs import Pack
from tablepack.pack.preparation import preparation
from tablepack.publish.site.downloads import Download, PrintFile, make_downloads
from tablepack.publish.site.previews import Preview
from tablepack.publish.site.screen_files import TaggedFile, screen_zip, tagged_file
from tablepack.publish.site.store import Link, Store
from tablepack.resolve.game import ResolvedGame


@dataclass(frozen=True)
class PieceCodes:
    title: str
    by_ink: Mapping[str, str]


@dataclass(frozen=True)
class Offer:
    page: str
    screen_page: str
    labels: Mapping[str, str]
    marking: str
    players: range | None
    minutes: int
    """Play takes this long. It is 0 if the game has no run sheet."""
    first_preparation: int
    preparation: int
    """Someone who has run the game before needs this many minutes."""
    card_sheets: int
    bring: Sequence[str]
    pack_codes: Mapping[str, str]
    """Each ink has its own code."""
    piece_codes: Sequence[PieceCodes]
    downloads: Sequence[Download]
    """The usual one comes first."""
    tagged: Sequence[TaggedFile]
    singles: Sequence[TaggedFile]
    screen: Sequence[TaggedFile]
    screen_zip: Link | None
    """This holds the three kinds of file above."""
    play_page: Link | None
    previews: Sequence[Preview]

    @property
    def files(self) -> Sequence[PrintFile]:
        return self.downloads[0].files

    @property
    def printings(self) -> list[list[Download]]:
        """The downloads of each group differ only in their paper."""
        return [list(group) for _, group in groupby(self.downloads, lambda d: (d.ink, d.is_two_sided))]

    @property
    def has_backs(self) -> bool:
        return any(download.is_two_sided for download in self.downloads)

    @property
    def has_screen_page(self) -> bool:
        return bool(self.tagged or self.singles or self.screen)


def make_offer(
    packs: Sequence[Pack], copies: Sequence[PackFile], previews: Sequence[Preview], store: Store
) -> Offer:
    """`packs` are one variant's, the usual one first. `copies` are its tagged PDFs and single cards."""
    usual = packs[0]
    resolved, work = usual.typeset.resolved, preparation(usual.files)
    linked = [tagged_file(file, resolved, store) for file in copies]
    pages = (
        store.add(f"{resolved.game.id}/play/{resolved.name}/{each.name}", each.content)
        for each in usual.written[play]
    )
    return Offer(
        page=f"{resolved.game.id}/{resolved.name}.html",
        screen_page=f"{resolved.game.id}/screen/{resolved.name}.html",
        labels=resolved.labels,
        marking=marking_of(resolved),
        players=resolved.players,
        # The steps themselves are written for the facilitator, and may give the game away.
        minutes=sum(step.minutes for step in resolved.run_sheet),
        first_preparation=work.first_time_minutes,
        preparation=work.minutes,
        card_sheets=sum(file.job.sheets for file in for_one_table(usual.files) if file.slot.stock == "card"),
        bring=_to_bring(resolved),
        pack_codes={pack.printing.ink: pack.codes.pack for pack in packs},
        piece_codes=_piece_codes(packs),
        downloads=make_downloads(packs, store),
        tagged=[file for file in linked if not file.card],
        singles=[file for file in linked if file.card],
        screen=[tagged_file(file, resolved, store) for file in usual.written[screen]],
        screen_zip=screen_zip(usual, [*usual.written[screen], *copies], store) if copies else None,
        play_page=next(pages, None),
        previews=previews,
    )


def _piece_codes(packs: Sequence[Pack]) -> list[PieceCodes]:
    """List the codes that Start here prints: one for each component that goes on paper."""
    by_ink = {pack.printing.ink: pack.codes.pieces for pack in packs}
    entries = (entry for file in packs[0].files if not file.slot.is_reference for entry in file.job.entries)
    titles = {entry.piece.component.id: entry.piece.component.title for entry in entries}
    del titles[START_HERE]
    return [PieceCodes(title, {ink: by_ink[ink][name] for ink in by_ink}) for name, title in titles.items()]


def _to_bring(resolved: ResolvedGame) -> list[str]:
    """The list is the facilitator's, so an entry that refers to a secret is left to Start here."""
    things = []
    for thing in resolved.public.applying(resolved.game.config.bring):
        with suppress(ContentError):
            things.append(resolved.public.text(thing.text))
    return things
