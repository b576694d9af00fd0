import json
import re
import subprocess
import sys

import pytest
from support import CHECKOUT, Scratch

CARDS = "content/night-watch/cards.yaml"


def test_the_three_formats(small):
    small.replace(CARDS, "copies: 4", "copys: 4")
    assert small.run("check").stdout == (
        "error[unknown-key]: unknown key `copys` in item 3 of `cards`\n"
        f"  {CARDS}:14:5\n"
        "  14 |     copys: 4\n"
        "     |     ^\n"
        "  help: did you mean `copies`?\n\n"
    )
    [fault] = json.loads(small.run("check", "--format", "json").stdout)["diagnostics"]
    assert list(fault) == ["code", "severity", "file", "line", "column", "message", "hint"]
    result = small.run("build", "--format", "github")
    assert result.stdout.startswith(f"::error file={CARDS},line=14,col=5,title=unknown-key::unknown key")
    assert (result.exit_code, result.stdout.count("\n")) == (1, 1)


def test_a_clean_build_prints_only_json_on_stdout(small):
    assert json.loads(small.run("build", "--format", "json").stdout) == {"diagnostics": []}


@pytest.mark.parametrize(
    "arguments",
    [
        "check nightwatch",
        "build --only seats=5",
        "build --only seats",
        "build --paper a3",
        "build --jobs 0",
        "build --back-offset 1",
        "build --back-offset nan,0",
        "build --back-offset 0,40",
        "nonesuch",
    ],
)
def test_misuse_exits_2(small, arguments):
    assert small.run(*arguments.split()).exit_code == 2


def test_without_pango_check_works_and_build_names_the_command(small, monkeypatch):
    # As start-up code, so that worker processes lack it too.
    small.write(
        "startup/sitecustomize.py",
        "import cffi\n"
        "def missing(*_, **__): raise OSError('cannot load library')\n"
        "cffi.FFI.dlopen = missing\n",
    )
    monkeypatch.setenv("PYTHONPATH", str(small.root / "startup"))
    command = [sys.executable, "-m", "tablepack", "-C", small.root]
    assert subprocess.run([*command, "check"], capture_output=True).returncode == 0
    result = subprocess.run([*command, "build", "--format", "json"], capture_output=True, text=True)
    [fault] = json.loads(result.stdout)["diagnostics"]
    assert (result.returncode, fault["code"], "pango" in fault["hint"]) == (1, "no-pango", True)


def test_init_overwrites_nothing_and_its_schema_lines_resolve(tmp_path):
    workspace = Scratch(tmp_path)
    workspace.write("content/night-watch/guide.md", "Mine")
    workspace.write("content/night-watch/rules.yaml", "day_minutes: 9")
    assert "Kept your content/night-watch/rules.yaml" in workspace.run("init", tmp_path).stderr
    assert workspace.read("content/night-watch/rules.yaml") == "day_minutes: 9"
    assert workspace.check() == []
    assert list(tmp_path.glob(".github/workflows/*.yml"))
    for root in (tmp_path, CHECKOUT):
        free_form = {
            *(
                root / f"content/change-of-details/{n}.yaml"
                for n in ["rules", "story", "facts", "lessons", "answers"]
            ),
            *(root / f"content/one-bad-week/{n}.yaml" for n in ("rules", "contacts", "law")),
            *root.glob("content/one-bad-week/stories/*"),
        }
        for path in set(root.glob("content/*/**/*.yaml")) - free_form:
            # The smallest game shows that the line is optional, and an edition's files are not whole.
            if not {"night-watch", "malware-management-hour"} & set(path.parts):
                line = re.match(r"# yaml-language-server: \$schema=(\S+)", path.read_text())
                assert line and (path.parent / line[1]).is_file(), path
