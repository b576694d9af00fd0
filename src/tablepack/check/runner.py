"""Reading a workspace's games and running every check on them."""

from collections.abc import Iterable, Iterator, Sequence

from tablepack.check import structure
from tablepack.check.references import broken_component_links, unresolved_references
from tablepack.check.typed_numbers import typed_numbers
from tablepack.check.waiving import waived
from tablepack.diagnostics import Diagnostic, Position, Severity, UsageError, has_errors, tidy
from tablepack.extension import Finding
from tablepack.game import Game
from tablepack.validate.files import YAML_ENDINGS
from tablepack.validate.loader import load_game
from tablepack.wording import suggest
from tablepack.workspace import Workspace, composed, is_litter


def check_workspace(workspace: Workspace, names: Sequence[str] = ()) -> tuple[list[Game], list[Diagnostic]]:
    """The named games, or all of them. A game with errors is reported and left out."""
    folders = workspace.game_folders()
    wanted = dict.fromkeys(map(game_id, names))
    for name in wanted:
        if name not in folders:
            raise UsageError(f"There is no game `{name}` in content/: {suggest(name, folders)}")
    games, diagnostics = [], [] if names else list(_strays(workspace))
    for name in wanted or folders:
        game, faults = load_game(workspace, name, folders[name])
        if game is not None:
            faults += check_game(game, workspace, is_clean=not has_errors(faults))
            faults = waived(game, faults, on_pages=False, is_complete=True)
            if not has_errors(faults):
                games.append(game)
        diagnostics += faults
    return games, tidy(diagnostics)


def game_id(typed: str) -> str:
    """Shell completion gives `content/name/`."""
    return composed(typed).rstrip("/").removeprefix("content/")


def check_game(game: Game, workspace: Workspace, is_clean: bool) -> list[Diagnostic]:
    diagnostics = [
        *_located(game, "duplicate-id", structure.duplicate_ids(game)),
        *_located(game, "unknown-variant", structure.unknown_variants(game)),
        *_located(game, "bad-component", structure.bad_components(game)),
        *_located(game, "bad-value", structure.bad_data_entries(game)),
        *_located(game, "missing-file", structure.missing_templates(game, workspace)),
        *_located(game, "bad-schema", structure.misspelt_audiences(game)),
        *broken_component_links(game),
        *typed_numbers(game),
        *_extension_checks(game),
    ]
    return [*diagnostics, *unresolved_references(game, rules_agree=is_clean and not has_errors(diagnostics))]


def _extension_checks(game: Game) -> Iterator[Diagnostic]:
    passed: set[str] = set()
    for check in game.extension.checks:
        for name in check.needs:
            if name not in game.tree and name not in game.unsound:
                message = f"this game's extension needs an entry `{name}` under `data`"
                yield Diagnostic(
                    "extension", message, game.position((name,)), "add it, or remove `extension`"
                )
        has_data = all(name in game.tree and name not in game.unsound for name in check.needs)
        if has_data and all(earlier.code in passed for earlier in check.after):
            found = list(_located(game, check.code, check.run(game), check.severity))
            yield from found
            if not has_errors(found):
                passed.add(check.code)


def _located(
    game: Game, code: str, findings: Iterable[Finding], severity: Severity = "error"
) -> Iterator[Diagnostic]:
    for finding in findings:
        yield Diagnostic(code, finding.message, game.position(finding.path), finding.hint, severity)


def _strays(workspace: Workspace) -> Iterator[Diagnostic]:
    if not workspace.game_folders():
        hint = "add a folder with a game.yaml, or start from `tablepack init DIR`"
        yield Diagnostic("missing-file", "there are no games in content/", Position("content"), hint)
    for path in sorted(workspace.content.iterdir()):
        if path.suffix in YAML_ENDINGS and not is_litter(path):
            position = Position(workspace.label(path))
            yield Diagnostic(
                "unread-file", "nothing reads this file", position, "move it into a game", "warning"
            )
