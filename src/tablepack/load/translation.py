"""A checked game in another language. Each translated text takes the position of its entry in the PO file."""

from collections.abc import Mapping
from dataclasses import fields, is_dataclass, replace
from typing import Any

from tablepack.diagnostics import ContentError, Diagnostic, Position
from tablepack.extension import DataPath
from tablepack.load.source_texts import PARAGRAPH_BREAK, source_texts
from tablepack.load.template_phrases import phrases_of
from tablepack.locale.language import Language, own_words
from tablepack.model.document import Text
from tablepack.model.game import Game
from tablepack.model.variants import Limited
from tablepack.sources.catalogue import LOCALES, Translation, catalogue_files, read_catalogue
from tablepack.sources.text import read_text
from tablepack.workspace import Workspace


def languages_of(game: Game) -> list[str]:
    """Its own first."""
    found = sorted(code for folder in game.folders for code in catalogue_files(folder))
    return list(dict.fromkeys([game.language.code, *found]))


def translated(workspace: Workspace, game: Game, code: str) -> tuple[Game, list[Diagnostic]]:
    """In the language that a game is written in, a PO file can supply only tablepack's words."""
    catalogue: dict[str, Translation] = {}
    faults: list[Diagnostic] = []
    position, po_texts = None, {}
    for path in filter(None, (catalogue_files(folder).get(code) for folder in reversed(game.folders))):
        position = Position(workspace.label(path))
        try:
            found, problems = read_catalogue(path, position.file, code)
        except ContentError as error:
            return game, list(error.diagnostics)
        catalogue, faults = catalogue | found, faults + problems
        po_texts[position.file] = read_text(path, position.file)
    if position is None:
        return game, []
    current = {source: each for source, each in catalogue.items() if not each.is_outdated}
    language = Language(code, {source: each.forms for source, each in current.items()})
    texts = source_texts(game, code)
    phrases = {one for _, one, _ in phrases_of(workspace, game) if texts} - set(own_words(language.base))
    wanted = {each.text for each in texts} | phrases | {one for one, _ in language.lacking_phrases}
    if missing := wanted - set(current):
        message = (
            f"{len(missing)} of {len(wanted)} texts ({sum(len(each.split()) for each in missing):,} words) "
            "will print untranslated"
        )
        if outdated := missing & set(catalogue):
            message += f", counting {len(outdated)} marked as outdated"
        hint = f"run `tablepack translate {game.id} {code}`, and finish {LOCALES}/{code}.po"
        if code != game.language.code and code in catalogue_files(game.folders[0]):
            hint += ", or delete that file if you do not need the language"
        faults.append(Diagnostic("untranslated", message, position, hint, "warning"))
    if not texts:
        return replace(game, language=language), faults
    places = {each.path: current[each.text].position for each in reversed(texts) if each.text in current}
    documents = {}
    for key, document in game.documents.items():
        own = {path[1:]: at for path, at in places.items() if path[0] == key}
        data = _in_language(document.data, (key,), places, language)
        # A Markdown file is one value with many entries, so a fault is found among them by its words.
        files = {**document.texts, **po_texts} if isinstance(data, str) else document.texts
        documents[key] = replace(document, data=data, values={**document.values, **own}, texts=files)
    config = replace(_in_language(game.config, (), places, language), language=code)
    return replace(game, documents=documents, config=config, language=language, original=game), faults


def _in_language(value: Any, path: DataPath, places: Mapping[DataPath, Position], language: Language) -> Any:
    """Of a document's data, or of the typed game.yaml, whose texts know their own paths."""

    def inner(child: Any, step: Any) -> Any:
        return _in_language(child, (*path, step), places, language)

    if isinstance(value, Text):
        return Text(language.gettext(value.strip()), value.path) if value.path in places else value
    if isinstance(value, str) and path in places:
        parts = [value] if path[1:] else PARAGRAPH_BREAK.split(value)
        words = "".join(language.gettext(part.strip()) if part.strip() else part for part in parts)
        return Limited(words, value.only) if isinstance(value, Limited) else words
    if is_dataclass(value) and not isinstance(value, type):
        return replace(value, **{f.name: inner(getattr(value, f.name), f.name) for f in fields(value)})
    if isinstance(value, dict):
        return {key: inner(child, key) for key, child in value.items()}
    return [inner(item, index) for index, item in enumerate(value)] if isinstance(value, list) else value
