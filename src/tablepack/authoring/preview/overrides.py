"""How to change what a game inherits: which file of the workspace to write, and what to put in it."""

from dataclasses import dataclass
from pathlib import Path

from tablepack.authoring.preview.override_lines import insertion, least_change
from tablepack.authoring.preview.tracing.sources import Source
from tablepack.diagnostics import Position
from tablepack.model.game import Game
from tablepack.prose.passages import prose_of
from tablepack.prose.wording_file import wording_path
from tablepack.sources.game_files import WORDING_FILE, YAML_ENDINGS
from tablepack.sources.text import read_text
from tablepack.workspace import BUNDLED, file_inside


@dataclass(frozen=True)
class Override:
    owner: str
    """This says whose the inherited file is."""
    position: Position
    """The lines go here, in a file that may not exist yet."""
    lines: str = ""
    command: str = ""
    """This makes the file as a whole copy. It is empty if the file exists."""


def override_for(source: Source, game: Game) -> Override | None:
    """Give None for what is the game's own, and for a source that is no one text or value."""
    workspace, position, written = game.workspace, source.position, game.original or game
    if position is None or (typed_in := workspace.path_of(position.file)) is None:
        return None
    if position.file.startswith("templates/"):
        if typed_in != BUNDLED / position.file or workspace.root == BUNDLED:
            return None
        place, lines = _rewording(source, written) or (Position(position.file), "")
        return Override("tablepack", place, lines, f"tablepack copy {position.file}")
    if not (age := game.age_of(position)) or not (source.path or source.phrase):
        return None
    parent = game.folders[age]
    owner = parent.name if parent.parent == workspace.content else f"the bundled {parent.name}"
    file, text = _own_file(game, name := typed_in.relative_to(parent))
    if name.suffix == ".po":
        entry = "\n" * bool(text) + _entry(read_text(typed_in, position.file), position.line)
        return Override(owner, Position(file, text.count("\n") + 1), entry)
    is_wording = typed_in == wording_path(game, age)
    command = "" if text or is_wording else f"tablepack copy {file}"
    is_yaml = name.suffix in YAML_ENDINGS and not is_wording
    change, is_exact = least_change(written, source.path) if is_yaml else (None, False)
    # A key of one's own outlasts a change to the parent's words, so a rewording is the second choice.
    found = (None if is_exact else _rewording(source, written)) or (change and insertion(change, text, file))
    return Override(owner, *(found or (Position(file), "")), command)


def _rewording(source: Source, game: Game) -> tuple[Position, str] | None:
    """Write an entry of wording.yaml, if the source is a text that one can name."""
    phrase = source.phrase and (
        game.language.reworded(source.phrase.text, source.phrase.context),
        source.phrase.context,
    )
    if not (source.path or phrase):
        return None
    for each in (passages := prose_of(game)):
        is_text = source.path and (each.path, each.paragraph) == (source.path, source.paragraph)
        if is_text or (not each.path and (each.text, each.context) == phrase):
            is_repeated = each.place and [other.text for other in passages].count(each.text) > 1
            entry = {"was": each.text, "now": each.text} | ({"at": each.place} if is_repeated else {})
            file, text = _own_file(game, Path(WORDING_FILE))
            return insertion([entry], text, file)
    return None


def _own_file(game: Game, name: Path) -> tuple[str, str]:
    """Give the name of the game's own file that merges over this one, and its text if it has any."""
    twins = [name.with_suffix(each) for each in YAML_ENDINGS if name.suffix in YAML_ENDINGS]
    own = next(filter(None, (file_inside(game.folders[0], each.as_posix()) for each in (name, *twins))), None)
    file = game.workspace.label(own or game.folders[0] / name)
    return file, "" if own is None else read_text(own, file) if twins or name.suffix == ".po" else "\n"


def _entry(catalogue: str, line: int) -> str:
    """Quote the PO entry that is on this line, less its comments."""
    lines = catalogue.split("\n")
    above = "\n".join(lines[:line]).rpartition("\n\n")[2]
    below = "\n".join(["", *lines[line:]]).partition("\n\n")[0]
    return "".join(f"{each}\n" for each in (above + below).split("\n") if each and not each.startswith("#"))
