"""The names by which a workbook is read back. They are the same in every language."""

import re

from tablepack.model.game import Game

SHEET = "Texts"
WHERE, TEXT, NEW_TEXT, COMMENT = "Where", "Text", "New text", "Comment"
NUMBER, SEEN_BY = "No.", "Seen by"
REF_HEADING = re.compile(r"(?i)ref \((.+), ([\w-]+)\)")


def ref_heading(game: Game) -> str:
    return f"Ref ({game.id}, {game.language.code})"
