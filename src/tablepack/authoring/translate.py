"""Writing a game's PO file, and bringing it up to date without losing the translator's work."""

from collections.abc import Iterator
from difflib import get_close_matches
from pathlib import Path

import polib

from tablepack.diagnostics import Position
from tablepack.load.source_texts import source_texts
from tablepack.load.template_phrases import phrases_of
from tablepack.locale.language import Language, forms_of, plural_header
from tablepack.model.game import Game
from tablepack.sources.catalogue import LOCALES, catalogue_files, parse_po, read_catalogue
from tablepack.workspace import Workspace

_SECRET = "SECRET: the players must not see this text."


def update_catalogue(workspace: Workspace, game: Game, code: str) -> tuple[Path, polib.POFile]:
    """What an edition inherits already translated is left to its parent's file."""
    language = Language(code)
    path = catalogue_files(game.folders[0]).get(code, game.folders[0] / LOCALES / f"{code}.po")
    catalogue = parse_po(path, workspace.label(path))[0] if path.exists() else polib.POFile()
    earlier = {entry.msgid: entry for entry in catalogue}
    inherited = {
        source
        for parent in filter(None, (catalogue_files(folder).get(code) for folder in game.folders[1:]))
        for source, each in read_catalogue(parent, workspace.label(parent), code)[0].items()
        if not each.is_outdated
    }
    wanted: dict[str, polib.POEntry] = {}
    for fresh in _entries(workspace, game, language):
        if fresh.msgid in wanted:
            wanted[fresh.msgid].occurrences += [
                at for at in fresh.occurrences if at not in wanted[fresh.msgid].occurrences
            ]
            wanted[fresh.msgid].comment = wanted[fresh.msgid].comment or fresh.comment
        elif fresh.msgid in earlier or fresh.msgid not in inherited:
            wanted[fresh.msgid] = fresh
    retired = {
        source: entry for source, entry in earlier.items() if source not in wanted and any(forms_of(entry))
    }
    for source, entry in wanted.items():
        if source in earlier:
            _carry_over(earlier[source], entry)
        elif model := _predecessor(entry, retired):
            _carry_over(retired.pop(model), entry)
            entry.previous_msgid, entry.flags = (
                model,
                ["fuzzy", *(flag for flag in entry.flags if flag != "fuzzy")],
            )
    for entry in retired.values():
        entry.obsolete, entry.occurrences = True, []
    catalogue[:] = [*wanted.values(), *retired.values()]
    catalogue.metadata = {
        "Project-Id-Version": game.id,
        **dict.fromkeys(("PO-Revision-Date", "Last-Translator", "Language-Team"), ""),
        "Plural-Forms": plural_header(language.base),
    } | catalogue.metadata
    catalogue.metadata |= {
        "Language": code.replace("-", "_"),
        "MIME-Version": "1.0",
        "Content-Type": "text/plain; charset=UTF-8",
        "Content-Transfer-Encoding": "8bit",
    }
    path.parent.mkdir(exist_ok=True)
    (scratch := path.with_suffix(".tmp")).write_text(str(catalogue), encoding="utf-8", newline="\n")
    scratch.replace(path)
    return path, catalogue


def _entries(workspace: Workspace, game: Game, language: Language) -> Iterator[polib.POEntry]:
    def entry(one: str, many: str, at: Position | None, comment: str = "") -> polib.POEntry:
        blanks = {"msgid_plural": many, "msgstr_plural": dict.fromkeys(range(language.plural_forms), "")}
        places = [(at.file.replace(" ", "%20"), str(at.line))] if at else []
        return polib.POEntry(msgid=one, occurrences=places, comment=comment, **(blanks if many else {}))

    for each in source_texts(game, language.code):
        yield entry(each.text, "", game.position(each.path, each.text[:20]), _SECRET * each.is_secret)
    for at, one, many in phrases_of(workspace, game):
        yield entry(one, many, at)
    for one, many in language.lacking_phrases:
        yield entry(one, many, None, "One of tablepack's own phrases.")


def _predecessor(entry: polib.POEntry, retired: dict[str, polib.POEntry]) -> str | None:
    """The retired text that this one is most like, or else the one that stood in its place."""
    alike = {
        source: each
        for source, each in retired.items()
        if bool(each.msgid_plural) == bool(entry.msgid_plural)
        # A secret's translation is never offered for a text that the players see.
        and (_SECRET in entry.comment or _SECRET not in each.comment)
    }
    in_place = [source for source, each in alike.items() if set(each.occurrences) & set(entry.occurrences)]
    return next(iter(get_close_matches(entry.msgid, alike, n=1) or in_place), None)


def _carry_over(old: polib.POEntry, new: polib.POEntry) -> None:
    new.msgstr, new.msgstr_plural = old.msgstr, old.msgstr_plural or new.msgstr_plural
    new.flags, new.tcomment, new.previous_msgid = old.flags, old.tcomment, old.previous_msgid
