import ast
import hashlib
import os
import re
import shutil
import subprocess
import sys
import tomllib
from importlib.metadata import packages_distributions

import pytest
import yaml
from support import CHECKOUT

from tablepack.cache.store import Cache

STARTER = CHECKOUT / "src/tablepack/starter"
WORKFLOWS = [(home, path) for home in (CHECKOUT, STARTER) for path in home.glob(".github/workflows/*.yml")]
WRITERS = {"pages": {"pages": "write", "id-token": "write"}, "release": {"contents": "write"}}

every_workflow = pytest.mark.parametrize(
    ("home", "path"), WORKFLOWS, ids=[f"{home.name}-{path.stem}" for home, path in WORKFLOWS]
)


def read(path):
    """With every scalar as text, since YAML 1.1 takes the key `on` for a boolean."""
    return yaml.load(path.read_text(encoding="utf-8"), yaml.BaseLoader)


def scripts(workflow):
    return [step["run"] for job in workflow["jobs"].values() for step in job["steps"] if "run" in step]


def test_a_new_workspace_gets_the_same_workflow():
    name = ".github/workflows/packs.yml"
    assert (STARTER / name).read_bytes() == (CHECKOUT / name).read_bytes()


@every_workflow
def test_every_make_target_exists(home, path):
    database = subprocess.run(
        ["make", "--dry-run", "--print-data-base", "help"],
        cwd=home,
        capture_output=True,
        text=True,
        check=True,
    )
    # A name in .PHONY alone would do nothing and succeed, so look for a rule with a recipe.
    with_recipe = re.findall(r"^([a-z-]+):.*\n(?:#.*\n)*\t", database.stdout, re.MULTILINE)
    calls = [script.split()[1:] for script in scripts(read(path)) if script.startswith("make ")]
    targets = {word for call in calls for word in call if re.fullmatch(r"[a-z][a-z-]*", word)}
    assert targets
    assert targets <= set(with_recipe)


@every_workflow
def test_permissions_are_least(home, path):
    workflow = read(path)
    assert workflow["permissions"] == {}
    for name, job in workflow["jobs"].items():
        assert job["permissions"] == WRITERS.get(name, {"contents": "read"})
        for step in job["steps"]:
            if step.get("uses", "").startswith("actions/checkout@"):
                assert step["with"]["persist-credentials"] == "false"


@pytest.mark.parametrize("name", WRITERS)
def test_a_job_that_writes_never_runs_the_repositorys_code(name):
    job = read(CHECKOUT / ".github/workflows/packs.yml")["jobs"][name]
    assert job["if"].startswith("github.event_name == 'push' && ")
    assert job["needs"] == "build"
    for step in job["steps"]:
        assert "checkout" not in step.get("uses", "")
        assert "make" not in step.get("run", "")


@every_workflow
def test_nothing_from_a_pull_request_is_trusted(home, path):
    workflow = read(path)
    assert set(workflow["on"]) == {"pull_request", "push"}
    assert not [script for script in scripts(workflow) if "${{" in script]


def holds(condition, known):
    """Work out a condition of the workflow, as GitHub would for these values."""
    text = re.sub(
        r"\b(?:github|vars|env)\.[\w.]+", lambda name: repr(known[name[0]]), condition.strip("${} ")
    )
    return eval(re.sub(r"!(?!=)", " not ", text).replace("&&", " and ").replace("||", " or "))


@pytest.mark.parametrize(
    ("ref", "is_private", "setting", "outcome"),
    [
        ("refs/heads/main", False, "", {"make site", "pages"}),
        ("refs/heads/main", True, "true", {"make site", "pages"}),
        ("refs/heads/main", True, "", {"make packs", "packs"}),
        ("refs/heads/main", True, "false", {"make packs", "packs"}),
        ("refs/pull/1/merge", False, "true", {"make packs", "packs"}),
        ("refs/tags/spring", False, "true", {"make release"}),
    ],
)
def test_a_private_repository_is_published_only_if_its_owner_asks(ref, is_private, setting, outcome):
    jobs = read(CHECKOUT / ".github/workflows/packs.yml")["jobs"]
    known = {
        "github.ref": ref,
        "github.ref_type": "tag" if "tags" in ref else "branch",
        "github.event_name": "pull_request" if "pull" in ref else "push",
        "github.event.repository.private": is_private,
        "vars.PUBLIC_SITE": setting,
    }
    known["env.PUBLISHES"] = str(holds(jobs["build"]["env"]["PUBLISHES"], known)).lower()
    steps = [step for step in jobs["build"]["steps"] if holds(step.get("if", "True"), known)]
    done = {" ".join(step.get("run", "").split()[:2]) or step.get("with", {}).get("name") for step in steps}
    done |= {"pages"} if holds(jobs["pages"]["if"], known) else set()
    assert done & {"make site", "pages", "make packs", "packs", "make release"} == outcome
    assert any("pages-artifact" in step.get("uses", "") for step in steps) == ("pages" in outcome)


