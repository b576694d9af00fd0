import pytest
import yaml
from support import Scratch

TRACKS = """
- {id: cash, title: Cash, start: 3, max: 3}
- {id: alarm, title: Alarm, levels: [Quiet, Loud, On the news]}
- {id: told, title: Insurer told}
"""


@pytest.fixture
def story(tmp_path):
    """Writes a game called `g` from its injects, which get any title and text that they lack."""

    def write(injects, tracks=TRACKS, more=(), **keys):
        workspace = Scratch(tmp_path)
        steps = yaml.safe_load(injects) if isinstance(injects, str) else injects
        named = [
            {"title": step.get("id", f"step {n}").title(), "text": "News."} | step
            for n, step in enumerate(steps)
        ]
        workspace.write(
            "content/g/stories/one.yaml",
            yaml.safe_dump({"title": "One", "incident": {"injects": named}}, sort_keys=False),
        )
        source = {"from": "story.incident"}
        game = {
            "format": 1,
            "title": "Game",
            "data": {"stories": {"folder": "stories"}},
            "axes": {"story": {"from": "stories"}},
            "tracks": yaml.safe_load(tracks) if isinstance(tracks, str) else tracks,
            "play": "timeline",
            "components": [
                {"id": "timeline", "layout": "inject-timeline", "source": source, "audience": "facilitator"},
                {"id": "cards", "layout": "inject-cards", "source": dict(source), "audience": "table"},
                *more,
            ],
        }
        game = {key: value for key, value in (game | keys).items() if value is not None}
        workspace.write("content/g/game.yaml", yaml.safe_dump(game))
        return workspace

    return write
