"""A whole build: check, make the packs of each variant that has changed, and write."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from tablepack.cache.inputs import of_other_games
from tablepack.cache.jobs import JobRunner
from tablepack.cache.last_build import LastBuild, Outcome, hashes_of
from tablepack.diagnostics import ContentError, has_errors, tidy
from tablepack.impose.printing import Printing
from tablepack.pack.output import Output
from tablepack.pack.owners import has_outlived, owner_of
from tablepack.workspace import Workspace


@dataclass(frozen=True)
class Request:
    games: Sequence[str]
    only: Sequence[tuple[str, str]]
    printings: Sequence[Printing]


def build_packs(workspace: Workspace, output: Output, request: Request, runner: JobRunner) -> Outcome:
    last_build = LastBuild(workspace, output.hashes)
    if outcome := last_build.recall(request):
        return outcome
    runner.warm_up()
    # Imported here: a build with nothing to do skips them, and any other loads them beside WeasyPrint.
    import tablepack.pack.placing  # noqa: F401 - writing the output needs it
    from tablepack.check.waiving import waived
    from tablepack.check.workspace import check_workspace, game_id
    from tablepack.pack.manifest import manifest_file
    from tablepack.pack.variants import make_variants
    from tablepack.resolve.selection import select

    names = dict.fromkeys(map(game_id, request.games)) or workspace.game_folders()
    # `--only` is checked against the axes of all the games, so it needs them all read.
    shares = {
        name: kept for name in names if not request.only and (kept := last_build.recall((request, name)))
    }
    games, diagnostics = check_workspace(workspace, request.games, skip=shares)
    if has_errors(diagnostics):
        return Outcome(diagnostics)
    try:
        outcomes, files = make_variants(select(games, request.only), request.printings, last_build, runner)
    except ContentError as error:
        return Outcome(tidy([*diagnostics, *error.diagnostics]))
    for game in games:
        own = Outcome.joining([each for variant, each in outcomes.items() if variant.game is game])
        is_complete = not request.only and request.printings[0].ink == Printing.ink
        warnings = waived(game, own.diagnostics, on_pages=True, is_complete=is_complete)
        shares[game.id] = share = replace(own, diagnostics=warnings)
        if not diagnostics:  # a game that is skipped could not repeat what its checks found
            last_build.remember(
                (request, game.id), share, [game], of_other_games(game, last_build.inputs or [])
            )
    whole = Outcome.joining([shares[name] for name in names if name in shares])
    manifest = manifest_file(whole.packs)
    output.write_shares(files | {"manifest": manifest}, _is_gone(request, whole))
    outcome = Outcome(
        tidy([*diagnostics, *whole.diagnostics]), {**whole.hashes, **hashes_of(manifest)}, whole.packs
    )
    last_build.remember(request, outcome, games)
    return outcome


def _is_gone(request: Request, whole: Outcome) -> Callable[[str], bool]:
    """A build of every variant of a game knows which no longer exist, and one of every game, which games."""
    asked = [f"build/{pack['game']}/" for pack in whole.packs] if request.games else ["build/"]
    current = [owner_of("build", pack["game"], pack["variant"]) for pack in whole.packs]
    return partial(has_outlived, within=[] if request.only else asked, current=current)
