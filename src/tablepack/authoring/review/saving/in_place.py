"""Changing one paragraph of a Markdown file, or one cell of a CSV file. Each gives None if it cannot."""

import re

from tablepack.diagnostics import ContentError, Position
from tablepack.prose.rewording import paragraphs
from tablepack.sources.spreadsheets.csv_file import csv_grid
from tablepack.sources.waivers import IN_MARKDOWN


def in_markdown(text: str, paragraph: int, old: str, new: str) -> str | None:
    parts = paragraphs(IN_MARKDOWN.sub("", text))
    parts[paragraph] = parts[paragraph].replace(old, new, 1)
    changes = (text[: at.start()] + new + text[at.end() :] for at in re.finditer(re.escape(old), text))
    return next((each for each in changes if IN_MARKDOWN.sub("", each) == "".join(parts)), None)


def in_csv(text: str, cell: Position, old: str, new: str) -> str | None:
    """Try each place on the cell's lines where the old words stand, until the file reads as it should."""
    before = _cells(text, cell.file)
    if before[cell].count(old) != 1:
        return None
    wanted = before | {cell: before[cell].replace(old, new)}
    lines, first = text.split("\n"), (cell.csv_line or 1) - 1
    start, end = (len("\n".join(lines[:line])) for line in (first, first + before[cell].count("\n") + 1))
    doubled = old.replace('"', '""'), new.replace('"', '""')
    for typed, retyped in [doubled, (old, new), (old, f'"{doubled[1]}"')]:
        for at in re.compile(re.escape(typed)).finditer(text, start, end):
            if _cells(changed := text[: at.start()] + retyped + text[at.end() :], cell.file) == wanted:
                return changed
    return None


def _cells(text: str, file: str) -> dict[Position, str]:
    try:
        return {cell.at: cell.text for row in csv_grid(text, file).rows.values() for cell in row}
    except ContentError:
        return {}
