"""From the chosen variants to every file of the site."""

from collections.abc import Sequence
from itertools import groupby

from tablepack.cache.jobs import JobRunner
from tablepack.impose.printing import INKS, PAPER_NAMES, PAPERS, Printing
from tablepack.pack.calibration import calibration_files
from tablepack.pack.kinds import KINDS, singles, tagged
from tablepack.pack.packs import Pack, write_packs
from tablepack.pack.plan import plan_packs
from tablepack.pack.typeset_game import typeset_variants
from tablepack.publish.site.covers import draw_covers
from tablepack.publish.site.listings import make_listing
from tablepack.publish.site.offers import make_offer
from tablepack.publish.site.pages import write_pages
from tablepack.publish.site.previews import draw_previews
from tablepack.publish.site.shelves import Shelf, shelve
from tablepack.publish.site.store import Link, Store
from tablepack.resolve.game import ResolvedGame
from tablepack.workspace import Workspace

_SIDES = ("long-edge", "fronts")
"""Between them these suit every printer, and each one more would add two fifths to the site."""
_MOST_WITH_EVERY_PRINTING = 32
"""A site of more variants leaves out the two-sided ink saver, to spare a tenth of its time."""
_ONCE_A_VARIANT = (tagged, singles)
_IN_EVERY_ZIP = [kind for kind in KINDS if kind not in _ONCE_A_VARIANT]


def site_files(
    workspace: Workspace, selection: Sequence[ResolvedGame], runner: JobRunner
) -> dict[str, bytes]:
    """Make every file, and return each by its path under the site's top folder. The home page comes last."""
    variants = _packs_by_variant(workspace, selection, runner)
    typeset_games = [packs[0].typeset for packs in variants]
    store = Store()
    previews = draw_previews(typeset_games, store, runner)
    copies = [each.all_files for each in write_packs([own[0] for own in variants], runner, _ONCE_A_VARIANT)]
    offers = [make_offer(*each, store) for each in zip(variants, copies, previews, strict=True)]
    by_game = groupby(zip(selection, offers, strict=True), lambda offered: id(offered[0].game))
    covers = draw_covers(typeset_games, store)
    games = [make_listing(list(offered), covers) for _, offered in by_game]
    games.sort(key=lambda game: -len(game.offers))
    shelves = shelve(games)
    for shelf in reversed(shelves):
        write_pages(workspace, shelf, shelves, _calibration(workspace, shelf, store, runner), store)
    return store.files


def _calibration(workspace: Workspace, shelf: Shelf, store: Store, runner: JobRunner) -> dict[str, Link]:
    """Link each paper's name to its sheet, for the flip edge that the site's two-sided packs use."""
    sheets = calibration_files(workspace, runner, for_site=True, language=shelf.language)
    names = {PAPER_NAMES[paper]: f"calibration-{paper}-{Printing.sides}" for paper in PAPERS}
    return {
        paper: store.add(f"{name}{shelf.suffix}.pdf", sheets[f"{name}.pdf"]) for paper, name in names.items()
    }


def _packs_by_variant(
    workspace: Workspace, selection: Sequence[ResolvedGame], runner: JobRunner
) -> list[list[Pack]]:
    variants: dict[ResolvedGame, list[Pack]] = {}
    for ink in INKS:
        typeset_games = typeset_variants(workspace, selection, ink, runner)
        offered = ("fronts",) if ink == "saver" and len(selection) > _MOST_WITH_EVERY_PRINTING else _SIDES
        printings = [Printing(paper, sides, ink=ink) for sides in offered for paper in PAPERS]
        for pack in write_packs(plan_packs(typeset_games, printings, runner), runner, _IN_EVERY_ZIP):
            variants.setdefault(pack.typeset.resolved, []).append(pack)
    return list(variants.values())
