"""A branching story that is hard to prove: forty steps, four tracks of six values and three tick boxes."""

import json
import random
from pathlib import Path
from typing import Any

_NUMBERS, _BOXES = ("cash", "trust", "time", "morale"), ("told", "paid", "wiped")


def write_story(workspace: Path) -> None:
    """The ending reads every track, so none leaves the state, and the advice calls for best play's odds."""
    dice = random.Random(1)

    def option(number: int) -> dict[str, Any]:
        moved = {track: dice.choice([-2, -1, 1, 2]) for track in dice.sample(_NUMBERS, dice.randint(1, 2))}
        made = {"title": f"Option {number}", "change": moved}
        if number == 2:
            made |= {
                "if": f"{dice.choice(_NUMBERS)} >= 1",
                "set": {(box := dice.choice(_BOXES)): f"not {box}"},
            }
        return made

    steps: list[dict[str, Any]] = [{"options": list(map(option, range(3)))} for _ in range(38)]
    for step in steps[:20]:
        step["options"][0]["advice"] = "avoid"
    best = f"{' + '.join(_NUMBERS)} >= 14 and {' and '.join(_BOXES)}"
    steps += [{"id": "good", "if": best, "end": True}, {"id": "bad", "end": True}]
    tracks: list[dict[str, Any]] = [{"id": each, "title": each, "start": 3, "max": 5} for each in _NUMBERS]
    game = {
        "format": 1,
        "title": "Forty steps",
        "tracks": tracks + [{"id": each, "title": each} for each in _BOXES],
        "play": "timeline",
        "components": [
            {"id": "timeline", "layout": "inject-timeline", "source": "story.yaml", "audience": "facilitator"}
        ],
    }
    injects = [{"title": f"Step {number}", "text": "News."} | step for number, step in enumerate(steps)]
    (folder := workspace / "content/story").mkdir(parents=True)
    (folder / "game.yaml").write_text(json.dumps(game), encoding="utf-8")
    (folder / "story.yaml").write_text(json.dumps({"injects": injects}), encoding="utf-8")
