"""What one row asks for: a new source for each place of its text."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from itertools import product

from tablepack.authoring.review.changed_value import changed_value
from tablepack.authoring.review.plain.reading import Reading, Value
from tablepack.authoring.review.plain.values import Changed, Values
from tablepack.authoring.review.plain.writing import source_for
from tablepack.authoring.review.refusal import Refusal
from tablepack.authoring.review.rows import LONGEST_CELL, Row, Source
from tablepack.authoring.review.texts import Words
from tablepack.diagnostics import ContentError, Diagnostic, Position
from tablepack.resolve.game import ResolvedGame
from tablepack.resolve.scope import REFERENCE
from tablepack.sources.spreadsheets.grid import Cell
from tablepack.wording import listed


@dataclass(frozen=True, eq=False)
class Edit:
    cell: Position
    row: Row
    sources: Mapping[Words, str]
    warnings: Sequence[Diagnostic]


def edit_for(row: Row, cell: Cell, renamed: Sequence[ResolvedGame] = ()) -> Edit:
    """`renamed` has the variants as other rows will leave them, since this row may use a new name."""
    if len(row.sources[0].reading.text) > LONGEST_CELL:
        raise Refusal(
            "bad-row", "this text is too long for a cell, which holds only its start", "edit the source"
        )
    sources, lost = dict[Words, str](), dict[str, None]()
    for source in row.sources:
        old = source.reading
        values = Values(old, partial(_spellings, source, renamed), row.language)
        try:
            words = values.found_in(cell.text)
        except Changed as changed:
            raise changed_value(changed.value, source.variants[source.leading[0].variant]) from None
        text = source_for(words, values.values, old, partial(_read_back, source))
        sources |= dict.fromkeys(source.words, text) if text != source.text else {}
        lost |= dict.fromkeys(old.markup - source.read(text, old.form).markup)
        lost |= dict.fromkeys(f"{{{each.shown}}}" for each in values.dropped)
    message, hint = (
        f"the new words go without {listed(lost)}",
        "if that is not meant, put it back in the source",
    )
    return Edit(
        cell.at, row, sources, [Diagnostic("lost-markup", message, cell.at, hint, "warning")] * bool(lost)
    )


def _read_back(source: Source, text: str) -> list[Reading]:
    """Read a new source in each form in which the old one read as its row does."""
    forms = {each.form for each in source.sightings}
    return [
        source.read(text, each)
        for each in forms
        if source.read(source.text, each).text == source.reading.text
    ]


def _spellings(source: Source, renamed: Sequence[ResolvedGame], value: Value) -> list[Value]:
    spellings = [value]
    for reference, variants in product(_reworded(value.source), filter(None, [source.variants, renamed])):
        with suppress(ContentError):  # not every formatter suits every value
            spellings.append(Value(reference, source.shown(reference, variants)))
    return spellings


def _reworded(reference: str) -> Iterator[str]:
    """Yield a reference with and without a capital, in words and in digits, and with and without its noun."""
    if found := REFERENCE.fullmatch(reference):
        name, *steps = found[1].split("|")
        for changes in product(["", "plural"], ["", "words"], ["", "capital"]):
            given = {each.partition(":")[0].strip(): each for each in steps}
            kept = [each for key, each in given.items() if key not in changes]
            added = [each for each in changes[1:] if each and each not in given]
            yield "${" + "|".join([name, *kept, *added]) + "}"
