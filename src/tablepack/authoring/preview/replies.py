"""What the preview knows, as JSON for the browser."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import asdict, dataclass
from pathlib import PurePosixPath

from tablepack.authoring.preview.previewer import Shown
from tablepack.authoring.preview.tracing import Source
from tablepack.diagnostics import Diagnostic, Position
from tablepack.workspace import BUNDLED, Workspace

Json = dict[str, object]


@dataclass(frozen=True)
class Replies:
    workspace: Workspace
    describe: Callable[[Sequence[Diagnostic]], Iterable[str]]

    def view(self, view: Shown) -> Json:
        pages = [
            {
                "key": page.picture.key,
                "image": f"/pages/{page.picture.key}.png",
                "pixels": page.picture.pixels,
                "caption": page.caption,
                "marks": page.marks,
            }
            for page in view.pages
        ]
        pickers = [asdict(picker) for picker in view.pickers]
        problems = self.problems(view.diagnostics)
        return {
            "pickers": pickers,
            "problems": problems,
            "stale": view.is_stale,
            "draft": view.is_draft,
            "pages": pages,
        }

    def problems(self, diagnostics: Sequence[Diagnostic]) -> list[Json]:
        return [
            {"severity": each.severity, "code": each.code, "text": text, "place": self._place(each.position)}
            for each, text in zip(diagnostics, self.describe(diagnostics), strict=True)
        ]

    def source(self, source: Source, game: str) -> Json:
        folder, *names = PurePosixPath(source.position.file).parts
        parent = names[0] if folder == "content" and names[1:] and names[0] != game else ""
        place = self._place(source.position)
        return {"role": source.role, "name": source.name, "inherited_from": parent, "place": place}

    def _place(self, position: Position) -> Json:
        """`path` is empty if there is no file that a text editor can open."""
        # A game's file that has been renamed must not lead to the copy that `init` started from.
        bases = [self.workspace.root] + [BUNDLED] * (not position.file.startswith("content/"))
        base = next((each for each in bases if (each / position.file).is_file()), None)
        return {
            "label": str(position),
            "path": (base / position.file).as_posix() if base and not position.sheet else "",
            "line": position.in_editor[0],
            "column": position.in_editor[1],
            "is_bundled": base not in (None, self.workspace.root),
        }
