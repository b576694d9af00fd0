"""One variant of one game, typeset and ready to impose on any paper."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain

from tablepack.cache.jobs import JobRunner
from tablepack.diagnostics import Faults
from tablepack.impose.printing import Printing
from tablepack.layouts import start_here
from tablepack.model.component import Component
from tablepack.model.occasion import Occasion
from tablepack.pdf.label_font import LabelFontJob
from tablepack.render.rendered import Rendered
from tablepack.render.renderer import Look, Renderer
from tablepack.resolve.components import in_every_version
from tablepack.resolve.game import ResolvedGame
from tablepack.typeset.job import TypesetJob
from tablepack.typeset.pieces import Piece, PieceJobs
from tablepack.workspace import Workspace


@dataclass
class TypesetGame:
    resolved: ResolvedGame
    renderer: Renderer
    pieces: list[Piece] = field(default_factory=list)
    rendered: dict[Component, Rendered] = field(default_factory=dict)
    """The HTML that each piece was typeset from."""
    play_pages: dict[Occasion, bytes] = field(default_factory=dict, init=False)
    """Each is kept once it is made, since it serves every paper."""

    @property
    def versions(self) -> int:
        """How many there are to draw from."""
        return len({piece.component.version for piece in self.pieces if piece.component.versions > 1}) or 1

    def in_version(self, version: int) -> "TypesetGame":
        """With the draw already made."""
        kept = [p for p in self.pieces if p.component.versions == 1 or p.component.version == version]
        return replace(self, pieces=kept)


def typeset_variants(
    workspace: Workspace,
    variants: Sequence[ResolvedGame],
    ink: str,
    runner: JobRunner,
    decks_only: bool = False,
) -> list[TypesetGame]:
    games = {id(each.game): each.game for each in variants}
    renderers = {key: Renderer(workspace, Look.of(game), ink) for key, game in games.items()}
    # A screen uses no ink, so one typesetting serves every pack.
    in_colour = {
        key: each if ink == Printing.ink else Renderer(workspace, each.look)
        for key, each in renderers.items()
    }
    for renderer in renderers.values():  # while the workers load; later, they would wait for it
        renderer.compile_early(start_here.TEMPLATE)
    typeset_games = [TypesetGame(each, renderers[id(each.game)]) for each in variants]
    wanted: list[tuple[TypesetGame, PieceJobs]] = []
    faults = Faults()

    def jobs() -> Iterator[TypesetJob]:
        for typeset in typeset_games:
            for component in in_every_version(typeset.resolved.components):
                if component.is_deck or not decks_only:
                    with faults.gathering():
                        renderer = (in_colour if component.screen else renderers)[id(typeset.resolved.game)]
                        if (rendered := renderer.component(typeset.resolved, component)).fragments:
                            wanted.append((typeset, piece_jobs := PieceJobs(rendered, renderer)))
                            # The longest first, so that the workers finish together.
                            yield from sorted(piece_jobs.jobs, key=lambda job: -len(job.html))

    labels = (LabelFontJob.covering(each.fonts, "") for each in renderers.values())  # imposing needs them
    results = runner.run("Typesetting", chain(jobs(), labels))
    for typeset, piece_jobs in wanted:
        with faults.gathering():
            typeset.pieces.append(piece_jobs.piece(results))
            typeset.rendered[piece_jobs.rendered.component] = piece_jobs.rendered
    faults.raise_any()
    return typeset_games
