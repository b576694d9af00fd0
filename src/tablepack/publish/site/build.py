"""A whole site: check each game in each of its languages, assemble and write."""

from collections.abc import Sequence

from tablepack.cache.jobs import JobRunner
from tablepack.cache.last_build import LastBuild, Outcome, hashes_of
from tablepack.diagnostics import ContentError, UsageError, has_errors, tidy
from tablepack.pack.output import Output
from tablepack.publish.folder import publish, refuse_leftovers
from tablepack.workspace import Workspace


def build_site(
    workspace: Workspace,
    output: Output,
    names: Sequence[str],
    only: Sequence[tuple[str, str]],
    runner: JobRunner,
) -> Outcome:
    """Write a site of the games named, listed or not. If none is named, it holds those that are listed."""
    last_build, request = LastBuild(workspace, output.hashes), ("site", names, only)
    if outcome := last_build.recall(request):
        refuse_leftovers(workspace, output, "site", outcome.hashes)
        return outcome
    runner.warm_up()
    # Imported here, as a site with nothing to do skips them.
    from tablepack.check.workspace import check_workspace
    from tablepack.prose.languages import finished_translations
    from tablepack.publish.site.assemble import site_files
    from tablepack.resolve.selection import select

    games, diagnostics = check_workspace(workspace, names)
    games = [game for game in games if names or game.config.listed]
    for more, faults in list(map(finished_translations, games)):
        games, diagnostics = games + more, tidy(diagnostics + faults)
    if has_errors(diagnostics):
        raise ContentError(*diagnostics)
    selection = select(games, only)
    if games and not selection:
        raise UsageError("No game has a variant that fits every `--only`.")
    files = publish(workspace, output, "site", site_files(workspace, selection, runner))
    outcome = Outcome(diagnostics, hashes_of(files), size=sum(map(len, files.values())))
    last_build.remember(request, outcome, games)
    return outcome
