"""A whole build: check, make the packs of each variant that has changed, and write."""

from collections.abc import Sequence
from dataclasses import dataclass

from tablepack.diagnostics import ContentError, has_errors, tidy
from tablepack.impose.printing import PAPERS, Printing
from tablepack.jobs.runner import JobRunner
from tablepack.pack.last_build import LastBuild, Outcome, hashes_of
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
    last_build = LastBuild(workspace, output)
    if outcome := last_build.recall(request):
        return outcome
    runner.warm_up()
    # Imported here: a build with nothing to do skips them, and any other loads them beside WeasyPrint.
    import filelock  # noqa: F401 - writing the output needs it

    from tablepack.check.waiving import waived
    from tablepack.check.workspace import check_workspace
    from tablepack.pack.manifest import manifest_file
    from tablepack.pack.variants import make_variants
    from tablepack.resolve.selection import select

    games, diagnostics = check_workspace(workspace, request.games)
    if has_errors(diagnostics):
        return Outcome(diagnostics)
    try:
        outcomes, files = make_variants(select(games, request.only), request.printings, last_build, runner)
    except ContentError as error:
        return Outcome(tidy([*diagnostics, *error.diagnostics]))
    for game in games:
        warnings = [w for variant, each in outcomes.items() if variant.game is game for w in each.diagnostics]
        is_complete = not request.only and request.printings[0].ink == Printing.ink
        diagnostics = tidy([*diagnostics, *waived(game, warnings, on_pages=True, is_complete=is_complete)])
    packs = [pack for each in outcomes.values() for pack in each.packs]
    files |= (manifest := manifest_file(packs))
    hashes = {name: hashed for each in outcomes.values() for name, hashed in each.hashes.items()}
    # A partial build leaves the other packs alone; a whole one clears out those that no longer exist.
    rebuilt = [f"{game.id}/" for game in games] if request.games else [""]
    if request.is_partial or workspace.language:
        rebuilt = [pack["zip"].removesuffix(".zip") + "/" for pack in packs]
    output.write("build", files, outdates=lambda name: name.startswith(tuple(rebuilt)) and name not in hashes)
    last_build.remember(request, outcome := Outcome(diagnostics, hashes | hashes_of(manifest), packs), games)
    return outcome
