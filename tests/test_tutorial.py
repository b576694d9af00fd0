"""The tutorial, the worked example of an edition and the client job, followed as written."""

import json
import re
import shlex
from pathlib import Path

import openpyxl
from click.testing import CliRunner
from support import CHECKOUT, Built, Scratch, folded, page_texts, warm_cache

from tablepack.cli.main import main


def steps(page):
    """Each code block, with the last file named before it."""
    parts = re.split(r"```(\w+)\n(.*?)```", (CHECKOUT / "docs" / page).read_text(), flags=re.DOTALL)
    for prose, kind, code in zip(parts[::3], parts[1::3], parts[2::3], strict=False):
        yield kind, code, [None, *re.findall(r"`(\S+/\S+\.\w+)`", prose)][-1]


def follow(page, monkeypatch):
    for kind, code, file in steps(page):
        if kind == "diff":
            old, new = (
                "\n".join(line[1:] for line in code.splitlines() if line[0] in (sign, " ")) for sign in "-+"
            )
            Scratch(Path.cwd()).replace(file, old, new)
        elif kind == "console":
            command, *quoted = code.splitlines()
            result = CliRunner().invoke(main, shlex.split(command.removeprefix("$ tablepack")))
            assert [line for line in quoted if folded(line) not in folded(result.output)] == [], result.output
        elif kind != "sh":
            Scratch(Path.cwd()).write(file, code)
        for program, *arguments in map(shlex.split, code.splitlines() if kind == "sh" else ()):
            if program == "tablepack":
                result = CliRunner().invoke(main, arguments)
                assert (result.exit_code, result.stdout) == (0, ""), result.output
            else:
                {"cd": monkeypatch.chdir}[program](*arguments)
                warm_cache(Path.cwd() / "build")


def test_the_edition_for_a_client(tmp_path, monkeypatch):
    workspace = Scratch(tmp_path)
    workspace.run("init", ".")
    warm_cache(tmp_path / "build")
    monkeypatch.chdir(tmp_path)
    follow("editions.md", monkeypatch)
    [pack] = Built(tmp_path / "build").packs("acme")
    assert "head of dairies" in pack.text("role-cards").casefold()
    assert all(words in pack.text("briefing").casefold() for words in ("acme dairies", "confidential"))
    assert "Acme" not in " ".join(workspace.html("malware-management").values())
    assert "Mole" in workspace.html("night-watch")["roles"]


def test_the_client_job(tmp_path, monkeypatch):
    workspace = Scratch(tmp_path)
    workspace.run("init", ".")
    warm_cache(tmp_path / "build")
    for path in (CHECKOUT / "examples/away-day/returns").glob("*.json"):  # these stand for the morning's play
        workspace.write(f"returns/{path.name}", path.read_text().replace("one-bad-week", "larkfield"))
    monkeypatch.chdir(tmp_path)
    follow("client-job.md", monkeypatch)
    assert workspace.run("check", "--strict", "larkfield").exit_code == 0
    texts = [cell.value for cell in openpyxl.load_workbook("build/review/larkfield.xlsx").active["D"]]
    assert "No Appointments" in texts and "£48,000" in texts and "Sent Items" not in texts
    forms = {each.name for each in Path("build/events/march/tables").rglob("*report.pdf")}
    assert forms == {f"{each}-table-after-action-report.pdf" for each in ("partners", "nursing", "reception")}
    report = " ".join(page_texts(tmp_path / "build/report/report.pdf"))
    assert all(each in report for each in ("Confidential", "UK GDPR", "never been restored", "Ransomware"))
    assert "DORA" not in report


def test_the_tutorial(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    follow("tutorial.md", monkeypatch)
    workspace = Scratch(Path.cwd())
    assert workspace.game("harbour-bank").data["rules"]["wrongful"] == {"exposure": 3}
    assert workspace.game("stop-the-line").drafts == {"cases": ["open-day"]}
    built = Built(workspace.root / "build")
    assert [pack.component("roles")["count"] for pack in built.packs("call-tree")] == [3, 3, 4, 4]
    assert "Hire a specialist" in built.pack("call-tree").text("injects")
    assert re.search(r"Cash −3 Trust \+1 →\sGo to card 3", built.pack("call-tree").text("timeline"))
    assert built.pack("call-tree").entry["files"][0]["components"][-1]["id"] == "story-map"
    assert "within 20 minutes" in built.pack("call-tree").text("contacts")
    assert "Changed the locks" in built.pack("call-tree").text("catches")
    workspace.replace(
        "content/call-tree/game.yaml", "catches.yaml, audience: facilitator", "catches.yaml, audience: table"
    )
    assert [fault["code"] for fault in workspace.build_faults("call-tree")] == ["spoiler"]
    workspace.replace("content/call-tree/rules.yaml", "budget: 4", "budget: 6")
    workspace.replace("content/call-tree/rules.yaml", "max: 4", "max: 5")
    assert workspace.codes("call-tree") == {"hard-choice", "deal"}


def test_a_new_game_is_sound_as_written(tmp_path):
    workspace = Scratch(tmp_path)
    workspace.run("new", "game", "drill")
    assert workspace.run("check", "--strict").exit_code == 0
    assert json.loads(workspace.run("balance", "drill", "--format=json").stdout)["alike"] == []
