"""Where things are: a workspace's own folders, and the bundled ones behind them."""

import unicodedata
from dataclasses import dataclass
from pathlib import Path

from tablepack.diagnostics import UsageError

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries copies of the three source folders; an editable install reads the checkout's.
BUNDLED = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parents[1]

BUNDLED_LABEL = "bundled/"
"""Messages put this before a bundled game's files, as a workspace may have a game of the same name."""

SOURCE_FOLDERS = ("content", "schemas", "templates", "fonts")


@dataclass(frozen=True)
class Workspace:
    root: Path
    language: str | None = None
    """The language that its games are read in. None leaves each in its own."""
    fallbacks: tuple[Path, ...] = ()
    """Folders whose schemas and templates come after the workspace's own, and before the bundled ones."""
    passed_over: frozenset[Path] = frozenset()
    """Schemas and templates that count as not being there."""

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
        return list(dict.fromkeys(base / kind for base in self._bases))

    def find(self, kind: str, name: str) -> Path | None:
        paths = (file_inside(folder, name) for folder in self.search_path(kind))
        return next((path for path in paths if path and path not in self.passed_over), None)

    def names(self, kind: str, suffix: str) -> list[str]:
        """Every name with this ending that `find` would accept."""
        found = ((folder, path) for folder in self.search_path(kind) for path in folder.rglob(f"*{suffix}"))
        return sorted({path.relative_to(at).as_posix() for at, path in found if path not in self.passed_over})

    def label(self, path: Path) -> str:
        """A file's name in messages."""
        base = next((parent for parent in path.parents if parent in self._bases), None)
        name = (path.relative_to(base) if base else path).as_posix()
        is_bundled_content = base == BUNDLED != self.root and name.partition("/")[0] == "content"
        return BUNDLED_LABEL + name if is_bundled_content else name

    def path_of(self, label: str) -> Path | None:
        """The file that has this name in messages, if it is still there."""
        if label.startswith(BUNDLED_LABEL):
            return file_inside(BUNDLED, label.removeprefix(BUNDLED_LABEL))
        kind, _, name = label.partition("/")
        if kind in ("schemas", "templates"):
            return self.find(kind, name)
        return self.root / label if (self.root / label).is_file() else None

    @property
    def _bases(self) -> tuple[Path, ...]:
        return (self.root, *self.fallbacks, BUNDLED)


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


def files_under(folder: Path) -> list[Path]:
    """Every file in a folder, at any depth, but for litter."""
    paths = (path for path in sorted(folder.rglob("*")) if path.is_file())
    return [path for path in paths if not any(map(is_litter, map(Path, path.relative_to(folder).parts)))]


def is_litter(path: Path) -> bool:
    """Whether an editor, a merge or the operating system left this behind."""
    name = path.name.lower()
    return (
        name.startswith((".", "#", "~$"))
        or name.endswith(("~", ".bak", ".swp", ".swo", ".tmp", ".orig", ".rej"))
        or name in ("thumbs.db", "desktop.ini", "__macosx")
    )
