import re
import subprocess

import pytest
import yaml
from support import CHECKOUT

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
