"""How ratings fell on a scale of four steps. Objectives and feedback are both shown this way."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from tablepack.locale.language import Language
from tablepack.publish.report.blocks import Cell, Column, Picture, Table, Tone
from tablepack.publish.report.records import Rating
from tablepack.render.diagram import Box, Diagram, Element, Line
from tablepack.wording import letters_of

_BAR_WIDTH, _BAR_HEIGHT = 30.0, 4.2


@dataclass(frozen=True)
class Spread:
    statement: str
    counts: Sequence[int]
    """Each step of the scale was given this often, with the best first."""
    unrated: int


def key_of(rating: Rating) -> str:
    """Tables that rated the same words rated the same thing, whatever else differed between their packs."""
    return letters_of(rating.statement) or rating.statement


def spreads(ratings: Iterable[Rating]) -> list[Spread]:
    alike: dict[str, list[Rating]] = {}
    for rating in ratings:
        alike.setdefault(key_of(rating), []).append(rating)
    given = ((own[0].statement, Counter(each.grade for each in own)) for own in alike.values())
    return [Spread(text, [count[step] for step in range(4)], count[None]) for text, count in given]


def spread_table(
    language: Language, title: str, rows: Sequence[Spread], steps: Sequence[str], tones: Sequence[Tone]
) -> Table:
    """`title` heads the statements. The steps' headings are the key to the bars."""
    counted = [Column(step, 17, is_centred=True, tone=tone) for step, tone in zip(steps, tones, strict=True)]
    counted += [Column(language.say("Not rated"), 17, is_centred=True)] * any(row.unrated for row in rows)
    columns = [Column(title), *counted, Column(language.say("Spread"), _BAR_WIDTH + 4, is_centred=True)]
    cells = [
        [
            Cell(row.statement),
            *(Cell(str(count or "–")) for count in [*row.counts, row.unrated][: len(counted)]),
            _bar(row, steps, tones),
        ]
        for row in rows
    ]
    return Table(columns, cells)


def _bar(spread: Spread, steps: Sequence[str], tones: Sequence[Tone]) -> Cell:
    """The better half lies left of a line and the worse half right of it, so it reads in greyscale."""
    if not (total := sum(spread.counts)):
        return Cell("–")
    middle = _BAR_WIDTH / 2
    lengths = [count / total * (middle - 0.2) for count in spread.counts]
    left, parts = middle - sum(lengths[:2]), list[Element]()
    for length, tone in zip(lengths, tones, strict=True):
        parts += [Box(round(left, 2), 0.6, round(length, 2), _BAR_HEIGHT - 1.2, tone.fill)] * bool(length)
        left += length
    parts.append(Line(f"M{middle} 0V{_BAR_HEIGHT}", "#1b1d22", 0.25))
    words = ", ".join(f"{step}: {count}" for step, count in zip(steps, spread.counts, strict=True) if count)
    return Cell(picture=Picture(Diagram(_BAR_WIDTH, _BAR_HEIGHT, parts), words))
