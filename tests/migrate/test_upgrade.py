"""`upgrade` brings either release's workspace to today's form, and loses no edit."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from support import CHECKOUT, Scratch

from tablepack.authoring.new_workspace import starter_files

RELEASES = ["e621904", "7b82840"]


def saved(tmp_path, release, part=""):
    shutil.copytree(CHECKOUT / "tests/released" / release / part, tmp_path / "saved" / part)
    return Scratch(tmp_path / "saved")


def files_of(workspace, part="saved"):
    paths = (path for path in workspace.root.rglob("*") if path.is_file() and part in path.parts)
    return {path.relative_to(workspace.root).as_posix(): path.read_bytes() for path in paths}


@pytest.mark.parametrize("part", ["", "content"], ids=["whole", "content alone"])
@pytest.mark.parametrize("release", RELEASES)
def test_untouched_copies_become_editions_and_are_listed_as_they_were(tmp_path, release, part):
    workspace = saved(tmp_path, release, part)
    own = files_of(workspace, "harbour")
    assert workspace.run("upgrade").exit_code == 0
    for game in ("stop-the-line", "malware-management"):
        latest = {name: raw for name, raw in starter_files().items() if game in Path(name).parts}
        assert {n: raw for n, raw in files_of(workspace, game).items() if n[0] != "."} == latest
    assert workspace.game("night-watch").config.listed == (release == "e621904")
    assert (files_of(workspace, "harbour"), workspace.check()) == (own, [])
    assert (workspace.root / "environment.yml").exists() == (not part)
    assert workspace.run("upgrade").stderr == "Refreshed 0 files.\n"


@pytest.mark.parametrize(
    "name",
    [
        "content/malware-management/rules.yaml",
        "content/malware-management/README.md",
        "templates/malware-management/style.css",
        "schemas/malware-management/kit.json",
    ],
)
def test_an_edited_copy_is_kept_whole_with_the_copy_that_extends_it(tmp_path, name):
    workspace = saved(tmp_path, "7b82840")
    with (workspace.root / name).open("a") as file:
        file.write("\n\n")
    before, result = files_of(workspace, "malware-management"), workspace.run("upgrade")
    assert f"you changed {name}." in result.stderr
    assert files_of(workspace, "malware-management") == before
    hour = workspace.game("malware-management-hour")
    assert (hour.folders[1].parents[1], hour.config.listed) == (workspace.root, True)


def test_a_copy_is_kept_while_an_edition_needs_it(tmp_path):
    workspace = saved(tmp_path, "e621904")
    workspace.write(
        "content/acme/game.yaml",
        "format: 1\nextends: stop-the-line\ncomponents: [{id: follow-ups, pages: 9}]",
    )
    assert "your acme would not pass" in workspace.run("upgrade").stderr
    assert workspace.check("acme") == []


def test_edited_files_beside_the_games_are_kept_and_deleted_ones_stay_away(tmp_path):
    workspace = saved(tmp_path, "e621904")
    workspace.write("README.md", "Ours")
    workspace.replace("tablepack.mk", "REV ?= HEAD", "REV ?= main")
    workspace.replace("schemas/plain-deck.json", '"back":', '"verso":')
    shutil.rmtree(workspace.root / "content/night-watch")
    shutil.rmtree(workspace.root / ".github")
    assert "your edited README.md" in workspace.run("upgrade").stderr
    assert workspace.read("README.md") == "Ours"
    assert list(files_of(workspace, "schemas")) == ["schemas/plain-deck.json"]
    assert not files_of(workspace, "night-watch") and not files_of(workspace, ".github")
    command = ["make", "-n", "--old-file=.venv/.installed", "release", "diff"]
    steps = subprocess.run(command, cwd=workspace.root, capture_output=True, text=True, check=True).stdout
    assert all(each in steps for each in ("-m tablepack libraries", "-m tablepack release", "diff 'main'"))


def test_an_editor_still_finds_a_schema_that_a_kept_file_names(tmp_path):
    workspace = saved(tmp_path, "7b82840")
    workspace.replace("content/change-of-details/rules.yaml", "actions: 3", "actions: 2")
    workspace.run("upgrade")
    assert workspace.read("schemas/game.json") == (CHECKOUT / "schemas/game.json").read_text(encoding="utf-8")
    seen = workspace.game("change-of-details").workspace
    assert seen.find("schemas", "kit/script.json") == CHECKOUT / "schemas/kit/script.json"


@pytest.mark.parametrize(("release", "part"), [("e621904", ""), ("e621904", "content"), ("7b82840", "")])
def test_init_changes_nothing_in_an_older_workspace(tmp_path, release, part):
    before = files_of(workspace := saved(tmp_path, release, part))
    assert "tablepack upgrade" in workspace.run("init", ".").stderr
    assert files_of(workspace) == before


def test_an_upgrade_that_is_refused_changes_nothing(tmp_path, monkeypatch):
    before, replace = files_of(workspace := saved(tmp_path, "e621904")), Path.replace

    def locked(path, target):
        if path.name == "tablepack.mk":
            raise PermissionError(13, "Permission denied", str(path))
        replace(path, target)

    monkeypatch.setattr(Path, "replace", locked)
    assert "tablepack.mk cannot be changed" in workspace.run("upgrade").stderr
    assert files_of(workspace) == before


KILLED = """
import os, pathlib, sys
from tablepack.cli.main import main
replace = pathlib.Path.replace
def rename_then_die(path, target):
    replace(path, target)
    if path.name == sys.argv[1]:
        os._exit(9)
pathlib.Path.replace = rename_then_die
main(["upgrade"])
"""


@pytest.mark.parametrize("last", ["Makefile", "roles.yaml"])
def test_a_second_run_finishes_one_that_was_killed(tmp_path, last):
    whole, killed = (saved(tmp_path / name, "e621904") for name in ("whole", "killed"))
    assert subprocess.run([sys.executable, "-c", KILLED, last], cwd=killed.root).returncode == 9
    for workspace in (whole, killed):
        workspace.write("tablepack.mk", "# Written since")
        assert workspace.run("upgrade").exit_code == 0
    finished, wanted = files_of(killed), files_of(whole)
    assert (finished.keys(), finished["tablepack.mk"]) == (wanted.keys(), b"# Written since")
    assert files_of(killed, "content") == files_of(whole, "content")
