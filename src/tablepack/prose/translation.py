"""A checked game in another language, and what its translation still lacks."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from tablepack.diagnostics import ContentError, Diagnostic, Position
from tablepack.locale.language import Language
from tablepack.locale.own_words import own_words
from tablepack.locale.tags import serves
from tablepack.model.game import Game
from tablepack.prose.catalogues import (
    catalogue_at,
    files_for,
    in_force,
    keys_for,
    lacking_phrases,
    language_of,
    to_translate,
)
from tablepack.prose.passage import Passage
from tablepack.prose.rewording import Wording, reworded
from tablepack.prose.survey import is_figure
from tablepack.sources.catalogue import LOCALES, Catalogue, Translation, catalogue_files
from tablepack.sources.po_file import rule_position
from tablepack.wording import listed


@dataclass(frozen=True)
class Translated:
    game: Game
    faults: Sequence[Diagnostic] = ()
    is_finished: bool = True


def translated(game: Game, code: str) -> Translated:
    """Put a game into a language. In the one that it is written in, a PO file has only tablepack's words."""
    if not (files := files_for(game.folders, code)):
        is_same = code == game.language.code
        return Translated(game if is_same else _speaking(game, Language(code)))
    try:
        catalogues = [catalogue_at(game, path) for path in files]
    except ContentError as error:
        return Translated(game, error.diagnostics, is_finished=False)
    current, passages = (
        in_force(catalogues),
        to_translate(game, code),
    )
    entries = {
        passage: entry
        for passage in (*passages, *lacking_phrases(game, code))
        for entry in [next(filter(None, map(current.get, keys_for(passage))), None)]
    }
    gaps = list(_gaps(game, code, entries, catalogues))
    faults = [*(fault for each in catalogues for fault in each.faults), *_clashing_rules(catalogues), *gaps]
    if files[-1].is_relative_to(game.folders[0]):
        faults += _stray_contexts(catalogues[-1], passages)
    if passages:
        wordings = {each: Wording(entry.forms[0], entry.position) for each, entry in entries.items() if entry}
        game = reworded(game, wordings, {each.file: each.text for each in catalogues})
    language = Language(code, {key: each.forms for key, each in current.items()}, catalogues[-1].rule)
    return Translated(_speaking(game, language), faults, is_finished=not gaps)


def _speaking(game: Game, language: Language) -> Game:
    language = replace(language, rewordings=game.language.rewordings)
    return replace(game, language=language, config=replace(game.config, language=language.code))


def _gaps(
    game: Game, code: str, entries: Mapping[Passage, Translation | None], catalogues: Sequence[Catalogue]
) -> Iterator[Diagnostic]:
    ours = own_words(code.partition("-")[0])
    lacking = set(lacking_phrases(game, code))
    wanted = [
        each
        for each in entries
        if not is_figure(each.text)  # most figures are the same in any language
        if each in lacking
        or not (serves(language_of(game, each), code) or (not each.path and each.text in ours))
    ]
    if missing := {each.text for each in wanted if entries[each] is None}:
        message = (
            f"{len(missing)} of {len({each.text for each in wanted})} texts "
            f"({sum(len(each.split()) for each in missing):,} words) will print untranslated"
        )
        marked = {
            each.source for file in catalogues for each in file.translations.values() if each.is_outdated
        }
        if outdated := missing & marked:
            message += f", counting {len(outdated)} marked as outdated"
        hint = f"run `tablepack translate {game.id} {code}`, and finish {LOCALES}/{code}.po"
        if code != game.language.code and code in catalogue_files(game.folders[0]):
            hint += ", or delete that file if you do not need the language"
        yield Diagnostic("untranslated", message, Position(catalogues[-1].file), hint, "warning")


def _clashing_rules(catalogues: Sequence[Catalogue]) -> Iterator[Diagnostic]:
    first, last = catalogues[0], catalogues[-1]
    if any(each.rule.everyday != last.rule.everyday for each in catalogues):
        odd = next(each for each in catalogues if each.rule.everyday != first.rule.everyday)
        message = f"this file orders its plural forms otherwise than {first.file}, which it adds to"
        hint = f"give it the same `Plural-Forms`: `{first.rule.header}`"
        yield Diagnostic("bad-translation", message, rule_position(odd.text, odd.file), hint)


def _stray_contexts(catalogue: Catalogue, passages: Sequence[Passage]) -> Iterator[Diagnostic]:
    for key, entry in catalogue.translations.items():
        equal = [each for each in passages if each.text == entry.source] if entry.context else []
        if equal and not any(key in keys_for(each) for each in equal):
            message = f"`{entry.context}` is no place where this text stands, so this translation is not used"
            places = listed(
                [f"`{place}`" for place in sorted({each.place for each in equal} - {""})][:8], "or"
            )
            hint = f"make its `msgctxt` {places}" if places else "remove its `msgctxt`"
            yield Diagnostic("bad-translation", message, entry.position, hint, "warning")
