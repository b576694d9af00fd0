"""One variant of one game, typeset and ready to impose on any paper."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import Any

from tablepack.diagnostics import ContentError, Diagnostic, UsageError, tidy
from tablepack.extension import Variant
from tablepack.game import MANIFEST, Game, axis_key
from tablepack.impose.label_font import LabelFontJob
from tablepack.render.component import Rendered, in_every_version, titled
from tablepack.render.fonts import Fonts, fonts_for
from tablepack.render.markdown import slug
from tablepack.render.renderer import Renderer
from tablepack.typeset.pieces import Order, Piece
from tablepack.wording import suggest
from tablepack.work.workshop import Workshop
from tablepack.workspace import Workspace

Selection = Sequence[tuple[Game, Variant]]


@dataclass
class Edition:
    renderer: Renderer
    variant: Variant
    fonts: Fonts
    pieces: list[Piece] = field(default_factory=list)

    @property
    def game(self) -> Game:
        return self.renderer.game

    @property
    def manifest(self) -> Mapping[str, Any]:
        """game.yaml as anyone may see it, with references filled in and `only` applied."""
        manifest: Mapping[str, Any] = self.renderer.scope(self.variant, "table").tree[MANIFEST]
        return manifest

    @property
    def title(self) -> str:
        return " ".join(self.manifest["title"].split())

    @property
    def name(self) -> str:
        """For file names."""
        parts = (
            f"{value}-{axis}" if isinstance(value, int) else value for axis, value in self.variant.items()
        )
        return "-".join(slug(part) or "pack" for part in (self.game.id, *parts))

    @property
    def labels(self) -> dict[str, str]:
        """How this variant's value on each axis is printed."""
        picked = self.renderer.scope(self.variant, "table").picked
        labels = {}
        for name, value in self.variant.items():
            axis, file = self.manifest["axes"][name], picked.get(name)
            own = file["title"] if isinstance(file, Mapping) and "title" in list(file) else None
            plain = f"{value} {name}" if isinstance(value, int) else titled(value)
            label = axis.get("labels", {}).get(str(value)) or axis.get("label") or own or plain
            labels[name] = " ".join(str(label).split())
        return labels

    @property
    def versions(self) -> int:
        """How many there are to draw from."""
        return len({piece.component.version for piece in self.pieces if piece.component.versions > 1}) or 1

    def in_version(self, version: int) -> "Edition":
        """With the draw already made."""
        kept = [p for p in self.pieces if p.component.versions == 1 or p.component.version == version]
        return replace(self, pieces=kept)

    def order(self, rendered: Rendered) -> Order:
        return Order(rendered, self.game, self.title, self.fonts, self.renderer.ink)

    def audience_title(self, audience: str) -> str:
        declared = self.manifest["audiences"]
        return str(declared[audience]["title"]) if audience in declared else titled(audience)


class Faults:
    """Gathers the errors of many steps, so that a run reports them all. Only a limit ends it at once."""

    def __init__(self) -> None:
        self._found: list[Diagnostic] = []

    @contextmanager
    def gathering(self) -> Iterator[None]:
        try:
            yield
        except ContentError as error:
            self._found += error.diagnostics
            if any(each.code == "limit" for each in error.diagnostics):
                self.raise_any()  # each later variant might spend as long on the same excess

    def raise_any(self) -> None:
        if self._found:
            raise ContentError(*tidy(self._found))


def select(games: Iterable[Game], only: Sequence[tuple[str, str]] = ()) -> Selection:
    """The variants that `--only` leaves. A game that lacks the axis is left whole."""
    games = list(games)
    wanted: dict[str, set[str]] = {}
    for axis, value in only:
        values = dict.fromkeys(each for game in games for each in game.axes.get(axis, ()))
        if not values:
            axes = dict.fromkeys(name for game in games for name in game.axes)
            raise UsageError(f"There is no axis `{axis}`: {suggest(axis, axes)}")
        if axis_key(value) not in map(axis_key, values):
            raise UsageError(f"`{axis}` is never `{value}`: {suggest(value, values)}")
        wanted.setdefault(axis, set()).add(axis_key(value))
    return [
        (game, variant)
        for game in games
        for variant in game.variants()
        if all(axis_key(variant[axis]) in values for axis, values in wanted.items() if axis in variant)
    ]


def typeset_editions(
    workspace: Workspace, selection: Selection, ink: str, workshop: Workshop, decks_only: bool = False
) -> list[Edition]:
    fonts, faults = fonts_for(workspace), Faults()
    renderers = {
        game.id: Renderer(workspace, game, ink) for game in {game.id: game for game, _ in selection}.values()
    }
    editions = [Edition(renderers[game.id], variant, fonts) for game, variant in selection]
    orders = []
    for edition in editions:
        renderer, game = edition.renderer, edition.game
        with faults.gathering(), renderer.guard(MANIFEST, "table", game.position((MANIFEST,))):
            edition.labels  # noqa: B018 - a label that reaches for a secret fails here, not on the way out
            for component in in_every_version(renderer.components(edition.variant)):
                if decks_only and not component.is_deck:
                    continue
                with faults.gathering():
                    rendered = renderer.render(component, edition.variant)
                    if rendered.fragments:
                        orders.append((edition, edition.order(rendered)))
    # Made in this process, which would otherwise only wait for the workers to load WeasyPrint.
    Workshop(workshop.cache, jobs=1).run("Preparing labels", [LabelFontJob.covering(fonts, "")])
    results = workshop.run("Typesetting", (job for _, order in orders for job in order.jobs))
    for edition, order in orders:
        with faults.gathering():
            edition.pieces.append(order.piece(results))
    faults.raise_any()
    return editions
