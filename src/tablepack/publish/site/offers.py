"""One variant as the site offers it: its downloads, and what they hold."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from tablepack.impose.printing import PAPER_NAMES
from tablepack.jobs.cache import sha256
from tablepack.model.component import Component
from tablepack.pack.files import sheets_to_print
from tablepack.pack.manifest import pack_folder
from tablepack.pack.packs import Pack
from tablepack.pack.typeset_game import TypesetGame
from tablepack.publish.site.previews import Preview
from tablepack.publish.site.store import Link, Store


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
    """A document for screen readers."""

    pdf: Link
    component: Component
    audience: str
    who: str


@dataclass(frozen=True)
class Offer:
    page: str
    labels: Mapping[str, str]
    players: range | None
    minutes: int
    edition: str
    """Changes when any of the downloads does."""
    downloads: Sequence[Download]
    files: Sequence[PrintFile]
    """Those of the first download."""
    tagged: Sequence[TaggedFile]
    previews: Sequence[Preview]


def make_offer(
    packs: Sequence[Pack], built: Mapping[str, bytes], previews: Sequence[Preview], store: Store
) -> Offer:
    """`packs` are one variant's, the usual one first. `built` holds their zips."""
    typeset = packs[0].typeset
    # A game with nothing on its backs needs no separate single-sided pack.
    distinct: dict[tuple[str, str, bool], Pack] = {}
    for pack in packs:
        distinct.setdefault((pack.printing.paper, pack.printing.ink, _is_two_sided(pack)), pack)
    downloads = [_download(pack, built, store) for pack in distinct.values()]
    zips = b"".join(store.files[download.zip.path] for download in downloads)
    return Offer(
        page=f"{typeset.resolved.game.id}/{typeset.resolved.name}.html",
        labels=typeset.resolved.labels,
        players=typeset.resolved.players,
        # Only the total: the steps are written for the facilitator, and may give the game away.
        minutes=sum(step.minutes for step in typeset.resolved.run_sheet),
        edition=sha256(zips)[:7],
        downloads=downloads,
        files=_print_files(packs[0]),
        tagged=_tagged_files(typeset, store),
        previews=previews,
    )


def _is_two_sided(pack: Pack) -> bool:
    return any(file.job.is_two_sided for file in pack.files if not file.slot.is_reference)


def _download(pack: Pack, built: Mapping[str, bytes], store: Store) -> Download:
    path = f"{pack_folder(pack)}.zip"
    return Download(
        zip=store.add(path, built[path]),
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
            size=len(file.pdf),
            contents=[entry.piece.component.title for entry in file.job.entries],
            is_reference=file.slot.is_reference,
            version=file.slot.version,
        )
        for file in pack.files
    ]


def _tagged_files(typeset: TypesetGame, store: Store) -> list[TaggedFile]:
    tagged = []
    for piece in typeset.pieces:
        if (component := piece.component).accessible and not component.is_deck:
            audience = component.audience
            name = f"{audience}-{component.name}.pdf"
            pdf = store.share(f"{typeset.resolved.game.id}/screen-reader", name, piece.pages[0].pdf)
            tagged.append(TaggedFile(pdf, component, audience, typeset.resolved.audience_title(audience)))
    return tagged
