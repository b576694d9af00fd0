"""Prose should refer to a rule number, so that it follows when the number changes."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from tablepack.extension import DataPath, Finding, check
from tablepack.model.document import Document, descendants
from tablepack.model.game import Game
from tablepack.resolve.scope import REFERENCE
from tablepack.wording import NUMBER_WORDS, one_line

_NUMBER = rf"(?<![\w.,:])(\d{{1,9}}|{'|'.join(NUMBER_WORDS)})(?!\w|[.,:]\d)"
_ANY_NUMBER = re.compile(rf"\d+|\b(?:{'|'.join(NUMBER_WORDS)})\b")


@dataclass(frozen=True)
class _Phrase:
    wording: str
    name: str
    value: int
    is_certain: bool
    """A schema's phrase can only mean this rule; one guessed from a key might mean something else."""


@dataclass(frozen=True)
class _Typed:
    """A number in prose, in words that some rules are known by."""

    path: DataPath
    match: re.Match[str]
    phrases: list[_Phrase]

    @property
    def agreeing(self) -> list[_Phrase]:
        number = (
            int(self.match[1]) if self.match[1].isdigit() else NUMBER_WORDS.index(self.match[1].casefold())
        )
        return [phrase for phrase in self.phrases if abs(phrase.value) == number]

    def finding(self, phrase: _Phrase, problem: str) -> Finding:
        hint = f"write `${{{phrase.name}{'|abs' if phrase.value < 0 else ''}}}` in place of `{self.match[1]}`"
        return Finding(self.path, f"“{one_line(self.match[0])}” {problem}", hint, self.match[0])


@check("typed-number", needs=["rules"], severity="warning")
def typed_numbers(game: Game) -> Iterator[Finding]:
    """Prose refers to a rule number instead of typing it, so that it follows a change."""
    for typed in _typed(game):
        if typed.agreeing:
            yield typed.finding(
                typed.agreeing[0], "types a rule number, so it will not follow a change to rules.yaml"
            )
        elif meant := [
            each for each in typed.phrases if not each.is_certain and _is_about(each, typed.match)
        ]:
            yield typed.finding(
                meant[0], f"may be an old value of `{meant[0].name}`, which is {meant[0].value}"
            )


@check("wrong-number", needs=["rules"])
def wrong_numbers(game: Game) -> Iterator[Finding]:
    """Prose never contradicts a rule number."""
    for typed in _typed(game):
        if not typed.agreeing and (phrase := typed.phrases[0]).is_certain:
            yield typed.finding(phrase, f"contradicts rules.yaml, where `{phrase.name}` is {phrase.value}")


@lru_cache(maxsize=1)  # for the second check
def _typed(game: Game) -> list[_Typed]:
    rules, by_wording = game.documents["rules"], dict[str, list[_Phrase]]()
    # In another language, only a schema's own phrases are looked for, and only with digits.
    is_english = game.language.base == "en"
    for phrase in _phrases(rules, guess=is_english and not rules.shape.types):
        by_wording.setdefault(phrase.wording.casefold(), []).append(phrase)
    prose = [(path, REFERENCE.sub("\0", text).replace("*", "")) for path, text in game.prose() if " " in text]
    # With each number as `#`, a text can be searched for a wording without a pattern.
    shapes = {(path, text): _ANY_NUMBER.sub("#", one_line(text).casefold()) for path, text in prose}
    numbered = [(path, text, shape) for (path, text), shape in shapes.items() if "#" in shape]
    return [
        _Typed(path, match, phrases)
        for wording, phrases in by_wording.items()
        for telltale in [_ANY_NUMBER.sub("#", wording)]
        for path, text, shape in numbered
        if telltale in shape
        for match in _pattern(wording).finditer(text)
        if is_english or match[1].isdigit()
    ]


def _is_about(phrase: _Phrase, match: re.Match[str]) -> bool:
    """Whether the sentence has the other words of the rule's name, as “A day lasts” has `day_minutes`."""
    before, after = match.string[: match.start()], match.string[match.end() :]
    sentence = (re.split(r"[.!?]\s", before)[-1] + re.split(r"[.!?]\s", after)[0]).casefold()
    return all(re.search(rf"\b{word}", sentence) for word in re.findall("[a-z]+", phrase.name)[:-1])


def _pattern(wording: str) -> re.Pattern[str]:
    before, _, after = (r"\s+".join(map(re.escape, part.split(" "))) for part in wording.partition("#"))
    return re.compile(rf"(?<!\w){before}{_NUMBER}{after}(?!\w)", re.IGNORECASE)


def _phrases(rules: Document, guess: bool) -> Iterator[_Phrase]:
    for path, value in descendants(rules.data):
        if type(value) is int and path:
            name, key = ".".join(map(str, path)), str(path[-1])
            for group in rules.shape.along(path)[-1].all("x-phrases"):
                yield from (_Phrase(each, name, value, is_certain=True) for each in group if "#" in each)
            unit = key.rpartition("_")[2]
            if guess and unit.isalpha() and key not in ("min", "max"):
                yield _Phrase(f"# {unit}", name, value, is_certain=False)