def test_a_new_workspace_gets_the_environment_that_is_tried():
    ours, theirs = (read(home / "environment.yml") for home in (CHECKOUT, STARTER))
    installs = [each["dependencies"].pop()["pip"] for each in (ours, theirs)]
    assert (ours, installs) == (theirs, [["."], ["-r requirements.txt"]])
    [pikepdf] = [each for each in ours["dependencies"] if each.startswith("pikepdf")]
    assert f'"{pikepdf}"' in (CHECKOUT / "pyproject.toml").read_text()


def test_every_imported_library_is_declared():
    project = tomllib.loads((CHECKOUT / "pyproject.toml").read_text())["project"]
    declared = {re.match(r"[\w-]+", each)[0] for each in project["dependencies"]}
    nodes = (n for path in CHECKOUT.glob("src/**/*.py") for n in ast.walk(ast.parse(path.read_bytes())))
    imported = {
        (node.module if isinstance(node, ast.ImportFrom) else name.name).partition(".")[0]
        for node in nodes
        if isinstance(node, ast.Import) or (isinstance(node, ast.ImportFrom) and not node.level)
        for name in node.names
    }
    packages = packages_distributions()
    needed = {packages[name][0] for name in imported - sys.stdlib_module_names - {"tablepack"}}
    assert {name.lower().replace("_", "-") for name in needed} <= declared


# Stands in for `gh` on a repository with immutable releases. The file `state` holds the release's state.
GH = """#!/bin/sh
state=$(cat state)
case "$2 $state" in
  "view none") exit 1 ;;
  "view "*) ;;
  "create none") case "$*" in *--draft*) echo draft ;; *) echo published ;; esac > state ;;
  "upload draft") echo "$@" > uploaded ;;
  "edit draft") case "$*" in *--draft=false*) echo published > state ;; esac ;;
  *) exit 1 ;;
esac
"""


@pytest.mark.parametrize("state", ["none", "draft"])
def test_an_immutable_release_gets_its_files_before_it_is_published(tmp_path, state):
    sums = f"{hashlib.sha256(b'zip').hexdigest()}  pack.zip\n"
    for name, text in {"gh": GH, "state": state, "pack.zip": "zip", "SHA256SUMS": sums}.items():
        (tmp_path / name).write_text(text)
    (tmp_path / "gh").chmod(0o755)
    script = read(CHECKOUT / ".github/workflows/packs.yml")["jobs"]["release"]["steps"][-1]["run"]
    environment = {"PATH": f"{tmp_path}:{os.environ['PATH']}", "TAG": "spring"}
    subprocess.run(["bash", "-e", "-c", script], cwd=tmp_path, env=environment, check=True)
    assert (tmp_path / "state").read_text() == "published\n"
    assert "spring ./pack.zip SHA256SUMS" in (tmp_path / "uploaded").read_text()


def test_a_cache_restored_alone_is_used(small):
    steps = read(CHECKOUT / ".github/workflows/packs.yml")["jobs"]["build"]["steps"]
    [kept] = [step["with"]["path"] for step in steps if step.get("uses", "").startswith("actions/cache@")]
    first = small.build()
    manifest, entries = (
        first.manifest,
        {path.name: path.stat().st_ino for path in small.root.glob(f"{kept}/*")},
    )
    (small.root / kept).rename(small.root / "saved")
    shutil.rmtree(first.folder)
    first.folder.mkdir()
    (small.root / "saved").rename(small.root / kept)
    assert small.build().manifest == manifest
    rewritten = [name for name, inode in entries.items() if (small.root / kept / name).stat().st_ino != inode]
    assert len(rewritten) < len(entries)
    for name in rewritten:
        assert {"outcome", "files"} & set(Cache(small.root / kept).get(name).facts), (
            "only a build's records are written again"
        )


@pytest.mark.parametrize("home", [CHECKOUT, STARTER], ids=["checkout", "starter"])
def test_on_windows_make_finds_the_scripts_folder(home):
    command = ["make", "-n", "--old-file=requirements.txt", "OS=Windows_NT", "VENV=env", "release", "check"]
    commands = subprocess.run(command, cwd=home, capture_output=True, text=True, check=True).stdout
    assert "env/Scripts/tablepack.exe build" in commands
    assert "env/bin" not in commands


def test_without_micromamba_the_conda_trial_says_so(tmp_path):
    (tmp_path / "bin").mkdir()
    (tmp_path / "bin/pip").touch()
    command = ["make", f"VENV={tmp_path}", "MICROMAMBA=absent", "test-conda"]
    result = subprocess.run(command, cwd=CHECKOUT, capture_output=True, text=True)
    assert result.returncode
    assert result.stderr.startswith("This needs micromamba")
