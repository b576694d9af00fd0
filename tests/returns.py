"""What tables hand in after a small game, and the words of the report that is made from it."""

import json

import docx
import openpyxl
import pikepdf
from pikepdf.form import Form
from support import Scratch, folded, page_texts

SOURCES = {
    "game.yaml": """\
format: 1
title: Flood
marking: Confidential
logo: logo.svg
palette: {main: "#0b3d5c", accent: "#b4441c"}
axes:
  story: {values: [river, drains]}
components:
  - {id: report, layout: after-action-report, source: report.yaml, audience: table}
  - {id: feedback, layout: feedback-form, source: feedback.yaml, audience: table}
""",
    "report.yaml": """\
scope: A night of rising water at a *warehouse*.
roles: [Warden, Clerk]
objectives: [{text: Move the stock., moment: 1}, {text: Tell the **staff**., moment: 2}]
moments: [Dusk, Midnight]
frameworks: [nist-csf]
""",
    "feedback.yaml": "ratings: [It was clear., It was worth it.]\nquestions: [What will you change?]",
    "assets/logo.svg": '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 30 10">'
    '<rect width="30" height="10" fill="#0b3d5c"/></svg>',
}
TIME = "2027-03-04T10:00:00+00:00"
OPTIONS = ["Sandbag the door", "Lift the stock", "Go home"]


def flood(root):
    workspace = Scratch(root)
    for name, text in SOURCES.items():
        workspace.write(f"content/flood/{name}", text)
    return workspace


def track(name, kind="number", most=4, levels=(), place="board", secret=False):
    bounds = {"min": 0, "max": most, "start": 2 * (kind == "number")}
    about = {"levels": list(levels), "place": place, "secret": secret}
    return {"id": name.lower(), "title": name, "kind": kind, **bounds, **about}


def step(name, values, pick=None, **more):
    tracks = dict(zip(("stock", "alarm", "told", "zqtrack"), values, strict=True))
    entry = {"step": f"timeline#{name.lower()}", "title": name, "secret": False, "at": TIME, "seconds": 60}
    if pick is not None:
        option = {"id": str(pick), "letter": "ABC"[pick], "title": OPTIONS[pick], "timed_out": False}
        entry["option"] = option | {"advice": "take" if pick else "avoid"}
    return entry | {"tracks": tracks} | more


def log(table, picks=(0, 1), ratings=("met", "partly-met"), story="river", **changes):
    """Every secret in it starts with `zq`."""
    first, second = picks
    line = [
        step("Dusk", (1 + first, 0, 0, 1), first, note=f"{table} argued."),
        step("zqaside", (1 + first, 1, 0, 2), secret=True, note="zqnote"),
        step("Midnight", (first + second, second, 1, 3), second),
        step("zqending", (first + second, second, 1, 3), note="zqlastnote"),
    ]
    line[1]["option"] = line[0]["option"] | {"title": "zqcase"}
    game = {"id": "flood", "title": "Flood", "variant": {"story": story}, "labels": [story.title()]}
    objectives = zip(("Move the stock.", "Tell the staff."), ("Dusk", "Midnight"), ratings, strict=True)
    return {
        "format": 1,
        "kind": "tablepack-play-log",
        "id": f"game of {table}",
        "saved": TIME,
        "started": TIME,
        "game": game | {"version": 1, "language": "en-GB", "pack_code": "3fa9c1"},
        "event": {"name": "Away day", "date": "4 March 2027", "table": table},
        "facilitator": "Ida",
        "attendance": [{"role": "Warden", "name": ""}, {"role": "Clerk", "name": ""}],
        "tracks": [
            track("Stock"),
            track("Alarm", "levels", 2, ["Quiet", "Loud", "Public"]),
            track("Told", "box", 1),
            track("zqtrack", secret=True),
        ],
        "line": line,
        "ending": {"id": "zqid", "title": "zqending", "rank": 1, "of": 2},
        "objectives": [{"text": text, "tested_at": at, "rating": grade} for text, at, grade in objectives],
        "strengths": f"{table} was calm.",
        "gaps": f"{table} had no torch.",
        "actions": [{"action": f"Buy {table} a torch.", "owner": "Bo", "due": "2027-04-01"}],
        "moves": [{"do": "zqmove"}],
        "notes": [],
    } | changes


def fill(blank, saved, answers):
    """An answer is words, or the place of the button to tick."""
    saved.parent.mkdir(exist_ok=True)
    with pikepdf.open(blank) as pdf:
        form = Form(pdf)
        for name, answer in answers.items():
            if isinstance(answer, int):
                form[name].options[answer].select()
            else:
                form[name].obj.V = answer
        pdf.save(saved)


def hand_in(workspace, files):
    """A file is a log, text, or a blank form with its answers."""
    for name, content in files.items():
        if isinstance(content, tuple):
            fill(content[0], workspace.root / "in" / name, content[1])
        else:
            workspace.write(
                f"in/{name}", json.dumps(content, indent=1) if isinstance(content, dict) else content
            )
    return [workspace.root / "in" / name for name in files]


class Report:
    def __init__(self, folder):
        self.folder = folder
        self.pages = page_texts(folder / "report.pdf")
        self.word = docx.Document(folder / "report.docx")
        self.sheet = openpyxl.load_workbook(folder / "actions.xlsx").active

    @property
    def pdf_text(self):
        return " ".join(self.pages)

    @property
    def word_text(self):
        paragraphs = self.word.element.body.xpath(".//w:p")
        return folded(" ".join(each.text for each in paragraphs))

    def rows(self, *headings):
        """Give the rows of every table in the Word file whose headings start so."""
        tables = [[[cell.text for cell in row.cells] for row in table.rows] for table in self.word.tables]
        return [row for head, *rows in tables if tuple(head[: len(headings)]) == headings for row in rows]
