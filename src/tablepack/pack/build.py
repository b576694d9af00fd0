"""A whole build: check, typeset, impose and write."""

from collections.abc import Sequence
from dataclasses import dataclass

from tablepack.diagnostics import ContentError, has_errors, tidy
from tablepack.impose.printing import PAPERS, Printing
from tablepack.jobs.runner import JobRunner
from tablepack.pack.last_build import LastBuild, Outcome
from tablepack.pack.output import Output
from tablepack.workspace import Workspace


@dataclass(frozen=True)
class Request:
    games: Sequence[str]
    only: Sequence[tuple[str, str]]
    printings: Sequence[Printing]

    @property
    def is_partial(self) -> bool:
        """Whether it leaves out some of the usual packs of the games that it names."""
        return bool(self.only) or [each.name for each in self.printings] != list(PAPERS)


def build_packs(workspace: Workspace, output: Output, request: Request, runner: JobRunner) -> Outcome:
    last_build = LastBuild(workspace, output, request)
    if outcome := last_build.recall():
        return outcome
    runner.warm_up()
    # Imported here: a build with nothing to do skips them, and any other loads them beside WeasyPrint.
    import filelock  # noqa: F401 - writing the output needs it

    from tablepack.check.waiving import waived
    from tablepack.check.workspace import check_workspace
    from tablepack.pack.manifest import build_files, pack_folder
    from tablepack.pack.packs import make_packs
    from tablepack.pack.typeset_game import typeset_variants
    from tablepack.resolve.selection import select

    games, diagnostics = check_workspace(workspace, request.games)
    if has_errors(diagnostics):
        return Outcome(diagnostics)
    try:
        typeset_games = typeset_variants(
            workspace, select(games, request.only), request.printings[0].ink, runner
        )
        packs = make_packs(typeset_games, request.printings, runner)
        files = build_files(packs, runner)
    except ContentError as error:
        return Outcome(tidy([*diagnostics, *error.diagnostics]))
    for game in games:
        own = [
            piece for typeset in typeset_games if typeset.resolved.game is game for piece in typeset.pieces
        ]
        warnings = [warning for piece in own for warning in piece.warnings]
        is_complete = not request.only and request.printings[0].ink == Printing.ink
        diagnostics = tidy([*diagnostics, *waived(game, warnings, on_pages=True, is_complete=is_complete)])
    # A partial build leaves the other packs alone; a whole one clears out those that no longer exist.
    rebuilt = [f"{game.id}/" for game in games] if request.games else [""]
    if request.is_partial or workspace.language:
        rebuilt = [f"{pack_folder(pack)}/" for pack in packs]
    output.write("build", files, outdates=lambda name: name.startswith(tuple(rebuilt)))
    last_build.remember(outcome := Outcome(diagnostics, len(packs)), games, files)
    return outcome
