"""From the chosen variants to every file of the site."""

from collections.abc import Sequence
from itertools import groupby

from tablepack.diagnostics import UsageError
from tablepack.impose.printing import INKS, PAPER_NAMES, PAPERS, Printing
from tablepack.jobs.runner import JobRunner
from tablepack.pack.calibration import calibration_files
from tablepack.pack.manifest import build_files
from tablepack.pack.packs import Pack, make_packs
from tablepack.pack.typeset_game import typeset_variants
from tablepack.publish.site.listings import make_listing
from tablepack.publish.site.offers import make_offer
from tablepack.publish.site.pages import write_pages
from tablepack.publish.site.previews import draw_previews
from tablepack.publish.site.store import Link, Store
from tablepack.resolve.game import ResolvedGame
from tablepack.workspace import Workspace

_SIDES = ("long-edge", "fronts")
"""Between them they suit every printer. Each one more would add half again to the site's size."""


def site_files(
    workspace: Workspace, selection: Sequence[ResolvedGame], runner: JobRunner
) -> dict[str, bytes]:
    """By their path under the site's top folder. The home page comes last."""
    if not selection:
        raise UsageError("No game has a variant that fits every `--only`.")
    variants = _packs_by_variant(workspace, selection, runner)
    typeset_games = [packs[0].typeset for packs in variants]
    built = build_files([pack for packs in variants for pack in packs], runner)
    store = Store()
    previews = draw_previews(typeset_games, store, runner)
    offers = [make_offer(packs, built, shown, store) for packs, shown in zip(variants, previews, strict=True)]
    by_game = groupby(zip(selection, offers, strict=True), lambda offered: offered[0].game.id)
    games = [make_listing(list(offered)) for _, offered in by_game]
    games.sort(key=lambda game: -len(game.offers))
    write_pages(workspace, games, _calibration(workspace, store, runner), store)
    return store.files


def _calibration(workspace: Workspace, store: Store, runner: JobRunner) -> dict[str, Link]:
    """By the paper's name, for the flip edge that the site's two-sided packs use."""
    sheets = calibration_files(workspace, runner)
    names = {PAPER_NAMES[paper]: f"calibration-{paper}-{_SIDES[0]}.pdf" for paper in PAPERS}
    return {paper: store.add(name, sheets[name]) for paper, name in names.items()}


def _packs_by_variant(
    workspace: Workspace, selection: Sequence[ResolvedGame], runner: JobRunner
) -> list[list[Pack]]:
    variants: dict[ResolvedGame, list[Pack]] = {}
    for ink in INKS:
        typeset_games = typeset_variants(workspace, selection, ink, runner)
        printings = [Printing(paper, sides, ink=ink) for sides in _SIDES for paper in PAPERS]
        for pack in make_packs(typeset_games, printings, runner):
            variants.setdefault(pack.typeset.resolved, []).append(pack)
    return list(variants.values())
