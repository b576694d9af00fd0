"""From a word on a page to where it was typed.

The pages are the very ones that print, so they carry no marks. A word is found by the letters around it.
"""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from itertools import accumulate
from typing import NamedTuple

from tablepack.authoring.preview.pickers import Picked
from tablepack.authoring.preview.printed_numbers import PrintedNumbers
from tablepack.authoring.preview.typed import (
    Typed,
    letters_of,
    referent,
    typed_catalogues,
    typed_templates,
    typed_value,
)
from tablepack.diagnostics import ContentError, Position
from tablepack.extension import DataPath
from tablepack.layouts import start_here
from tablepack.layouts.registry import LAYOUTS
from tablepack.model.config import GAME_FILE
from tablepack.render.rendered import Fragment
from tablepack.resolve.scope import REFERENCE
from tablepack.wording import NUMBER_WORDS

_ENOUGH = 12
"""Letters in a row that two texts are unlikely to share by chance."""
_MOST = 4
"""Places offered for one word."""
_NEAR = 12
"""Words within which a text is taken to be about the same thing."""


@dataclass(frozen=True)
class Source:
    role: str
    position: Position
    name: str = ""
    """The field or the reference."""


class _Match(NamedTuple):
    typed: Typed
    start: int
    end: int
    """The letters of the page that it accounts for."""
    shift: int
    """From a letter of the page to the same letter of the text."""

    @property
    def length(self) -> int:
        return self.end - self.start

    @property
    def is_whole(self) -> bool:
        return self.typed.is_edge(self.start + self.shift) and self.typed.is_edge(self.end + self.shift)


