"""A whole site: check each game in each of its languages, assemble and write."""

from collections.abc import Sequence
from dataclasses import replace

from tablepack.cache.jobs import JobRunner
from tablepack.cache.last_build import LastBuild, Outcome, hashes_of
from tablepack.diagnostics import ContentError, has_errors, tidy
from tablepack.pack.output import Output
from tablepack.workspace import Workspace


def build_site(
    workspace: Workspace,
    output: Output,
    names: Sequence[str],
    only: Sequence[tuple[str, str]],
    runner: JobRunner,
) -> Outcome:
    last_build, request = LastBuild(workspace, output.hashes), ("site", names, only)
    if outcome := last_build.recall(request):
        return outcome
    runner.warm_up()
    # Imported here, as a site with nothing to do skips them.
    from tablepack.check.workspace import check_workspace
    from tablepack.load.translation import languages_of
    from tablepack.publish.site.assemble import site_files
    from tablepack.resolve.selection import select

    games, diagnostics = check_workspace(workspace, names)
    offered = {game.id: languages_of(game)[1:] for game in games if game.config.listed}
    for code in sorted({code for codes in offered.values() for code in codes}):
        translated = [name for name in offered if code in offered[name]]
        more, faults = check_workspace(replace(workspace, language=code), translated)
        games, diagnostics = games + more, tidy(diagnostics + faults)
    if has_errors(diagnostics):
        raise ContentError(*diagnostics)
    selection = select(games, only)
    files = {f"site/{path}": content for path, content in site_files(workspace, selection, runner).items()}
    output.write("site", files)
    outcome = Outcome(diagnostics, hashes_of(files), size=sum(map(len, files.values())))
    last_build.remember(request, outcome, games)
    return outcome
