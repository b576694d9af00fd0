"""What `upgrade` is going to write. Steps add to the plan, and nothing changes until all have run."""

import re
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field

from tablepack.model.config import GAME_FILE
from tablepack.sources.text import read_text
from tablepack.workspace import Workspace


@dataclass
class Plan:
    workspace: Workspace
    starter: dict[str, bytes]
    """The files that are tablepack's to write, by name. One that is written so is recorded as unedited."""
    passing: Callable[[Collection[str], Mapping[str, bytes | None]], set[str]]
    """It says which of some games would pass `check` after some changes."""
    changes: dict[str, bytes | None] = field(default_factory=dict)
    """Each file's new content, by its name in the workspace. None deletes the file."""
    notes: list[str] = field(default_factory=list)
    """What the designer is told afterwards."""

    def content(self, name: str) -> bytes | None:
        """A file's bytes as the plan leaves them, or None if there will be no such file."""
        if name in self.changes:
            return self.changes[name]
        path = self.workspace.root / name
        return path.read_bytes() if path.is_file() else None

    def add_setting(self, game: str, line: str) -> None:
        """Add a line such as `listed: true` to a game.yaml, above its `format`."""
        name = f"content/{game}/{GAME_FILE}"
        planned = self.changes.get(name)
        text = planned.decode() if planned else read_text(self.workspace.root / name, name)
        text, added = re.subn(r"(?m)^(?=format *:)", lambda _: f"{line}\n", text, count=1)
        if added:
            self.changes[name] = text.encode()
        else:
            self.notes.append(f"Add `{line}` to {name}.")
