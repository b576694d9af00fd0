"""PDFs that are read, shown or filled in on a screen, and so are never imposed."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from tablepack.cache.jobs import JobRunner
from tablepack.impose.screen_job import ScreenJob
from tablepack.model.component import Component
from tablepack.pack.typeset_game import TypesetGame


@dataclass(frozen=True)
class ScreenFile:
    name: str
    component: Component
    job: ScreenJob
    card: str = ""
    """Which card it is, if it holds just one of a deck."""
    pdf: bytes = b""


def file_name(component: Component, *more: str) -> str:
    return "-".join([component.audience, component.name, *filter(None, more)]) + ".pdf"


Written = Callable[[], list[list[ScreenFile]]]
"""Waits for files that the workers have begun, and gives them in their groups."""


def screen_files(typeset_games: Sequence[TypesetGame], runner: JobRunner) -> Written:
    """Each variant's components for the screen. Their titles name no variant, so variants can share them."""

    def wanted(typeset: TypesetGame) -> list[ScreenFile]:
        pieces = [(piece.component, piece.pages) for piece in typeset.pieces if piece.component.screen]
        game, language = typeset.resolved.title, typeset.resolved.game.language
        return [
            ScreenFile(file_name(each), each, ScreenJob(f"{game} · {each.title_in(language)}", pages))
            for each, pages in pieces
        ]

    return written([wanted(typeset) for typeset in typeset_games], runner)


def written(groups: Sequence[Sequence[ScreenFile]], runner: JobRunner) -> Written:
    started = runner.start("Writing for the screen", (file.job for group in groups for file in group))

    def wait() -> list[list[ScreenFile]]:
        results = started()
        return [[replace(file, pdf=results[file.job.key].blob) for file in group] for group in groups]

    return wait
