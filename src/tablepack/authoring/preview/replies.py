"""What the preview knows, as JSON for the browser."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass

from tablepack.authoring.preview.overrides import override_for
from tablepack.authoring.preview.previewer import Shown
from tablepack.authoring.preview.tracing.sources import Source
from tablepack.diagnostics import ContentError, Diagnostic, Position
from tablepack.model.game import Game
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
        described = zip(view.diagnostics, self.problems(view.diagnostics), strict=True)
        problems = [problem | {"map": view.maps.get(each)} for each, problem in described]
        return {
            "pickers": pickers,
            "problems": problems,
            "stale": view.is_stale,
            "draft": view.is_draft,
            "playable": view.is_playable,
            "pages": pages,
        }

    def problems(self, diagnostics: Sequence[Diagnostic]) -> list[Json]:
        return [
            {
                "severity": each.severity,
                "code": each.code,
                "text": text,
                "place": self._place(each.position, self.workspace),
            }
            for each, text in zip(diagnostics, self.describe(diagnostics), strict=True)
        ]

    def source(self, source: Source, game: Game) -> Json:
        reply: Json = {"role": source.role, "name": source.name}
        if source.position:
            reply["place"] = self._place(source.position, game.workspace)
        with suppress(ContentError):  # the game's own file is broken just now, which the view reports
            if override := override_for(source, game):
                place = self._place(override.position, game.workspace, is_own=True)
                reply["override"] = asdict(override) | {"position": place}
        return reply

    def _place(self, position: Position, workspace: Workspace, is_own: bool = False) -> Json:
        """`path` is empty if there is no file that a text editor can open."""
        path = workspace.path_of(position.file)
        is_openable = path and not position.sheet and (not is_own or path == workspace.root / position.file)
        return {
            "label": str(position) if is_openable or not is_own else position.file,
            "path": path.as_posix() if path and is_openable else "",
            "line": position.in_editor[0],
            "column": position.in_editor[1],
        }
