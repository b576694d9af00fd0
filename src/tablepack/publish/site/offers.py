"""One variant as the site offers it: its downloads, and what they hold."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from tablepack.diagnostics import ContentError
from tablepack.impose.printing import PAPER_NAMES
from tablepack.model.component import START_HERE, Component
from tablepack.pack.files import for_one_table, sheets_to_print
from tablepack.pack.kinds import printed, screen
from tablepack.pack.kinds.interface import PackFile
from tablepack.pack.packs import Pack, zipped
from tablepack.pack.preparation import preparation
from tablepack.publish.site.previews import Preview
from tablepack.publish.site.store import Link, Store
from tablepack.resolve.game import ResolvedGame


@dataclass(frozen=True)
class Download:
    zip: Link
    paper: str
    ink: str
    is_two_sided: bool
    sheets: int


@dataclass(frozen=True)
class PrintFile:
    name: str
    audience: str
    who: str
    stock: str
    sheets: int
    size: int
    contents: Sequence[str]
    is_reference: bool
    version: int | None


@dataclass(frozen=True)
class TaggedFile:
    """A document for the screen, and for screen readers."""

    pdf: Link
    component: Component
    title: str
    audience: str
    who: str
    card: str
    """Which card it is, if it holds just one."""


@dataclass(frozen=True)
class Stamps:
    """Those of one component, as Start here prints them."""

    title: str
    by_ink: Mapping[str, str]


@dataclass(frozen=True)
class Offer:
    page: str
    labels: Mapping[str, str]
    players: range | None
    minutes: int
    edition: str
    """That of the first download."""
    editions: Mapping[str, str]
    """As Start here prints it, by ink."""
    stamps: Sequence[Stamps]
    screen_page: str
    preparation: int
    """In minutes."""
    card_sheets: int
    bring: Sequence[str]
    downloads: Sequence[Download]
    files: Sequence[PrintFile]
    """Those of the first download."""
    tagged: Sequence[TaggedFile]
    singles: Sequence[TaggedFile]
    screen: Sequence[TaggedFile]
    screen_zip: Link | None
    """Holds the three kinds above."""
    previews: Sequence[Preview]


def make_offer(
    packs: Sequence[Pack],
    tagged: Sequence[PackFile],
    previews: Sequence[Preview],
    users: Mapping[bytes, int],
    store: Store,
) -> Offer:
    """`packs` are one variant's, the usual one first. `users` counts each tagged PDF's variants."""
    typeset = packs[0].typeset
    # A game with nothing on its backs needs no separate single-sided pack.
    distinct: dict[tuple[str, str, bool], Pack] = {}
    for pack in packs:
        distinct.setdefault((pack.printing.paper, pack.printing.ink, _is_two_sided(pack)), pack)
    downloads = [_download(pack, store) for pack in distinct.values()]
    copies = [_for_the_screen(file, typeset.resolved, store, users[file.content] > 1) for file in tagged]
    needed = for_one_table(packs[0].files)
    return Offer(
        page=f"{typeset.resolved.game.id}/{typeset.resolved.name}.html",
        labels=typeset.resolved.labels,
        players=typeset.resolved.players,
        # Only the total: the steps are written for the facilitator, and may give the game away.
        minutes=sum(step.minutes for step in typeset.resolved.run_sheet),
        edition=packs[0].codes.pack,
        editions={pack.printing.ink: pack.codes.pack for pack in packs},
        stamps=_stamps(packs),
        screen_page=f"{typeset.resolved.game.id}/screen/{typeset.resolved.name}.html",
        preparation=preparation(packs[0].files).minutes,
        card_sheets=sum(file.job.sheets for file in needed if file.slot.stock == "card"),
        bring=_to_bring(typeset.resolved),
        downloads=downloads,
        files=_print_files(packs[0]),
        tagged=[file for file in copies if not file.card],
        singles=[file for file in copies if file.card],
        screen=[_for_the_screen(file, typeset.resolved, store) for file in packs[0].written[screen]],
        screen_zip=_screen_zip(packs[0], tagged, store) if tagged else None,
        previews=previews,
    )


def _is_two_sided(pack: Pack) -> bool:
    return any(file.job.is_two_sided for file in pack.files if not file.slot.is_reference)


def _download(pack: Pack, store: Store) -> Download:
    path = f"{pack.folder}.zip"
    return Download(
        zip=store.add(path, pack.zip()),
        paper=PAPER_NAMES[pack.printing.paper],
        ink=pack.printing.ink,
        is_two_sided=_is_two_sided(pack),
        sheets=sheets_to_print(pack.files),
    )


def _print_files(pack: Pack) -> list[PrintFile]:
    return [
        PrintFile(
            name=file.slot.name,
            audience=file.slot.audience,
            who=pack.typeset.resolved.audience_title(file.slot.audience),
            stock=file.slot.stock,
            sheets=file.job.sheets,
            size=len(pdf.content),
            contents=[entry.piece.component.title for entry in file.job.entries],
            is_reference=file.slot.is_reference,
            version=file.slot.version,
        )
        for file, pdf in zip(pack.files, pack.written[printed], strict=True)
    ]


def _for_the_screen(
    file: PackFile, resolved: ResolvedGame, store: Store, is_shared: bool = True
) -> TaggedFile:
    component = file.component
    if file.card or is_shared:
        pdf = store.share(f"{resolved.game.id}/screen", file.name, file.content)
    else:
        pdf = store.add(f"{resolved.game.id}/screen-reader/{resolved.name}-{file.name}", file.content)
    title, who = component.title_in(resolved.game.language), resolved.audience_title(component.audience)
    return TaggedFile(pdf, component, title, component.audience, who, file.card)


def _screen_zip(pack: Pack, tagged: Sequence[PackFile], store: Store) -> Link:
    """One serves every printing. In each pack's own zip, these files would double the site."""
    filed = [replace(file, name=f"singles/{file.name}") if file.card else file for file in tagged]
    files = [replace(file, deflate=True) for file in (*pack.written[screen], *filed)]
    resolved = pack.typeset.resolved
    return store.add(f"{resolved.game.id}/screen/{resolved.name}-screen.zip", zipped(pack.name, files))


def _stamps(packs: Sequence[Pack]) -> list[Stamps]:
    by_ink = {pack.printing.ink: pack.codes.pieces for pack in packs}
    on_paper = (
        entry.piece.component
        for file in packs[0].files
        if not file.slot.is_reference
        for entry in file.job.entries
    )
    titles = {each.id: each.title for each in on_paper if each.id != START_HERE}
    return [Stamps(title, {ink: by_ink[ink][name] for ink in by_ink}) for name, title in titles.items()]


def _to_bring(resolved: ResolvedGame) -> list[str]:
    """The list is the facilitator's, so an entry that refers to a secret is left to Start here."""
    things = []
    for thing in resolved.public.applying(resolved.game.config.bring):
        with suppress(ContentError):
            things.append(resolved.public.text(thing.text))
    return things
