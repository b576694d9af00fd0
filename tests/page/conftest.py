import json
from functools import cache

import pytest
from play_pages import page_of
from support import CHECKOUT, Scratch

from tablepack.check.workspace import check_workspace
from tablepack.play_page.page import has_play
from tablepack.resolve.game import ResolvedGame
from tablepack.resolve.selection import select
from tablepack.workspace import Workspace

# Each word that starts with `zq` is one that the table may not see, or not yet.
NIGHT_SHIFT = {
    "game.yaml": """
format: 1
title: Night Shift
stylesheet: night.css
audiences: {crew: {title: The crew}}
players: [{min: 3, max: 4}]
data:
  cast: {file: cast.yaml, secret: [guilty, alibi]}
tracks:
  - {id: round, title: Round, min: 1, max: 3, place: heading}
  - {id: cash, title: Cash, start: 3, min: -2, max: 5}
  - {id: plot, title: zqplot, levels: [zqcalm, zqstirring], secret: true}
  - {id: alibi, title: Story, levels: {from: cast.cards, title: alibi}}
  - {id: calls, title: Calls, max: 1, place: none}
  - {id: locks, title: Locks, max: 4, start: 2, place: board}
  - {id: lights, title: Lights, max: 4, start: 2, place: board}
  - {id: suspect, title: Suspect, levels: {from: cast.cards}}
play: script
components:
  - {id: script, layout: script, source: script.yaml, audience: facilitator}
  - {id: call, layout: script, source: call.yaml, audience: facilitator}
  - {id: timeline, layout: inject-timeline, source: injects.yaml, audience: facilitator}
  - {id: key, kind: sheet, source: key.md, audience: facilitator, versions: 2}
  - {id: briefing, kind: sheet, source: briefing.md, audience: table}
  - {id: injects, layout: inject-cards, source: injects.yaml, audience: table}
  - {id: staff, kind: deck, source: cast.yaml, audience: table, revealed: in-play}
  - {id: roles, layout: role-cards, source: roles.yaml, audience: table, singly: true}
  - {id: orders, kind: sheet, source: orders.md, audience: crew}
  - {id: report, layout: after-action-report, source: report.yaml, audience: table}
""",
    "cast.yaml": """
cards:
  - {id: ann, title: Ann, text: She has a key., guilty: true, alibi: zqasleep}
  - {id: bo, title: Bo, text: zqunturned, guilty: false, alibi: zqabroad}
""",
    "script.yaml": """
sections:
  - title: zqsection
    steps:
      - {id: welcome, say: zqwelcome, show: [briefing, orders, roles], timer: 10}
      - {id: late, when: Somebody is late, say: "Cash is [cash](track:cash), with [some](track:timer) to go."}
      - id: guard
        do: Share the guards.
        enter: [locks, lights]
        valid: locks + lights == 4
        change: {plot: 1, cash: (locks - 3) // 2}
      - id: spend
        cue: The dog
        say: Will you hire a dog?
        timer: 2
        vote: {needed: 2}
        options:
          - {id: hire, title: Hire it, change: {cash: -1}}
          - {id: save, title: Save the money}
          - {id: dither, title: Nothing is done, timeout: only, change: {cash: -2}}
        go: timeline#noise
  - title: Debrief
    after_play: true
    steps: [{say: What would you change?}]
""",
    "call.yaml": """
interrupt: {title: zqcall, if: calls == 0}
sections:
  - title: The call
    steps:
      - {id: accuse, say: "You name [them](track:suspect).", vote: {among: suspect}, enter: suspect,
         show: staff#suspect, change: {calls: 1}}
      - {id: caught, if: suspect.guilty and round > 1, go: timeline#safe}
      - {id: alibi, say: "They say: [it](track:suspect.alibi)."}
      - {cue: Afterwards, by: facilitator, decision: true, if: version == 2,
         options: [{title: They let it go}]}
""",
    "injects.yaml": """
injects:
  - id: noise
    title: A noise
    text: Something moves in the yard.
    note: zqnote
    debrief: Who went to look?
    options:
      - {id: wait, title: Wait, outcome: zqoutcome, advice: take, change: {round: 1}}
      - id: look
        title: Go and look
        if: plot == zqcalm or cash % 2 == 1
        if_text: you dare
        change: {round: 1}
        roll: {die: 20, plus: lights + cash, bands: [{max: 12, outcome: zqband, go: robbed}, {min: 13}]}
  - {id: safe, if: cash >= 2 or version == 2, title: All safe, text: Morning comes., end: true}
  - {id: robbed, title: zqrobbed, text: zqending, end: true}
""",
    "key.md": "# Key\n\n## Doors\n\nThe zqkey opens the back door.\n",
    "briefing.md": "# Briefing\n\nYou guard the depot.\n",
    "orders.md": "# Orders\n\nzqorders\n",
    "roles.yaml": "roles: [{title: Guard, text: zqrole}, {title: Driver, text: zqrole}]",
    "report.yaml": """
roles: {from: roles}
objectives: [{text: Keep calm., moment: 1}]
moments: [The noise]
""",
}


@pytest.fixture
def night_shift(tmp_path):
    """A small game that uses every key of play."""
    workspace = Scratch(tmp_path / "workspace")
    for name, text in NIGHT_SHIFT.items():
        workspace.write(f"content/night-shift/{name}", text)
    workspace.write("templates/night.css", '.sheet-key h1::after { content: "zqstyle" }')
    return workspace


@pytest.fixture(scope="session")
def shipped_variants():
    variants = select(check_workspace(Workspace.open(CHECKOUT))[0])
    return [each for each in variants if has_play(each)]


class Laptop:
    """A browser with no network, which fails the test on any error or request of a page's."""

    def __init__(self, context, folder):
        self.context, self.folder, self.faults = context, folder, []
        context.set_default_timeout(10_000)
        context.on("weberror", lambda error: self.faults.append(error.error.stack))
        context.on("console", lambda message: self.faults.append(message.text))
        context.on(
            "request", lambda each: each.url.startswith(("file:", "blob:")) or self.faults.append(each.url)
        )

    def open(self, content, name="page"):
        (path := self.folder / f"{name}.html").write_bytes(content)
        page = self.context.new_page()
        page.goto(path.as_uri())
        return page

    def play(self, workspace, name="page", **more):
        return self.open(page_of(ResolvedGame(workspace.game("night-shift"), {}), **more), name)

    def players(self, page):
        with page.expect_popup() as opened:
            page.press("#open-players", "Enter")
        opened.value.wait_for_selector("h1")
        page.focus("#now")
        return opened.value

    def saved(self, page, control):
        with page.expect_download() as saving:
            page.click(control)
        return saving.value.path().read_bytes()

    def log(self, page):
        return json.loads(self.saved(page, "#save-log"))


@pytest.fixture
def laptop(browser, tmp_path):
    size = {"width": 1366, "height": 700}
    with browser.new_context(offline=True, viewport=size, timezone_id="America/St_Johns") as context:
        yield (laptop := Laptop(context, tmp_path))
    assert laptop.faults == []


@pytest.fixture(scope="session")
def shipped_page():
    return cache(page_of)
