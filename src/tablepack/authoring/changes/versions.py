"""Both sides of a comparison, with every pack planned and none imposed."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from tablepack.authoring.changes.pack_names import PackId
from tablepack.authoring.changes.sheets import PackSheets, sheets_in
from tablepack.cache.jobs import JobRunner
from tablepack.check.workspace import check_workspace, game_id
from tablepack.diagnostics import ContentError, Diagnostic, Faults, Position, has_errors
from tablepack.impose.printing import PAPER_NAMES, Printing
from tablepack.load.game import load_game
from tablepack.model.game import Game
from tablepack.pack.plan import plan_packs
from tablepack.pack.typeset_game import typeset_variants
from tablepack.resolve.game import ResolvedGame
from tablepack.resolve.selection import select
from tablepack.workspace import Workspace


@dataclass
class Version:
    """One game on one side. It has no packs if it has faults."""

    game: Game | None
    faults: Sequence[Diagnostic] = ()
    packs: dict[PackId, PackSheets] = field(default_factory=dict)


def read_versions(
    earlier: Workspace,
    working: Workspace,
    names: Sequence[str],
    only: Sequence[tuple[str, str]],
    papers: Sequence[str],
    runner: JobRunner,
) -> dict[str, tuple[Version | None, Version | None]]:
    """Each game before and after. Faults in the working tree are raised; the revision's are kept."""
    wanted, present = [game_id(name) for name in names], earlier.game_folders()
    deleted = present.keys() - working.game_folders().keys()
    kept = [name for name in wanted if name not in deleted]
    games, diagnostics = check_workspace(working, kept) if kept or not wanted else ([], [])
    if has_errors(diagnostics):
        raise ContentError(*(each for each in diagnostics if each.severity == "error"))
    after = {game.id: Version(game) for game in games}
    before = {name: _read_earlier(earlier, name) for name in wanted or present if name in present}
    selection = select([v.game for v in (*after.values(), *before.values()) if v.game and not v.faults], only)
    faults = Faults()
    for version in after.values():
        with faults.gathering():
            version.packs = _packs(working, version.game, selection, papers, runner)
    faults.raise_any()
    for name, version in before.items():
        try:
            version.packs = _packs(earlier, version.game, selection, papers, runner) if name in after else {}
        except Exception as error:
            version.faults = _as_faults(error, name)
    return {name: (before.get(name), after.get(name)) for name in after | before}


def _read_earlier(workspace: Workspace, name: str) -> Version:
    try:
        games, diagnostics = check_workspace(workspace, [name])
        # Rules that fail a check can still be compared.
        game = games[0] if games else load_game(workspace, name, workspace.game_folders()[name])[0]
    except Exception as error:
        return Version(None, _as_faults(error, name))
    return Version(game, [each for each in diagnostics if each.severity == "error"])


def _as_faults(error: Exception, name: str) -> Sequence[Diagnostic]:
    """Old content meets today's extension, which may fail on it in any way."""
    if isinstance(error, ContentError):
        return error.diagnostics
    return [Diagnostic("extension", f"it stops with {error!r}", Position(f"content/{name}/game.yaml"), "")]


def _packs(
    workspace: Workspace,
    game: Game | None,
    selection: Sequence[ResolvedGame],
    papers: Sequence[str],
    runner: JobRunner,
) -> dict[PackId, PackSheets]:
    printings = [Printing(paper) for paper in papers]
    own = [each for each in selection if each.game is game]
    typeset_games = typeset_variants(workspace, own, Printing.ink, runner)
    packs = {}
    for plan in plan_packs(typeset_games, printings, runner):
        axes = [(axis, str(value)) for axis, value in plan.typeset.resolved.variant.items()]
        packs[*axes, ("", PAPER_NAMES[plan.printing.paper])] = sheets_in(plan)
    return packs
