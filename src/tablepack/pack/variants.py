"""Each variant's share of a build, which is kept for as long as nothing that it read has changed."""

from collections.abc import Sequence

from tablepack.cache.inputs import Inputs, of_other_games
from tablepack.cache.jobs import JobRunner
from tablepack.cache.last_build import LastBuild, Outcome, hashes_of
from tablepack.impose.printing import Printing
from tablepack.pack.manifest import manifest_entry
from tablepack.pack.packs import write_packs
from tablepack.pack.plan import plan_packs
from tablepack.pack.typeset_game import typeset_variants
from tablepack.resolve.game import ResolvedGame


def make_variants(
    variants: Sequence[ResolvedGame], printings: Sequence[Printing], last_build: LastBuild, runner: JobRunner
) -> tuple[dict[ResolvedGame, Outcome], dict[str, bytes]]:
    """Give each variant's outcome, and the files of those that had to be made."""
    outcomes = {each: kept for each in variants if (kept := last_build.recall(_request(each, printings)))}
    changed = [each for each in variants if each not in outcomes]
    typeset_games = typeset_variants(last_build.workspace, changed, printings[0].ink, runner)
    packs = write_packs(plan_packs(typeset_games, printings, runner), runner)
    all_files: dict[str, bytes] = {}
    for typeset in typeset_games:
        resolved, own = typeset.resolved, [pack for pack in packs if pack.typeset is typeset]
        files = {file.path: file.content for pack in own for file in pack.all_files}
        files |= {f"{pack.folder}.zip": pack.zip() for pack in own}
        all_files |= files
        warnings = [warning for piece in typeset.pieces for warning in piece.warnings]
        outcomes[resolved] = outcome = Outcome(warnings, hashes_of(files), list(map(manifest_entry, own)))
        unread = _unread_by(resolved, last_build.inputs or [])
        last_build.remember(_request(resolved, printings), outcome, [resolved.game], unread)
    return {each: outcomes[each] for each in variants}, all_files


def _request(resolved: ResolvedGame, printings: Sequence[Printing]) -> object:
    """Include what an unread story can still change: which are drafts, and which texts are translated."""
    game = resolved.game
    return game.id, resolved.variant, printings, game.axes, game.language.messages


def _unread_by(resolved: ResolvedGame, inputs: Inputs) -> set[str]:
    """Name the files of other games, and of the stories that nothing in this variant has looked at."""
    game = resolved.game
    unread = of_other_games(game, inputs)
    for folder in filter(None, (axis.folder for axis in game.config.axes.values())):
        shut = {(folder, stem) for stem in game.documents[folder].data} - resolved.opened
        read_anyway = {file for key, each in game.documents.items() if key != folder for file in each.texts}
        unread |= {game.position(path).file for path in shut} - read_anyway
    return unread
