"""The two full games in English, as one checkout has them and builds them."""

import shutil
from pathlib import Path

from bench.checkout import Checkout
from bench.timing import Contender, Timing

_GAMES = ("stop-the-line", "malware-management")


class Games:
    def __init__(self, checkout: Checkout, folder: Path) -> None:
        self._checkout, self._packs, self._site = checkout, folder / "packs", folder / "site"

    def builds(self) -> dict[str, Contender]:
        """Each build starts from the one before it."""
        return {
            "Both games, cold": self._cold,
            "`timer_minutes` changed": lambda: self._edited(
                "malware-management/rules.yaml", "timer_minutes: 3", "timer_minutes: 4"
            ),
            "One word of a case changed": lambda: self._edited(
                "stop-the-line/cases/dry-dock.yaml", "battery maker rang", "battery maker wrote"
            ),
        }

    def sites(self) -> dict[str, Contender]:
        return {
            "`site`, after a build": self._site_after_a_build,
            "`site`, nothing changed": lambda: self._checkout.run(self._site, "site"),
        }

    def _cold(self) -> Timing:
        self._copy_games(self._packs)
        return self._checkout.run(self._packs, "build", cold=True)

    def _edited(self, name: str, old: str, new: str) -> Timing:
        path = self._packs / "content" / name
        text = path.read_text(encoding="utf-8")
        assert old in text, f"{name} no longer says “{old}”"
        path.write_text(text.replace(old, new, 1), encoding="utf-8")
        return self._checkout.run(self._packs, "build")

    def _site_after_a_build(self) -> Timing:
        self._copy_games(self._site)
        self._checkout.run(self._site, "build", cold=True)
        return self._checkout.run(self._site, "site")

    def _copy_games(self, workspace: Path) -> None:
        for game in _GAMES:
            source, copy = (base / "content" / game for base in (self._checkout.root, workspace))
            shutil.copytree(source, copy, ignore=shutil.ignore_patterns("locales"), dirs_exist_ok=True)
