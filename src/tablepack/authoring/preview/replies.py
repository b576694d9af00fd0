"""What the preview knows, as JSON for the browser."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import asdict, dataclass

from tablepack.authoring.preview.previewer import Shown
from tablepack.authoring.preview.tracing import Source
from tablepack.diagnostics import Diagnostic, Position
from tablepack.workspace import Workspace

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
        home = re.match(r"(.*?content/([^/]+))/", source.position.file)
        parent = home[2] if home and home[1] != f"content/{game}" else ""
        place = self._place(source.position)
        own_file = f"content/{game}/{source.position.file[home.end() :]}" if home and parent else ""
        about = {"role": source.role, "name": source.name, "inherited_from": parent}
        return about | {"override_in": own_file, "place": place}

    def _place(self, position: Position) -> Json:
        """`path` is empty if there is no file that a text editor can open."""
        path = self.workspace.path_of(position.file)
        return {
            "label": str(position),
            "path": path.as_posix() if path and not position.sheet else "",
            "line": position.in_editor[0],
            "column": position.in_editor[1],
            "is_bundled": path not in (None, self.workspace.root / position.file),
        }
