"""From the chosen variants to every file of the site."""

from itertools import groupby

from tablepack.diagnostics import UsageError
from tablepack.game import MANIFEST
from tablepack.impose.printing import INKS, PAPER_NAMES, PAPERS, Printing
from tablepack.pack.calibration import calibration_files
from tablepack.pack.edition import Selection, typeset_editions
from tablepack.pack.manifest import build_files
from tablepack.pack.packs import Pack, make_packs
from tablepack.publish.site.listings import make_listing
from tablepack.publish.site.offers import make_offer
from tablepack.publish.site.pages import write_pages
from tablepack.publish.site.previews import draw_previews
from tablepack.publish.site.store import Link, Store
from tablepack.work.workshop import Workshop
from tablepack.workspace import Workspace

_SIDES = ("long-edge", "fronts")
"""Between them they suit every printer. Each one more would add half again to the site's size."""


def site_files(workspace: Workspace, selection: Selection, workshop: Workshop) -> dict[str, bytes]:
    """By their path under the site's top folder. The home page comes last."""
    if not selection:
        raise UsageError("No game has a variant that fits every `--only`.")
    variants = _packs_by_variant(workspace, selection, workshop)
    editions = [packs[0].edition for packs in variants]
    built = build_files([pack for packs in variants for pack in packs])
    store = Store()
    previews = draw_previews(editions, store, workshop)
    offers = [make_offer(packs, built, shown, store) for packs, shown in zip(variants, previews, strict=True)]
    games = []
    for _, group in groupby(zip(editions, offers, strict=True), lambda offered: offered[0].game.id):
        offered = list(group)
        renderer = offered[0][0].renderer
        with renderer.guard("the download site", "table", renderer.game.position((MANIFEST,))):
            games.append(make_listing(offered))
    games.sort(key=lambda game: -len(game.offers))
    write_pages(workspace, games, _calibration(workspace, store, workshop), store)
    return store.files


def _calibration(workspace: Workspace, store: Store, workshop: Workshop) -> dict[str, Link]:
    """By the paper's name, for the flip edge that the site's two-sided packs use."""
    sheets = calibration_files(workspace, workshop)
    names = {PAPER_NAMES[paper]: f"calibration-{paper}-{_SIDES[0]}.pdf" for paper in PAPERS}
    return {paper: store.add(name, sheets[name]) for paper, name in names.items()}


def _packs_by_variant(workspace: Workspace, selection: Selection, workshop: Workshop) -> list[list[Pack]]:
    variants: dict[tuple[object, ...], list[Pack]] = {}
    for ink in INKS:
        editions = typeset_editions(workspace, selection, ink, workshop)
        printings = [Printing(paper, sides, ink=ink) for sides in _SIDES for paper in PAPERS]
        for pack in make_packs(editions, printings, workshop):
            variants.setdefault((pack.edition.game.id, *pack.edition.variant.values()), []).append(pack)
    return list(variants.values())
