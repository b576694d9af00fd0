from types import SimpleNamespace

import pytest
from returns import Report, flood, hand_in
from support import warm_cache

from tablepack.diagnostics import ContentError
from tablepack.publish.report.reading.returns import Reader
from tablepack.workspace import Workspace


@pytest.fixture(scope="session")
def blank(tmp_path_factory):
    """The game's two forms as they come in a pack, and the other story's after-action form."""
    built = flood(tmp_path_factory.mktemp("blank")).build("--paper", "a4")
    river, drains = (built.pack("flood", story=each) for each in ("river", "drains"))
    return SimpleNamespace(
        report=river.path("report"), feedback=river.path("feedback"), drains=drains.path("report")
    )


class Desk:
    """A workspace with the game, to which files are handed in."""

    def __init__(self, root):
        self.workspace = flood(root)
        warm_cache(root / "build")

    def read(self, files):
        return Reader(Workspace.open(self.workspace.root), spoilers=False).read(
            hand_in(self.workspace, files)
        )

    def refusals(self, files):
        with pytest.raises(ContentError) as raised:
            self.read(files)
        return {each.position.file.removeprefix("in/"): each for each in raised.value.diagnostics}

    def run(self, files, *options):
        return self.workspace.run("report", *hand_in(self.workspace, files), *options)

    def report(self, files, *options):
        result = self.run(files, *options)
        assert result.exit_code == 0, result.output
        return Report(self.workspace.root / "build/report")


@pytest.fixture
def desk(tmp_path):
    return Desk(tmp_path)


@pytest.fixture(scope="module")
def shared_desk(tmp_path_factory):
    return Desk(tmp_path_factory.mktemp("desk"))
