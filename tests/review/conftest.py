import openpyxl
import pytest
from support import Scratch, warm_cache

GAME = """\
format: 1
title: Harbour
marking: Client & Co only
axes: {seats: {values: [4, 5]}}
data: {names: {file: names.yaml}}
components:
  - {id: cards, title: Job cards, kind: deck, audience: table, source: cards.yaml}
  - {id: guide, title: The guide, kind: sheet, audience: facilitator, source: guide.md, pages: 1}
"""
CARDS = """\
# The jobs on the quay.
cards:
  - title: Pilot   # the first seat
    text: >-
      Ask ${names.firm} for the tide table.
      You have ${minutes} minutes, and **no more**.
  - {title: 'Clerk', text: "Count ${variant.seats} crates."}

  - title: Diver
    text: =SUM of all fears
"""
GUIDE = """\
# Running it

Deal the [job cards](component:cards) face down.
Ask ${questions} questions, and take ${calls} calls.

The thief is the *diver*.
"""


class Reviewed(Scratch):
    """A workspace, with the steps that a consultant and a reviewer take."""

    def sent(self, game, *options):
        result = self.run("review", game, *options)
        assert result.exit_code == 0, result.output
        return Sheet(self.root / f"build/review/{game}.xlsx")

    def apply(self, game, sheet, *options):
        return self.run("review", game, "--jobs=1", "--apply", sheet.saved(), *options)

    def changed(self, game, changes, *options):
        """Give each row that starts with some words its new text, and apply the workbook."""
        sheet = self.sent(game, *options)
        for start, new in changes.items():
            sheet.cell(start, "New text").value = new
        return self.apply(game, sheet, *options)

    def sources(self):
        files = (each for each in (self.root / "content").rglob("*") if each.is_file())
        return {each.relative_to(self.root).as_posix(): each.read_bytes() for each in files}


class Sheet:
    def __init__(self, path):
        self.path, self.workbook = path, openpyxl.load_workbook(path)
        self.sheet = self.workbook.worksheets[0]
        self.columns = {cell.value: cell.column for cell in self.sheet[1]}

    def column(self, heading):
        return [row[self.columns[heading] - 1].value for row in self.sheet.iter_rows(min_row=2)]

    def cell(self, start, heading):
        texts = list(enumerate(self.column("Text"), 2))
        [row] = [n for n, text in texts if text == start] or [
            n for n, text in texts if text.startswith(start)
        ]
        return self.sheet.cell(row, self.columns[heading])

    def saved(self):
        self.workbook.save(path := self.path.parents[2] / "returned.xlsx")
        return path


@pytest.fixture
def harbour(tmp_path):
    """A small game, and `acme`, which is an edition of it."""
    workspace = Reviewed(tmp_path)
    warm_cache(tmp_path / "build")
    for name, text in {
        "harbour/game.yaml": GAME,
        "harbour/rules.yaml": "minutes: 5\nquestions: 3\ncalls: 3\n",
        "harbour/names.yaml": "firm: Keel Ltd\nunused: Never printed\n",
        "harbour/cards.yaml": CARDS,
        "harbour/guide.md": GUIDE,
        "acme/game.yaml": "format: 1\nextends: harbour\ntitle: Acme drill\n",
    }.items():
        workspace.write(f"content/{name}", text)
    return workspace
