"""A revision is read truly, whatever git's variables say."""

import subprocess

import pytest

from tablepack.authoring.changes.revision import exported
from tablepack.workspace import Workspace

NOTE = "content/game/note.md"


@pytest.fixture
def top(tmp_path, monkeypatch):
    """A repository with a workspace in `games`, edited since its commit."""
    top = tmp_path / "top"
    note = top / "games" / NOTE
    note.parent.mkdir(parents=True)
    note.write_text("Before")
    git = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false"]
    for arguments in (["init"], ["add", "."], ["commit", "-m", "Save"]):
        subprocess.run([*git, *arguments], cwd=top, check=True, capture_output=True)
    note.write_text("After")
    monkeypatch.chdir(top)
    return top


def committed_note(top):
    with exported(Workspace.open(top / "games"), "HEAD") as revision:
        return (revision.workspace.root / NOTE).read_text()


@pytest.mark.parametrize(
    "variables",
    [
        {"GIT_DIR": "{top}/.git"},
        {"GIT_DIR": ".git", "GIT_INDEX_FILE": ".git/index"},
        {"GIT_DIR": "{top}/.git", "GIT_WORK_TREE": "."},
    ],
)
def test_in_a_git_hook(top, monkeypatch, variables):
    index = (top / ".git/index").read_bytes()
    for name, value in variables.items():
        monkeypatch.setenv(name, value.format(top=top))
    assert committed_note(top) == "Before"
    assert (top / ".git/index").read_bytes() == index


def test_with_the_repository_kept_apart_from_its_files(top, monkeypatch):
    (top / ".git").rename(top.parent / "apart.git")
    monkeypatch.setenv("GIT_DIR", "../apart.git")
    monkeypatch.setenv("GIT_WORK_TREE", ".")
    assert committed_note(top) == "Before"
