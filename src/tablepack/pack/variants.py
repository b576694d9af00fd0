"""Each variant's share of a build, which is kept for as long as nothing that it read has changed."""

from collections.abc import Mapping, Sequence
from functools import partial

from tablepack.cache.inputs import Inputs, of_other_games
from tablepack.cache.jobs import JobRunner
from tablepack.cache.last_build import LastBuild, Outcome, hashes_of
from tablepack.impose.printing import Printing
from tablepack.model.component import START_HERE
from tablepack.pack.manifest import manifest_entry
from tablepack.pack.owners import owner_of
from tablepack.pack.packs import Pack, write_packs
from tablepack.pack.plan import plan_packs
from tablepack.pack.typeset_game import typeset_variants
from tablepack.resolve.game import ResolvedGame


def make_variants(
    variants: Sequence[ResolvedGame], printings: Sequence[Printing], last_build: LastBuild, runner: JobRunner
) -> tuple[dict[ResolvedGame, Outcome], dict[str, Mapping[str, bytes]]]:
    """Give each variant's outcome, and by owner, the files of those that had to be made."""
    outcomes = {each: kept for each in variants if (kept := last_build.recall(_request(each, printings)))}
    changed = [each for each in variants if each not in outcomes]
    typeset_games = typeset_variants(last_build.workspace, changed, printings[0].ink, runner)
    packs = write_packs(plan_packs(typeset_games, printings, runner), runner)
    all_shares: dict[str, Mapping[str, bytes]] = {}
    for typeset in typeset_games:
        resolved, own = typeset.resolved, [pack for pack in packs if pack.typeset is typeset]
        all_shares |= (shares := _by_owner(resolved, own))
        files = {name: content for share in shares.values() for name, content in share.items()}
        warnings = [warning for piece in typeset.pieces for warning in piece.warnings]
        outcomes[resolved] = outcome = Outcome(warnings, hashes_of(files), list(map(manifest_entry, own)))
        unread = _unread_by(resolved, last_build.inputs or [])
        last_build.remember(_request(resolved, printings), outcome, [resolved.game], unread)
    return {each: outcomes[each] for each in variants}, all_shares


def _by_owner(resolved: ResolvedGame, packs: Sequence[Pack]) -> dict[str, dict[str, bytes]]:
    """A file that every printing has alike belongs to the variant, so that building any one renews it."""
    owner = partial(owner_of, "build", resolved.game.id, resolved.variant, resolved.name)
    shares: dict[str, dict[str, bytes]] = {owner(): {}}
    for pack in packs:
        own = shares[owner(pack.printing.name)] = {f"{pack.folder}.zip": pack.zip()}
        for file in pack.all_files:
            is_own = file.folder == pack.folder or file.component.id == START_HERE
            (own if is_own else shares[owner()])[file.path] = file.content
    return shares


def _request(resolved: ResolvedGame, printings: Sequence[Printing]) -> object:
    """Include what an unread story can still change: which values each axis has."""
    game = resolved.game
    return game.id, resolved.variant, printings, game.axes


def _unread_by(resolved: ResolvedGame, inputs: Inputs) -> set[str]:
    """Name the files of other games, and of the stories that nothing in this variant has looked at."""
    game = resolved.game
    unread = of_other_games(game, inputs)
    for folder in filter(None, (axis.folder for axis in game.config.axes.values())):
        shut = {(folder, stem) for stem in game.documents[folder].data} - resolved.opened
        read_anyway = {file for key, each in game.documents.items() if key != folder for file in each.texts}
        unread |= {game.position(path).file for path in shut} - read_anyway
    return unread
