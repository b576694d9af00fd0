"""The text of a CSV file, as a grid."""

import csv
import io
import re
from itertools import pairwise

from tablepack import limits
from tablepack.diagnostics import ContentError, Position
from tablepack.sources.spreadsheets.grid import Grid, refusal
from tablepack.wording import listed

_SEPARATORS = {",": "commas", ";": "semicolons", "\t": "tabs"}
_DECLARATION = re.compile(r'(?i)"?sep=([^\w"\n])"?[,;\t]*\n')
"""Excel's own way to name the separator, on the first line."""
_QUOTED = re.compile(r'(?<![^,;\t\n]) *"[^"]*(?:""[^"]*)*"')


def csv_grid(text: str, file: str) -> Grid:
    if text.lstrip().startswith("```"):
        hint = "delete this line, and the closing fence"
        raise ContentError(refusal("this is a Markdown code fence", Position(file), hint))
    declared = _DECLARATION.match(text)
    separator = declared[1] if declared else _separator(text, file)
    csv.field_size_limit(limits.FILE_BYTES)
    stream = io.StringIO(text[declared.end() :] if declared else text)
    # A spreadsheet program shows no row for the declaration.
    grid, row, line = Grid(), 1, 2 if declared else 1
    try:
        for cells in csv.reader(stream, delimiter=separator, skipinitialspace=True, strict=True):
            for column, cell in enumerate(cells, 1):
                grid.add(Position(file, row, column, "", line), cell)
                line += cell.count("\n")
            row, line = row + 1, line + 1
    except csv.Error:
        message = "a quotation mark in this row is not closed, or has text after it"
        at = Position(file, row, 1, "", line)
        raise ContentError(refusal(message, at, 'write "" for a mark in a cell')) from None
    return grid


def _separator(text: str, file: str) -> str:
    """Find the separator that the heading shares with the row next to it. Prose may hold the others."""
    if file.lower().endswith(".tsv"):
        return "\t"
    lines = [line for line in _QUOTED.sub('""', text).split("\n") if line.strip()]
    held = [_SEPARATORS.keys() & set(line) for line in lines]
    shared = [upper & lower for upper, lower in pairwise(held)]
    found = next(filter(None, [*shared, *held]), {","})
    if len(found) > 1:
        names = listed((name for sign, name in _SEPARATORS.items() if sign in found), "or")
        hint = "say which on a new first line, as `sep=;`, or put each cell's text in double quotes"
        raise ContentError(refusal(f"either {names} could separate the cells", Position(file), hint))
    return found.pop()
