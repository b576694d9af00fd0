"""Texts as they were typed and as they print, so that a printed letter can be followed back to its file."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from html import unescape

from tablepack.diagnostics import ContentError, Position
from tablepack.extension import DataPath
from tablepack.model.game import Game
from tablepack.render.rendered import Rendered
from tablepack.resolve.scope import REFERENCE, Scope
from tablepack.resolve.view import path_of
from tablepack.sources.catalogue import catalogue_files
from tablepack.sources.text import read_text
from tablepack.workspace import Workspace

_TEMPLATE_NAME = re.compile(r"""["']([\w./-]+\.html)["']""")
_MARKUP = re.compile(r"<style\b.*?</style>|<[^>]*>", re.DOTALL)
_QUOTED = re.compile(r"""(_\(|gettext\()?("[^"]*"|'[^']*')""")
_KEY = re.compile(r".[a-z_./-]*.")
"""A quoted string that is more likely a key or a file's name than wording."""
_BLANK = "\0"
_PLACEHOLDER = re.compile(r"%\(\w+\)[sd]")
_UNPRINTED = re.compile(r"\{#.*?#\}|\{[{%].*?[}%]\}|<style\b.*?</style>|<[^<>]*>|&\w+;", re.DOTALL)
_UNTRANSLATED = re.compile(r'^#.*|^msgid.*(\n".*)*|^msgstr\S*|\\n|%\(\w+\)s|\$\{.*?\}', re.MULTILINE)
_UNSPOKEN = re.compile(r"!\[[^]]*\]\([^)]*\)|(?<=\])\([^)]*\)")
"""Markdown's pictures, and the addresses of its links."""


@dataclass(frozen=True)
class Typed:
    """A value in a game's files, or a whole template."""

    source: str
    printed: str
    origins: tuple[int, ...] | range
    """For each printed character, its offset in the source. What a reference prints has the reference's."""
    path: DataPath = ()
    file: str = ""
    """Of a template."""

    @cached_property
    def letters(self) -> str:
        return letters_of(self.printed)

    @cached_property
    def offsets(self) -> list[int]:
        """Of each of `letters` in the printed text."""
        return [n for n, character in enumerate(self.printed) for _ in letters_of(character)]

    def is_word_edge(self, letter: int) -> bool:
        """Whether a word starts or ends just before this letter."""
        if letter in (0, len(self.letters)):
            return True
        return self.offsets[letter] - self.offsets[letter - 1] > 1 or self.letters[letter] >= "\u2e80"

    def is_edge(self, letter: int) -> bool:
        """Whether the text, or one of a template's many, starts or ends just before this letter."""
        if letter in (0, len(self.letters)):
            return True
        return _BLANK in self.printed[self.offsets[letter - 1] : self.offsets[letter]]

    def position(self, offset: int, scope: Scope) -> Position:
        """Of a character of the source."""
        if self.file:
            return _advanced(Position(self.file), self.source[:offset])
        start = scope.game.position(self.path)
        document = scope.game.documents.get(str(self.path[0]))
        if document is None or start.sheet is not None or start.file not in document.texts:
            return start
        # YAML folds lines and drops indents, but keeps the words in order.
        rest = "\n".join(document.texts[start.file].split("\n")[start.line - 1 :])[start.column - 1 :]
        word = re.findall(r"\$\{|\w+|.", self.source[offset:], re.DOTALL)[0]
        found = [match.start() for match in re.finditer(re.escape(word), rest)]
        earlier = self.source[:offset].count(word)
        return _advanced(start, rest[: found[earlier]]) if earlier < len(found) else start


def letters_of(text: str) -> str:
    """What survives Markdown, capitals and line breaks."""
    return "".join(filter(str.isalnum, text.casefold()))


def printed_text(rendered: Rendered) -> str:
    """All that a component says, on one line."""
    html = " ".join(dict.fromkeys(fragment.html for fragment in rendered.fragments))
    return " ".join(unescape(_MARKUP.sub(" ", html)).split())


def typed_value(source: str, path: DataPath, scope: Scope) -> Typed:
    """Raises ContentError if this audience may not see what it refers to."""
    spoken = _UNSPOKEN.sub(lambda match: " " * len(match[0]), source) if "](" in source else source
    if "${" not in spoken:
        return Typed(source, spoken, range(len(source)), path)
    printed, origins, done = "", [], 0
    for match in REFERENCE.finditer(spoken):
        filled = scope.fill(match, path)
        printed += spoken[done : match.start()] + filled
        origins += [*range(done, match.start()), *[match.start()] * len(filled)]
        done = match.end()
    return Typed(source, printed + spoken[done:], (*origins, *range(done, len(source))), path)


def typed_templates(workspace: Workspace, name: str) -> Iterator[Typed]:
    """A template and those that it names, each with only its own words and its quoted strings."""
    names = [name]
    for each in names:
        if path := workspace.find("templates", each):
            source = read_text(path, file := workspace.label(path))
            names += [found for found in dict.fromkeys(_TEMPLATE_NAME.findall(source)) if found not in names]
            yield Typed(source, _UNPRINTED.sub(_blanked, source), range(len(source)), file=file)


def typed_catalogues(workspace: Workspace, game: Game) -> Iterator[Typed]:
    """The PO files that translate its templates' words, each with only its translations."""
    for path in filter(None, (catalogue_files(each).get(game.language.code) for each in game.folders)):
        source = read_text(path, file := workspace.label(path))
        yield Typed(source, _UNTRANSLATED.sub(_blanked, source), range(len(source)), file=file)


def referent(name: str, scope: Scope) -> DataPath:
    """Where the value of `${name}` is typed. Empty if code works it out."""
    steps = name.split(".")
    with suppress(ContentError):
        for length in range(len(steps), 0, -1):
            if path := path_of(scope.lookup(".".join(steps[:length]))):
                return (*path, *(int(step) if step.isdecimal() else step for step in steps[length:]))
        rules = scope.documents.get("rules")
        if isinstance(rules, Mapping) and steps[0] in rules:
            return ("rules", *(int(step) if step.isdecimal() else step for step in steps))
    return ()


def _blanked(match: re.Match[str]) -> str:
    kept = [_BLANK] * len(match[0])
    for quoted in _QUOTED.finditer(match[0]) if match[0].startswith(("{{", "{%")) else ():
        if quoted[1] or not _KEY.fullmatch(quoted[2]):
            kept[slice(*quoted.span(2))] = _PLACEHOLDER.sub(_blanked, quoted[2])
    return "".join(kept)


def _advanced(start: Position, text: str) -> Position:
    column = len(text) - text.rindex("\n") if "\n" in text else start.column + len(text)
    return replace(start, line=start.line + text.count("\n"), column=column)
