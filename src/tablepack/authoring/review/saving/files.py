"""The new content of each file that some edits touch."""

import codecs
import re
from collections.abc import Mapping
from difflib import SequenceMatcher
from pathlib import Path

from tablepack.authoring.review.saving.in_place import in_csv, in_markdown
from tablepack.authoring.review.saving.po_entries import with_translations
from tablepack.authoring.review.saving.wording_entries import with_entries
from tablepack.authoring.review.saving.yaml_scalars import in_yaml
from tablepack.authoring.review.texts import Texts, Words
from tablepack.sources.catalogue import LOCALES, catalogue_files
from tablepack.sources.game_files import WORDING_FILE, YAML_ENDINGS, lineage
from tablepack.sources.text import CSV_ENDINGS, decode, is_unicode

_LINE = re.compile(r"[^\r\n]*(?:\r\n?|\n)|[^\r\n]+")
_MARKED = {codecs.BOM_UTF8: "utf-8", codecs.BOM_UTF16_LE: "utf-16-le", codecs.BOM_UTF16_BE: "utf-16-be"}


class Files:
    """Only a game's own folder is written. Each file is read once, so a later change can be noticed."""

    def __init__(self, texts: Texts) -> None:
        self._game, self._language = texts.typed, texts.game.language
        self._folder = self._game.folders[0]
        self._code_page = lineage(self._game.workspace, self._folder).game_files[0].get("encoding")
        self.before: dict[str, bytes | None] = {}

    def changed_by(self, edits: Mapping[Words, str]) -> dict[str, bytes]:
        """A text that cannot be changed where it is typed, for any reason, goes to the wording file."""
        texts, elsewhere, done = dict[Path, str](), set[Words](), set[object]()
        # A file is changed from its end, so that the positions of the other texts in it still hold.
        for words in sorted(
            (each for each in edits if not each.key), key=lambda at: at.position, reverse=True
        ):
            if (spot := (words.position, words.source)) in done:
                continue
            path = self._own_file(words)
            new = path and _in_place(path, texts.get(path) or self._text(path), words, edits[words])
            if path and new and self._can_hold(path, new):
                texts[path] = new
                done.add(spot)
            else:
                elsewhere.add(words)
        if elsewhere:
            path = self._folder / WORDING_FILE
            texts[path] = with_entries(
                self._text(path), self._game, {each: edits[each] for each in edits if each in elsewhere}
            )
        if translations := {words: new for words, new in edits.items() if words.key}:
            code = self._language.code
            path = catalogue_files(self._folder).get(code, self._folder / LOCALES / f"{code}.po")
            texts[path] = with_translations(self._text(path), self._game, self._language, translations)
        return {self._name(path): self._encoded(path, text) for path, text in texts.items()}

    def _own_file(self, words: Words) -> Path | None:
        path = self._game.workspace.root / words.position.file
        is_own = (
            words.passage.path and path.is_relative_to(self._folder) and path != self._folder / WORDING_FILE
        )
        return path if is_own and not path.is_symlink() and path.suffix.lower() != ".xlsx" else None

    def _name(self, path: Path) -> str:
        return path.relative_to(self._game.workspace.root).as_posix()

    def _raw(self, path: Path) -> bytes:
        if (name := self._name(path)) not in self.before:
            self.before[name] = path.read_bytes() if path.is_file() else None
        return self.before[name] or b""

    def _text(self, path: Path) -> str:
        return decode(raw, self._name(path), self._code_page) if (raw := self._raw(path)).strip() else ""

    def _can_hold(self, path: Path, text: str) -> bool:
        try:
            return decode(self._encoded(path, text), self._name(path), self._code_page) == text
        except UnicodeError:  # its code page lacks a letter
            return False

    def _encoded(self, path: Path, text: str) -> bytes:
        """Keep the file's encoding and line endings, and the very bytes of each line that is unchanged."""
        raw = self._raw(path)
        mark = next(filter(raw.startswith, _MARKED), b"")
        encoding = _MARKED.get(mark) or ("utf-8" if is_unicode(raw) else str(self._code_page))
        typed = _LINE.findall(raw.removeprefix(mark).decode(encoding))
        ending = next((each[len(each.rstrip("\r\n")) :] for each in typed), "") or "\n"
        old, new = _LINE.findall(self._text(path)), _LINE.findall(text)
        lines = [each.replace("\n", ending) for each in new]
        for i, j, size in SequenceMatcher(None, old, new, autojunk=False).get_matching_blocks():
            lines[j : j + size] = typed[i : i + size]
        return mark + "".join(lines).encode(encoding)


def _in_place(path: Path, text: str, words: Words, new: str) -> str | None:
    if (ending := path.suffix.lower()) in YAML_ENDINGS:
        return in_yaml(text, words.position, words.source, new)
    if ending in CSV_ENDINGS and words.position.sheet is not None:
        return in_csv(text, words.position, words.source, new)
    return in_markdown(text, words.passage.paragraph, words.source, new)
