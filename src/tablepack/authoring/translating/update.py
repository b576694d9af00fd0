"""Writing a game's PO file, or bringing it up to date."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from pathlib import Path

import polib

from tablepack.authoring.translating.merging import merged
from tablepack.authoring.translating.secrecy import note_on
from tablepack.locale.language import BLANK
from tablepack.locale.own_words import message_key
from tablepack.locale.plurals import PluralRule, usual_rule
from tablepack.model.game import Game
from tablepack.prose.catalogues import (
    catalogue_at,
    files_for,
    in_force,
    keys_for,
    lacking_phrases,
    to_translate,
)
from tablepack.prose.passage import Passage
from tablepack.sources.catalogue import LOCALES, catalogue_files
from tablepack.sources.po_file import parse_po, stated_rule
from tablepack.sources.text import read_text


def update_catalogue(game: Game, code: str) -> tuple[Path, polib.POFile]:
    """Write the game's own file for a language. What it inherits already translated is left out."""
    path = catalogue_files(game.folders[0]).get(code, game.folders[0] / LOCALES / f"{code}.po")
    file = game.workspace.label(path)
    catalogue = parse_po(text := read_text(path, file) if path.exists() else "", file)
    others = [catalogue_at(game, each) for each in files_for(game.folders, code) if each != path]
    rule = stated_rule(catalogue, text, file, code) or (others[0].rule if others else usual_rule(code))

    own = {message_key(each.msgid, each.msgctxt) for each in catalogue}
    inherited = in_force(others).keys() - own
    lacking = dict.fromkeys(lacking_phrases(game, code))
    wanted = _by_key([*to_translate(game, code), *lacking], own, inherited)
    # An entry whose `msgctxt` names no place stays in sight while its text does, so that it can be mended.
    for each in catalogue:
        if each.msgctxt and not each.obsolete and each.msgid in wanted:
            wanted.setdefault(message_key(each.msgid, each.msgctxt), wanted[each.msgid])
    fresh = [entry_for(key, passages, lacking, rule) for key, passages in wanted.items()]
    catalogue[:] = merged(catalogue, fresh)
    catalogue.metadata = metadata_for(game, code, rule, catalogue.metadata)
    path.parent.mkdir(exist_ok=True)
    (scratch := path.with_suffix(".tmp")).write_text(str(catalogue), encoding="utf-8", newline="\n")
    scratch.replace(path)
    return path, catalogue


def metadata_for(game: Game, code: str, rule: PluralRule, given: Mapping[str, str]) -> dict[str, str]:
    return {
        "Project-Id-Version": game.id,
        **dict.fromkeys(("PO-Revision-Date", "Last-Translator", "Language-Team"), ""),
        **given,
        "Plural-Forms": given.get("Plural-Forms") or rule.header,
        "Language": code.replace("-", "_"),
        "MIME-Version": "1.0",
        "Content-Type": "text/plain; charset=UTF-8",
        "Content-Transfer-Encoding": "8bit",
    }


def _by_key(
    passages: Sequence[Passage], own: Collection[str], inherited: Collection[str]
) -> dict[str, list[Passage]]:
    """Group the passages by the entry that speaks for them."""
    groups: dict[str, list[Passage]] = {}
    for each in passages:
        usual = message_key(each.text, each.context)
        key = next((key for key in keys_for(each) if key in own or key in inherited or key == usual), usual)
        if key not in inherited:
            groups.setdefault(key, []).append(each)
    return groups


def entry_for(
    key: str, passages: Sequence[Passage], ours: Collection[Passage], rule: PluralRule
) -> polib.POEntry:
    text, plural = passages[0].text, max(each.plural for each in passages)
    positions = (each.position for each in passages if each not in ours)
    return polib.POEntry(
        msgid=text,
        msgctxt=key.removesuffix(text).removesuffix("\x04") or None,
        msgid_plural=plural,
        msgstr_plural=dict.fromkeys(range(rule.forms), "") if plural else {},
        occurrences=list(dict.fromkeys((at.file.replace(" ", "%20"), str(at.line)) for at in positions)),
        comment="\n".join(filter(None, _notes(passages, ours))),
        flags=["python-format"] if BLANK.search(text + plural) else [],
    )


def _notes(passages: Sequence[Passage], ours: Collection[Passage]) -> Iterator[str]:
    yield note_on(frozenset().union(*(each.readers for each in passages)))
    if any(each in ours for each in passages):
        yield "One of tablepack's own phrases."
    places = list(dict.fromkeys(each.place for each in passages if each.place))
    if len({each.position for each in passages}) > 1:  # a `msgctxt` can part them
        yield from (f"At {place}" for place in places)
