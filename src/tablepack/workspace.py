"""Where things are: a workspace's own folders, and the bundled ones behind them."""

import unicodedata
from dataclasses import dataclass
from pathlib import Path

from tablepack.diagnostics import UsageError

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries copies of the three source folders; an editable install reads the checkout's.
BUNDLED = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parents[1]

SOURCE_FOLDERS = ("content", "schemas", "templates", "fonts")


@dataclass(frozen=True)
class Workspace:
    root: Path
    language: str | None = None
    """The one that its games are read in. None leaves each in its own."""

    @classmethod
    def open(cls, folder: Path, language: str | None = None) -> "Workspace":
        if not (folder / "content").is_dir():
            raise UsageError(
                f"{folder.resolve()} has no content/ folder. "
                "Name a workspace with `-C DIR`, or start one with `tablepack init DIR`."
            )
        return cls(folder.resolve(), language)

    @property
    def content(self) -> Path:
        return self.root / "content"

    def game_folders(self) -> dict[str, Path]:
        folders = (path for path in sorted(self.content.iterdir()) if path.is_dir() and not is_litter(path))
        return {composed(folder.name): folder for folder in folders}

    def search_path(self, kind: str) -> list[Path]:
        """The folders that hold `schemas` or `templates`, the workspace's first."""
        return list(dict.fromkeys([self.root / kind, BUNDLED / kind]))

    def find(self, kind: str, name: str) -> Path | None:
        return next(filter(None, (file_inside(folder, name) for folder in self.search_path(kind))), None)

    def names(self, kind: str, suffix: str) -> list[str]:
        """Every name with this ending that `find` would accept."""
        folders = self.search_path(kind)
        return sorted({p.relative_to(f).as_posix() for f in folders for p in f.rglob(f"*{suffix}")})

    def label(self, path: Path) -> str:
        """A file's name in messages."""
        base = next((base for base in (self.root, BUNDLED) if path.is_relative_to(base)), None)
        return (path.relative_to(base) if base else path).as_posix()


def composed(text: str) -> str:
    return unicodedata.normalize("NFC", text)


def file_inside(folder: Path, name: str) -> Path | None:
    """The named file, unless it is missing or the name or a link leads out of the folder."""
    for form in ("NFC", "NFD"):  # macOS saves accents in file names decomposed
        path = folder / unicodedata.normalize(form, name)
        try:
            if path.is_file() and path.resolve().is_relative_to(folder.resolve()):
                return path
        except (OSError, ValueError):  # not a name that this file system could hold
            return None
    return None


def is_litter(path: Path) -> bool:
    """Whether an editor, a merge or the operating system left this behind."""
    name = path.name.lower()
    return (
        name.startswith((".", "#", "~$"))
        or name.endswith(("~", ".bak", ".swp", ".swo", ".tmp", ".orig", ".rej"))
        or name in ("thumbs.db", "desktop.ini", "__macosx")
    )
