"""What the commands do for a workspace that is kept on GitHub."""

import json
from types import SimpleNamespace

import pytest
from support import Scratch

from tablepack.authoring import new_workspace

WARNING = "GitHub Actions cannot use"
COMMIT = {"vcs_info": {"vcs": "git", "commit_id": "abc123"}}


@pytest.mark.parametrize(
    ("origin", "requirement", "obstacle"),
    [
        ({"url": "https://example.org/t", **COMMIT}, "git+https://example.org/t@abc123", None),
        (
            {"url": "https://example.org/t.zip", "subdirectory": "t"},
            "https://example.org/t.zip#subdirectory=t",
            None,
        ),
        ({"url": "file:///home/t", "dir_info": {}}, "file:///home/t", "on this computer"),
        ({"url": "file:///home/t", **COMMIT}, "git+file://localhost/home/t@abc123", "on this computer"),
        ({"url": "http://localhost:80/t.whl"}, "http://localhost:80/t.whl", "on this computer"),
        ({"url": "ssh://git@example.org/t", **COMMIT}, "git+ssh://git@example.org/t@abc123", "SSH key"),
        ({}, None, "does not say where"),
    ],
)
def test_init_warns_of_a_requirement_that_github_cannot_fetch(
    tmp_path, monkeypatch, origin, requirement, obstacle
):
    installed = SimpleNamespace(read_text=lambda _: json.dumps(origin))
    monkeypatch.setattr(new_workspace, "distribution", lambda _: installed)
    workspace = Scratch(tmp_path)
    result = workspace.run("init", tmp_path)
    lines = [line for line in workspace.read("requirements.txt").splitlines() if not line.startswith("#")]
    assert lines == ([f"tablepack @ {requirement}"] if requirement else [])
    assert (result.exit_code, WARNING in result.stderr) == (0, bool(obstacle))
    assert (obstacle or "") in result.stderr


def test_init_judges_the_requirements_that_it_keeps(tmp_path):
    workspace = Scratch(tmp_path)
    workspace.write("requirements.txt", "tablepack@git+https://example.org/t@main\n")
    assert WARNING not in workspace.run("init", tmp_path).stderr


@pytest.mark.parametrize("count", [10, 12])
def test_faults_past_githubs_limit_are_counted_and_can_be_found(small, count):
    cards = "".join(f"  - {{id: c{n}, title: Card, wrong{n}: 1}}\n" for n in range(count))
    small.write("content/night-watch/cards.yaml", f"cards:\n{cards}")
    lines = small.run("check", "--format", "github").stdout.splitlines()
    errors, notices = lines[:count], lines[count:]
    assert all(line.startswith("::error file=") for line in errors)
    placed = [f"%0Aat content/night-watch/cards.yaml:{n}:" in line for n, line in enumerate(errors, 2)]
    assert placed == [False] * 10 + [True] * (count - 10)
    assert [f"Found {count} errors" in line for line in notices] == [True] * (count > 10)
