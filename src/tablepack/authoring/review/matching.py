"""Matching a returned row to the game's row of today, and finding what the reviewer wants it to say."""

import re
from collections.abc import Iterator, Sequence

from tablepack.authoring.review.plain.mentions import numbers_in
from tablepack.authoring.review.plain.reading import STAND_IN, tidied
from tablepack.authoring.review.refusal import Refusal
from tablepack.authoring.review.returned import ReturnedRow
from tablepack.authoring.review.rows import Row, fingerprint
from tablepack.sources.spreadsheets.grid import Cell


class Matcher:
    def __init__(self, rows: Sequence[Row], returned: Sequence[ReturnedRow]) -> None:
        self._by_place = {f"r{fingerprint(words.place)}": row for row in rows for words in row.words}
        self._by_state = {row.state: row for row in rows}
        in_markdown = ((words.passage, row) for row in rows for words in row.words)
        spots = {(each.path, each.paragraph): row for each, row in in_markdown if len(each.path) == 1}
        self._paragraphs = [spots[each] for each in sorted(spots)]
        """The rows of the Markdown files are here in the order of their paragraphs."""
        self._texts = {_parts(each)[2] for each in returned}

    def row_of(self, returned: ReturnedRow) -> Row | None:
        """Find the row that says the same as it did then, or else the one that now stands in its place."""
        place, state, _ = _parts(returned)
        return self._by_state.get(state) or self._by_place.get(place)

    def changed_cell(self, returned: ReturnedRow) -> Cell | None:
        """Give the cell with the reviewer's wording, if they gave any."""
        cells = (each for each in (returned.new_text, returned.text) if each)
        return next(
            (each for each in cells if each.fault or fingerprint(each.text) != _parts(returned)[2]), None
        )

    def to_change(self, returned: ReturnedRow, cell: Cell) -> Row | None:
        """Give the row that a changed cell is for, or None if the game says that already."""
        if doubt := next(self._doubts(returned, cell), None):
            raise Refusal("bad-row", *doubt)
        place, state, _ = _parts(returned)
        here, same = self._by_place.get(place), self._by_state.get(state)
        # New paragraphs move the later ones along, so those of an earlier run may be anywhere in their file.
        parts, is_unchanged = cell.text.split("\n\n"), here is not None and here is same
        runs = zip(*(self._paragraphs[start:] for start in range(len(parts))), strict=False)
        is_said = (len(parts) > 1 or not is_unchanged) and any(all(map(_says, run, parts)) for run in runs)
        if is_unchanged and not is_said:
            return here
        if (here and _says(here, cell.text)) or (is_said and (len(parts) > 1 or not same)):
            return None
        if same and not is_said:
            return same
        where = f" (see {here.leading_words[0].position})" if here else ""
        message = f"this text, or a value in it, has changed since the workbook was made{where}"
        raise Refusal("changed-source", message, "write a new workbook, and make the change again in that")

    def _doubts(self, returned: ReturnedRow, cell: Cell) -> Iterator[tuple[str, str]]:
        """Yield each reason why a row has no one plain reading, with the way out."""
        text, sent = returned.text, _parts(returned)[2]
        if cell.fault:
            yield str(cell.fault), cell.fault.hint
        if not sent:
            yield "this row is none of those that were sent", "add a new text in the source"
        if not cell.text:
            yield "this text has been deleted", "remove it in the source, if the game can do without it"
        if text and text.text and fingerprint(text.text) != sent:
            if fingerprint(text.text) in self._texts:
                message = "“Text” holds another row's words, as it would if only some columns were sorted"
                yield message, "undo the sort. If the words are meant, give them under “New text”"
            if text.text != cell.text:
                yield "“Text” and “New text” were both changed, and differ", "clear one of them"


def _parts(returned: ReturnedRow) -> list[str]:
    """Split a `Row.ref` into the fingerprints of its place, its state and its text."""
    parts = returned.ref.split(".")
    return parts if len(parts) == 3 else ["", "", ""]


def _says(row: Row, typed: str) -> bool:
    """Braces do not count, and nor does a name that another row has changed meanwhile."""
    reading = row.sources[0].reading

    def value(found: re.Match[str]) -> str:
        shown = reading.values[found[0]].shown
        return (
            re.escape(shown)
            if numbers_in(row.language).search(shown)
            else f"(?:{re.escape(shown)}|.{{1,60}}?)"
        )

    pattern = STAND_IN.sub(value, re.escape(re.sub("[{}]", "", tidied(reading.bare))))
    return bool(re.fullmatch(pattern, re.sub("[{}]", "", typed)))
