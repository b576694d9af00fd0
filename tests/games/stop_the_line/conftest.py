import pytest
from support import Scratch

GAME = "stop-the-line"


@pytest.fixture
def with_one_case(tmp_path):
    """Makes a workspace of this game alone, with only the case named, which is much quicker to load."""

    def make(case):
        workspace = Scratch.with_games(tmp_path / case, GAME)
        for path in workspace.root.glob(f"content/{GAME}/cases/*.yaml"):
            if path.stem != case:
                path.unlink()
        return workspace

    return make


@pytest.fixture
def one_case(with_one_case):
    return with_one_case("night-release")
