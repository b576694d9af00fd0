"""A game's wording.yaml, which gives other words for its texts, and knows each by the words that it had."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, replace
from difflib import get_close_matches
from pathlib import Path

from tablepack.diagnostics import ContentError, Diagnostic, Position, has_errors
from tablepack.load.game import load_game
from tablepack.locale.own_words import message_key
from tablepack.model.document import Change
from tablepack.model.game import Game
from tablepack.model.shape import Shape
from tablepack.prose.catalogues import keys_for
from tablepack.prose.passage import Passage
from tablepack.prose.passages import prose_of
from tablepack.prose.rewording import Wording, retyped
from tablepack.schema.conformance import validated
from tablepack.schema.loading import Schemas
from tablepack.sources.game_files import WORDING_FILE
from tablepack.sources.text import read_text
from tablepack.sources.yaml_file import parse_yaml
from tablepack.wording import one_line
from tablepack.workspace import BUNDLED, Workspace, file_inside


@dataclass(frozen=True)
class Entry:
    was: str
    now: Wording
    position: Position


def load_worded(
    workspace: Workspace,
    name: str,
    folder: Path,
    drafts: Collection[str] = (),
    without: Change | None = None,
) -> tuple[Game | None, list[Diagnostic]]:
    """Load a game, and put in the words of each of its wording files, the eldest first."""
    game, faults = load_game(workspace, name, folder, drafts, without)
    if game is None or has_errors(faults):
        return game, faults
    for age in reversed(range(len(game.folders))):
        if (path := wording_path(game, age)) is None:
            continue
        try:
            text = read_text(path, file := game.workspace.label(path))
            entries, warnings = read_entries(text, file)
        except ContentError as error:
            return game, [*faults, *error.diagnostics]
        # A parent has no say in what its edition types.
        passages = [each for each in prose_of(game) if not each.path or game.age_of(each.position) >= age]
        slots = [*passages, *(replace(each, text=each.plural) for each in passages if each.plural)]
        keys = {each: key for each in slots if (key := next(filter(entries.get, keys_for(each)), None))}
        used = set(keys.values())
        unused = [entry for key, entry in entries.items() if key not in used]
        if unused and age:  # this edition may have replaced those texts, so only the parent can tell
            inherited = load_worded(workspace, game.folders[age].name, game.folders[age])[1]
            faults += [each for each in inherited if each.position.file == file]
        else:
            faults += [*warnings, *(_stale(entry, passages) for entry in unused)]
        game = retyped(game, {each: entries[key].now for each, key in keys.items()}, {file: text})
    return game, faults


def wording_path(game: Game, age: int = 0) -> Path | None:
    """Find the wording file of one of a game's folders. One that game.yaml reads as data is not it."""
    path = file_inside(game.folders[age], WORDING_FILE)
    config = game.config
    read = [*(each.file for each in config.data.values()), *(each.source for each in config.components)]
    return None if {WORDING_FILE, "wording.yml"}.intersection(read) else path


def read_entries(text: str, file: str) -> tuple[Mapping[str, Entry], list[Diagnostic]]:
    """Give the entries by `message_key`, and any warnings. A file of comments alone has no entries."""
    if all(line.lstrip()[:1] in ("", "#") for line in text.split("\n")):
        return {}, []
    schema = Schemas(Workspace(BUNDLED)).load("wording.json", Position(file))
    document, faults = parse_yaml(text, file, Shape([schema]))
    entries: dict[str, Entry] = {}
    if not has_errors(faults := faults + validated(document, schema)[1]):
        for index, each in enumerate(document.data):
            now = Wording(each["now"].strip(), document.position((index, "now")))
            entry = Entry(each["was"].strip(), now, document.position((index, "was")))
            faults += _clash(entry, entries.setdefault(message_key(entry.was, each.get("at")), entry))
    if has_errors(faults):
        raise ContentError(*faults)
    return entries, faults


def _clash(entry: Entry, first: Entry) -> Iterator[Diagnostic]:
    if entry is not first:
        message = f"this text has other words already, on line {first.now.position.line}"
        hint = "keep one of the two, or name the place for this one in `at`"
        yield Diagnostic("duplicate-key", message, entry.position, hint)


def _stale(entry: Entry, passages: Collection[Passage]) -> Diagnostic:
    """It is an error, or words that a client has approved would give way to others unnoticed."""
    message, hint = "the game no longer has this text, so its new words do not print", "delete this entry"
    if places := [f"`{each.place}`" for each in passages if each.text == entry.was]:
        message, hint = "this text does not stand where `at` says", f"it is at {', '.join(places[:8])}"
    elif alike := get_close_matches(entry.was, {each.text: None for each in passages}, n=1):
        position = next(each.position for each in passages if each.text == alike[0])
        hint = f"it may have become “{one_line(alike[0])[:200]}” ({position}): copy that to `was`, or {hint}"
    return Diagnostic("stale-override", message, entry.position, hint)
