"""Prose should refer to a rule number, so that it follows when the number changes."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from tablepack.diagnostics import Diagnostic
from tablepack.game import Game
from tablepack.shape import Shape
from tablepack.validate.view import REFERENCE
from tablepack.wording import NUMBER_WORDS

_NUMBER = rf"(?<![\w.,:])(\d{{1,9}}|{'|'.join(NUMBER_WORDS)})(?!\w|[.,:]\d)"


@dataclass(frozen=True)
class _Phrase:
    wording: str
    name: str
    value: int
    is_certain: bool
    """A schema's phrase can only mean this rule; one guessed from a key might mean something else."""


def typed_numbers(game: Game) -> Iterator[Diagnostic]:
    if "rules" not in game.tree or "rules" in game.unsound:
        return
    by_wording: dict[str, list[_Phrase]] = {}
    for phrase in _phrases(game.tree["rules"], game.shapes["rules"], (), not game.shapes["rules"].types):
        by_wording.setdefault(phrase.wording.casefold(), []).append(phrase)
    prose = [(path, REFERENCE.sub("\0", text).replace("*", "")) for path, text in game.prose() if " " in text]
    folded = [text.casefold() for _, text in prose]
    for wording, phrases in by_wording.items():
        pattern = _pattern(wording)
        telltale = max(re.split(r"[#\s]+", wording), key=len)
        for (path, text), searchable in zip(prose, folded, strict=True):
            for match in pattern.finditer(text) if telltale in searchable else ():
                number = int(match[1]) if match[1].isdigit() else NUMBER_WORDS.index(match[1].casefold())
                agreeing = [phrase for phrase in phrases if abs(phrase.value) == number]
                phrase, typed = (agreeing or phrases)[0], " ".join(match[0].split())
                position = game.position(path, match[0])
                hint = (
                    f"write `${{{phrase.name}{'|abs' if phrase.value < 0 else ''}}}` in place of `{match[1]}`"
                )
                if agreeing:
                    message = f"“{typed}” types a rule number, so it will not follow a change to rules.yaml"
                    yield Diagnostic("typed-number", message, position, hint, "warning")
                elif phrase.is_certain:
                    message = f"“{typed}” contradicts rules.yaml, where `{phrase.name}` is {phrase.value}"
                    yield Diagnostic("wrong-number", message, position, hint)
                elif meant := next((each for each in phrases if _is_about(each, match)), None):
                    message = f"“{typed}” may be an old value of `{meant.name}`, which is {meant.value}"
                    hint = f"write `${{{meant.name}}}` in place of `{match[1]}`, or waive this if it is not"
                    yield Diagnostic("typed-number", message, position, hint, "warning")


def _is_about(phrase: _Phrase, match: re.Match[str]) -> bool:
    """Whether the sentence has the other words of the rule's name, as “A day lasts” has `day_minutes`."""
    before, after = match.string[: match.start()], match.string[match.end() :]
    sentence = (re.split(r"[.!?]\s", before)[-1] + re.split(r"[.!?]\s", after)[0]).casefold()
    return all(re.search(rf"\b{word}", sentence) for word in re.findall("[a-z]+", phrase.name)[:-1])


def _pattern(wording: str) -> re.Pattern[str]:
    before, _, after = (r"\s+".join(map(re.escape, part.split(" "))) for part in wording.partition("#"))
    return re.compile(rf"(?<!\w){before}{_NUMBER}{after}(?!\w)", re.IGNORECASE)


def _phrases(value: Any, shape: Shape, path: tuple[str, ...], guess: bool) -> Iterator[_Phrase]:
    if isinstance(value, dict):
        for key, child in value.items():
            yield from _phrases(child, shape.child(key), (*path, key), guess)
    elif isinstance(value, list):
        for index, item in enumerate(value):
            yield from _phrases(item, shape.item, (*path, str(index)), guess)
    elif type(value) is int and path:
        for wording in (each for group in shape.all("x-phrases") for each in group if "#" in each):
            yield _Phrase(wording, ".".join(path), value, is_certain=True)
        if guess and (unit := path[-1].rpartition("_")[2]).isalpha():
            yield _Phrase(f"# {unit}", ".".join(path), value, is_certain=False)