class Tracer:
    """For one face of a card, or one page of a sheet. Cards that look the same have a fragment each, and the
    labels in the margins have none."""

    def __init__(self, choice: Picked, fragments: Sequence[Fragment]) -> None:
        self._choice, self._fragments, component = choice, fragments, choice.component
        self._scope, workspace = (
            choice.typeset.resolved.views[component.audience],
            choice.typeset.renderer.workspace,
        )
        template = component.template or (
            LAYOUTS[component.layout].template if component.layout else start_here.TEMPLATE
        )
        self._templates = (
            [*typed_templates(workspace, template), *typed_catalogues(workspace, self._scope.game)]
            if fragments
            else []
        )
        self._values = {path: value for path, value in self._scope.game.walk() if self._is_in_variant(path)}
        self._printed = [text.path for fragment in fragments for text in fragment.printed]
        self._typed = cache(self._read)

    def trace(self, words: Sequence[str], index: int) -> list[Source]:
        """The best answer comes first. There is always one, if only the template."""
        letters = [letters_of(word) for word in words]
        # A dash or a bullet goes with the word after it.
        index = next((n for n in [*range(index, len(words)), *range(index, -1, -1)] if letters[n]), index)
        matches = self._best(letters, index)
        is_number = letters[index] in NUMBER_WORDS or re.search(r"\d", letters[index])
        if matches and (
            matches[0].length >= _ENOUGH or matches[0].typed.path in self._printed or not is_number
        ):
            return self._sources(matches, letters, index)
        records = list(self._records_beside(letters, index))
        if in_record := self._in_records(records, letters, index):
            return self._sources(in_record, letters, index)
        numbers = self._numbers(letters, index, records) if is_number else []
        if matches and not numbers:
            return self._sources(matches, letters, index)
        neighbours = [n for n in (index - 1, index + 1) if 0 <= n < len(words)]
        beside = [match for n in neighbours for match in self._best(letters, n)[:1] if match.typed.file]
        beside.sort(key=lambda match: -match.length)
        line = [each.position for each in self._sources(beside[:1], letters, index)]
        return [
            *numbers,
            *([Source("Put in by the template, near here", at) for at in line] or [self._maker()]),
        ]

    def _records_beside(self, letters: Sequence[str], index: int) -> Iterator[DataPath]:
        """Those that hold the nearest of the designer's texts, before and after a word."""
        for side in (range(index - 1, -1, -1), range(index + 1, len(letters))) if self._fragments else ():
            near = (match for n in side[:_NEAR] for match in self._best(letters, n)[:1])
            if found := next((each for each in near if each.typed.path and each.length >= _ENOUGH), None):
                yield (record := found.typed.path[:-1])
                if record[2:] and isinstance(record[-1], str):  # a named part, such as an option's outcomes
                    yield record[:-1]

    def _in_records(self, records: Sequence[DataPath], letters: Sequence[str], index: int) -> list[_Match]:
        """Their fields that say just this word, which alone would be too short to go by."""
        start, word = sum(map(len, letters[:index])), letters[index]
        fields = filter(None, (self._typed(path) for path in self._values if path[:-1] in records))
        return [_Match(typed, start, start + len(word), -start) for typed in fields if typed.letters == word]

    def _maker(self) -> Source:
        if self._templates:
            return Source("Put in by the template", Position(self._templates[0].file))
        return Source(
            "A label that tablepack adds to this component",
            self._scope.game.position(self._choice.component.path),
        )

    def _best(self, letters: Sequence[str], index: int) -> list[_Match]:
        """Several, if nothing on the page tells them apart."""
        page, start = "".join(letters), sum(map(len, letters[:index]))
        found = [m for typed in self._candidates() for m in _matches(typed, page, start, letters[index])]
        # A short text that stops inside a later word is there by chance: "dot" in "Do this".
        ends = {*accumulate(map(len, letters)), *range(start, start + len(letters[index]))}
        found = [match for match in found if match.end in ends or match.length >= _ENOUGH]
        weights = list(map(self._weight, found))
        best = max(weights, default=None)
        found = [match for match, weight in zip(found, weights, strict=True) if weight == best and weight[0]]
        distances = [self._distance(match, page) for match in found] if found[1:] else [0] * len(found)
        closest = [match for match, far in zip(found, distances, strict=True) if far == min(distances)]
        return list({(match.typed.path, match.typed.file): match for match in reversed(closest)}.values())[
            ::-1
        ]

    def _candidates(self) -> Iterator[Typed]:
        """Text that passed through a filter or through code is not known to be printed, so all is tried."""
        for path in dict.fromkeys(filter(None, [*self._printed, *self._values])):
            is_title = path[0] == GAME_FILE or path[-1] == "title"
            if (self._fragments or is_title) and (typed := self._typed(path)):
                yield typed
        yield from self._templates

    def _read(self, path: DataPath) -> Typed | None:
        if isinstance(value := self._values.get(path), str):
            with suppress(ContentError):
                return typed_value(value, path, self._scope)
        return None

    def _weight(self, match: _Match) -> tuple[int, ...]:
        path, length, is_whole = match.typed.path, match.length, match.is_whole
        is_own = any(path[: len(each.path)] == each.path for each in self._fragments)
        is_known = path in self._printed and (is_whole or length >= _ENOUGH)
        matched = match.typed.letters[match.start + match.shift : match.end + match.shift]
        is_wording = sum(map(str.isalpha, matched)) > (1 if is_whole and not path else 2)
        is_likely = is_wording and (is_whole or not path or length >= 2 * _ENOUGH)
        strength = length * (3 if is_known else 2 if is_likely else 0)
        # An id is often its title over again, and goes into the page only as the name of a link.
        return strength, is_whole, is_own, bool(match.typed.file), path[-1:] != ("id",)

    def _distance(self, match: _Match, page: str) -> int:
        """Letters from a match to the texts printed before and after it. This tells equal texts apart."""
        distances = [2 * len(page)]
        for n in (n for n, path in enumerate(self._printed) if path == match.typed.path):
            before, after = (self._typed(self._printed[m % len(self._printed)]) for m in (n - 1, n + 1))
            back = page[: match.start][::-1].find(before.letters[::-1][:40]) if before else -1
            on = page[match.end :].find(after.letters[:40]) if after else -1
            distances.append(sum(len(page) if each < 0 else each for each in (back, on)))
        return min(distances)

    def _sources(self, matches: Sequence[_Match], letters: Sequence[str], index: int) -> list[Source]:
        sources: list[Source] = []
        start = sum(map(len, letters[:index]))
        for typed, first, end, shift in matches[:_MOST]:
            own = [n for n in range(start, start + len(letters[index])) if first <= n < end]
            offsets = [
                typed.origins[typed.offsets[n + shift]] for n in own or [min(max(start, first), end - 1)]
            ]
            role = (
                "Or here"
                if sources
                else "Typed in the template"
                if typed.file.endswith(".html")
                else "Typed here"
            )
            sources.append(Source(role, typed.position(offsets[0], self._scope), _dotted(typed.path)))
            if typed.path:
                sources += self._references(typed.source, set(offsets))
        return list(dict.fromkeys(sources))

    def _references(self, text: str, offsets: set[int] | None = None) -> Iterator[Source]:
        """Those at these offsets, and any that they hold in turn."""
        position = self._scope.game.position
        for match in REFERENCE.finditer(text):
            name = (match[1] or "").split("|")[0].strip()
            if not name or (offsets is not None and match.start() not in offsets):
                continue
            if path := referent(name, self._scope):
                yield Source(_filled_from(path), position(path), name)
                if isinstance(value := self._values.get(path), str):
                    yield from self._references(value)
            elif (head := name.split(".")[0]) in self._scope.computed:
                yield Source("Computed here", position((GAME_FILE, "computed", head)), name)
            elif head == "variant":
                yield Source("From the variant", position((GAME_FILE, "axes", *name.split(".")[1:2])), name)
            else:
                yield Source("The game's code works it out from the rules", position(("rules",)), name)

    def _numbers(self, letters: Sequence[str], index: int, records: Sequence[DataPath]) -> list[Source]:
        if not self._fragments:
            return []
        numbers, start = PrintedNumbers(self._choice, self._fragments), sum(map(len, letters[:index]))
        text = " ".join(numbers.words)
        typed = Typed(text, text, range(len(text)))
        match = max(
            _matches(typed, "".join(letters), start, letters[index]),
            key=lambda m: m.length,
            default=None,
        )
        has_context = match and match.length >= min(len(letters[index]) + 3, len("".join(letters)))
        # A list's own numbers are not in its HTML, where a lone digit would find only a stray likeness.
        if match is None or not (has_context or letters[index][1:]):
            return []
        word = text[: typed.offsets[start + match.shift]].count(" ")
        paths, is_sure = numbers.behind(word, self._values, records)
        return [
            Source(
                _filled_from(path) if is_sure and has_context else "Perhaps from",
                self._scope.game.position(path),
                _dotted(path),
            )
            for path in paths[:_MOST]
        ]

    def _is_in_variant(self, path: DataPath) -> bool:
        axes, variant = self._scope.game.config.axes, self._scope.variant
        picked = [variant[name] for name, axis in axes.items() if axis.folder == path[0]]
        return not picked or not path[1:] or path[1] in picked


def _matches(typed: Typed, page: str, start: int, word: str) -> Iterator[_Match]:
    """Each run of whole words that the text shares with the page, and that reaches the word at `start`."""
    letters = typed.letters
    # One word on the page may be made of several texts, such as a title and a number.
    seed = word if word in letters else letters if letters and word.startswith(letters) else ""
    for found in re.finditer(f"(?={re.escape(seed)})", letters) if seed else ():
        at = found.start()
        first = at - _shared(letters[:at][::-1], page[:start][::-1])
        end = at + _shared(letters[at:], page[start:])
        first = next(n for n in range(first, len(letters) + 1) if typed.is_word_edge(n))
        end = next(n for n in range(end, -1, -1) if typed.is_word_edge(n))
        if first <= at < end:
            yield _Match(typed, first + start - at, end + start - at, at - start)


def _shared(first: str, second: str) -> int:
    """How many letters both begin with."""
    differing = (n for n, (a, b) in enumerate(zip(first, second, strict=False)) if a != b)
    return next(differing, min(len(first), len(second)))


def _filled_from(path: DataPath) -> str:
    return "From the rule" if path[0] == "rules" else "Filled in from"


def _dotted(path: DataPath) -> str:
    return ".".join(map(str, path[1:]))
