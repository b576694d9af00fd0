"""An inject as the players meet it: its number and its options, and nothing of what follows."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from tablepack.layouts.fields import Fields
from tablepack.layouts.layout import Brief
from tablepack.layouts.parts.branching import letters
from tablepack.model.document import Text
from tablepack.play.words import Words
from tablepack.resolve.playing.expressions import TrackExpressions
from tablepack.resolve.view import path_of


@dataclass(frozen=True)
class Offer:
    letter: str
    title: str
    text: str
    condition: str


def offers(brief: Brief, inject: Fields) -> list[Offer]:
    """The facilitator's cases are no choice of the table's, so they are left out."""
    step = brief.playing.step_at(inject.path)
    if step is None or step.by_facilitator:
        return []
    lettered = zip(letters(step.options), inject.records("options"), step.options, strict=False)
    return [
        Offer(
            letter,
            option.need("title"),
            option.text("text"),
            "" if own.condition is True else _condition(brief, option),
        )
        for letter, option, own in lettered
        if letter and own.condition is not False
    ]


def _condition(brief: Brief, option: Fields) -> str:
    """Read the condition again as this audience may see it, so that it gives no secret away."""
    if "if_text" in option:
        return option.text("if_text")
    source, tracks = option.text("if"), brief.tracks
    assert isinstance(source, Text), "a record of the game's own gives only these"
    tree = TrackExpressions(brief.scope, tracks, version=brief.component.version).condition(source)
    return Words(tracks, brief.language).condition(tree)


def numbered(brief: Brief, items: Sequence[Any]) -> list[tuple[int, Any]]:
    """Give each item its number, in that order. The cards of a story that branches are not in list order."""
    numbers = [brief.playing.number_at(path_of(each)) for each in items]
    pairs = zip(numbers if all(numbers) else range(1, len(items) + 1), items, strict=True)
    return sorted(((number or 0, item) for number, item in pairs), key=lambda pair: pair[0])


def card_word(brief: Brief) -> str:
    """Give the word that each `go` calls a card by. “Card” alone is the stock, in other languages."""
    return brief.language.capital(brief.language.say("card %(number)s", number="").strip())
