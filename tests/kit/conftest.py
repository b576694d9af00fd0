import pytest
import yaml
from support import Scratch


@pytest.fixture
def make_game(tmp_path):
    """Writes a game called `kit`. Each component is given as its id, layout, source data and further keys."""

    def make(*components, **manifest):
        workspace = Scratch(tmp_path)
        entries = []
        for name, layout, source, *keys in components:
            workspace.write(f"content/kit/{name}.yaml", yaml.safe_dump(source, allow_unicode=True))
            entry = {"id": name, "layout": layout, "source": f"{name}.yaml", "audience": "table"}
            entries.append(entry | dict(*keys))
        game = {"format": 1, "title": "Kit", "components": entries, **manifest}
        workspace.write("content/kit/game.yaml", yaml.safe_dump(game))
        return workspace

    return make
