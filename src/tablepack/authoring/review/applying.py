"""Writing a reviewer's wording into the sources: every row that can be used, all together or not at all."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from tablepack.authoring.journal import apply_changes
from tablepack.authoring.review.edits import Edit, edit_for
from tablepack.authoring.review.matching import Matcher
from tablepack.authoring.review.refusal import Refusal
from tablepack.authoring.review.returned import ReturnedRow, returned_rows
from tablepack.authoring.review.rows import Row, rows_of
from tablepack.authoring.review.saving.files import Files
from tablepack.authoring.review.texts import Texts, Words
from tablepack.authoring.review.trial import Trial, sources_of
from tablepack.authoring.trial_copy import trial_copy
from tablepack.cache.jobs import JobRunner
from tablepack.check.workspace import check_workspace
from tablepack.diagnostics import Diagnostic, Position, UsageError, tidy
from tablepack.model.game import Game
from tablepack.resolve.game import ResolvedGame
from tablepack.sources.game_files import lineage
from tablepack.sources.spreadsheets.grid import Cell
from tablepack.workspace import Workspace


@dataclass(frozen=True)
class Applied:
    rows: int
    needless: int
    """So many rows ask for what the game says already, or for a name that another row changes."""
    files: Sequence[str]
    of_rows: Sequence[Diagnostic]
    """Each error here is a row that was refused."""
    of_games: Sequence[Diagnostic]
    """`check` now says these of the game, its translations and its editions, and did not before."""
    comments: Sequence[tuple[Cell, Position | None]]


def apply_review(workspace: Workspace, game: Game, path: Path, runner: JobRunner) -> Applied:
    returned, texts = returned_rows(path, game), Texts(game)
    matcher, files, faults = Matcher(rows_of(texts), returned), Files(texts), list[Diagnostic]()
    wanted, needless = _wanted(returned, matcher, faults)
    edits, changed, of_games = _edits(wanted, texts, faults), list[str](), list[Diagnostic]()
    needless += sum(not each.sources for each in edits)
    if edits := [each for each in edits if each.sources]:
        with trial_copy(workspace) as copy:
            edits = (trial := Trial(texts, files, copy, runner)).passing(edits)
        faults += [*trial.refusals, *(warning for each in edits for warning in each.warnings)]
    if edits:
        known = {(each.code, each.message) for each in _checked(workspace, game)}
        changed = _write(workspace.root, files, sources_of(edits))
        of_games = [each for each in _checked(workspace, game) if (each.code, each.message) not in known]
        texts = Texts(check_workspace(workspace, [game.id])[0][0])
    comments = [
        (cell, _position(row.leading_words[0], sources_of(edits), texts) if row else None)
        for each in returned
        for row in [matcher.row_of(each)]
        for cell in each.comments
    ]
    return Applied(len(edits), needless, changed, tidy(faults), of_games, comments)


def _wanted(
    returned: Sequence[ReturnedRow], matcher: Matcher, faults: list[Diagnostic]
) -> tuple[dict[Row, Cell], int]:
    """Give the new words for each row, and the number of rows that ask for what the game says already."""
    asked: dict[Row | None, list[Cell]] = {}
    for each in returned:
        if cell := matcher.changed_cell(each):
            try:
                asked.setdefault(matcher.to_change(each, cell), []).append(cell)
            except Refusal as refusal:
                faults.append(refusal.at(cell.at))
    wanted = {}
    for row, cells in ((row, cells) for row, cells in asked.items() if row):
        if len({each.text for each in cells}) > 1:
            message = f"rows {', '.join(str(each.at.line) for each in cells)} give one text different words"
            faults += (Diagnostic("bad-row", message, each.at, "keep one of them") for each in cells)
        else:
            wanted[row] = cells[0]
    return wanted, len(asked.get(None, ()))


def _edits(wanted: Mapping[Row, Cell], texts: Texts, faults: list[Diagnostic]) -> list[Edit]:
    """A row that is refused at first is tried again, in case it uses a name that another row has changed."""
    edits: dict[Row, Edit] = {}
    for is_last in (False, True):
        renamed = texts.with_edits(sources_of(list(edits.values())))
        variants = [ResolvedGame(renamed, each) for each in renamed.variants() if is_last]
        for row in (each for each in wanted if each not in edits):
            try:
                edits[row] = edit_for(row, wanted[row], variants)
            except Refusal as refusal:
                faults += [refusal.at(wanted[row].at)] * is_last
    return [edits[row] for row in wanted if row in edits]


def _write(root: Path, files: Files, sources: Mapping[Words, str]) -> list[str]:
    changes = files.changed_by(sources)
    for name in changes:
        if files.before[name] != ((root / name).read_bytes() if (root / name).is_file() else None):
            raise UsageError(
                f"{name} was saved while the rows were being tried. Nothing was changed: run this again."
            )
    return apply_changes(root, changes)


def _checked(workspace: Workspace, game: Game) -> list[Diagnostic]:
    folders = workspace.game_folders().items()
    family = [name for name, folder in folders if game.folders[0] in lineage(workspace, folder).folders]
    return check_workspace(replace(workspace, language=None), family, translations=True)[1]


def _position(words: Words, sources: Mapping[Words, str], after: Texts) -> Position:
    """Find a text once the files are written, which may have moved it."""
    now = sources.get(words, words.source)
    same = [each for each in after.all if each.passage.path == words.passage.path and each.source in now]
    same.sort(key=lambda each: (each.place != words.place, not now.startswith(each.source)))
    return same[0].position if same else words.position
