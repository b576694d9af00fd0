"""PDFs that are read, shown or filled in on a screen, and so are never imposed."""

from collections.abc import Sequence
from dataclasses import dataclass

from tablepack.impose.screen_job import ScreenJob
from tablepack.jobs.runner import JobRunner
from tablepack.model.component import Component
from tablepack.pack.typeset_game import TypesetGame


@dataclass(frozen=True)
class ScreenFile:
    name: str
    component: Component
    pdf: bytes
    card: str = ""
    """Which card it is, if it holds just one of a deck."""


Wanted = tuple[str, Component, ScreenJob, str]
"""A `ScreenFile`, with a job in place of the PDF."""


def file_name(component: Component, *more: str) -> str:
    return "-".join([component.audience, component.name, *filter(None, more)]) + ".pdf"


def screen_files(typeset_games: Sequence[TypesetGame], runner: JobRunner) -> list[list[ScreenFile]]:
    """Each variant's components for the screen. Their titles name no variant, so variants can share them."""

    def wanted(typeset: TypesetGame) -> list[Wanted]:
        pieces = [(piece.component, piece.pages) for piece in typeset.pieces if piece.component.screen]
        game, language = typeset.resolved.title, typeset.resolved.game.language
        return [
            (file_name(each), each, ScreenJob.of(f"{game} · {each.title_in(language)}", pages), "")
            for each, pages in pieces
        ]

    return written([wanted(typeset) for typeset in typeset_games], runner)


def written(groups: Sequence[Sequence[Wanted]], runner: JobRunner) -> list[list[ScreenFile]]:
    results = runner.run("Writing for the screen", (job for group in groups for _, _, job, _ in group))
    return [
        [ScreenFile(name, component, results[job.key].blob, card) for name, component, job, card in group]
        for group in groups
    ]
