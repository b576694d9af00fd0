"""Makes the example event's logs again. Each table's real play page plays a seeded game in Chromium."""

import json
import shutil
import subprocess
import sys
from collections.abc import Mapping
from datetime import datetime, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import yaml
from playwright.sync_api import Page, sync_playwright

from tablepack.model.component import PLAY_PAGE
from tablepack.wording import slug

CHECKOUT = Path(__file__).parents[1]
EXAMPLE = CHECKOUT / "examples/away-day"
_PLAY_AT_RANDOM = CHECKOUT / "tests/page/play-at-random.js"
_SAVE_AGAIN = """(log) => {
  const sitting = modules.opening.sittingOf(log);
  const { game } = modules.game.replay(modules.pack.pack, modules.log.versionOf(sitting), sitting.moves);
  return JSON.stringify(modules.log.logOf(sitting, game), null, 1);
}"""
_A_MOVE = timedelta(seconds=100)


def simulation() -> Any:
    """Every value is read as text, as the page would have it typed."""
    return yaml.load((EXAMPLE / "simulation.yaml").read_bytes(), yaml.BaseLoader)


def simulated_log(page: Page, table: Mapping[str, Any], started: datetime) -> str:
    [game] = json.loads(page.evaluate(_PLAY_AT_RANDOM.read_text(), [[int(table["seed"])], 1]))
    log = game["log"] | {key: table[key] for key in ("facilitator", "strengths", "gaps", "actions")}
    roles = [each["role"] for each in log["attendance"]] + [""] * len(table["names"])
    log["attendance"] = [
        {"role": role, "name": name} for role, name in zip(roles, table["names"], strict=False)
    ]
    for objective, rating in zip(log["objectives"], table["ratings"], strict=True):
        objective["rating"] = rating
    for number, move in enumerate(log["moves"]):
        move["at"] = int((started + number * _A_MOVE).timestamp() * 1000)
    decided = [each["step"] for each in log["line"] if "option" in each and not each["secret"]]
    notes = table["notes"].items()
    log["notes"] = [{"step": decided[int(n) - 1], "time": 0, "at": 0, "text": text} for n, text in notes]
    page.clock.set_fixed_time(started + len(log["moves"]) * _A_MOVE)
    saved = json.loads(page.evaluate(_SAVE_AGAIN, log | {"simulated": True}))
    return json.dumps({"simulated": True} | saved, indent=1, ensure_ascii=False) + "\n"


if __name__ == "__main__":
    plan = simulation()
    with TemporaryDirectory() as out, sync_playwright() as playwright:
        event = ["-C", str(CHECKOUT), "event", str(EXAMPLE / "away-day.yaml"), "--out", out]
        subprocess.run([sys.executable, "-m", "tablepack", *event], check=True)
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for label, own in plan["tables"].items():
            tab = browser.new_page(offline=True, timezone_id="UTC")
            tab.goto(Path(out, "events/away-day/tables", slug(label), PLAY_PAGE).as_uri())
            text = simulated_log(tab, own, datetime.fromisoformat(plan["started"]))
            (EXAMPLE / "returns" / f"{slug(label)}.json").write_text(text, encoding="utf-8", newline="\n")
