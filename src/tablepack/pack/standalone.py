"""Sheets that belong to no game's pack, such as the calibration sheet."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from tablepack.cache.jobs import JobRunner
from tablepack.impose.imposition import PdfRequest, write_pdfs
from tablepack.impose.print_job import PrintJob, arrange
from tablepack.impose.printing import Printing
from tablepack.layouts.layout import Layout
from tablepack.locale.language import ENGLISH, Language
from tablepack.model.component import Component
from tablepack.model.document import Origin
from tablepack.render.renderer import Look, Renderer
from tablepack.typeset.pieces import Piece, PieceJobs


@dataclass(frozen=True)
class StandaloneSheet:
    template: str
    title: str
    """For the PDF, and for the foot of each page."""
    printing: Printing
    variables: Mapping[str, Any]
    sides: int = 1
    marking: str = ""


def house_look(origin: Origin, palette: Mapping[str, str], language: Language = ENGLISH) -> Look:
    return Look(origin, language, palette, "shared/standalone.css")


def print_sheets(renderer: Renderer, sheets: Sequence[StandaloneSheet], runner: JobRunner) -> list[bytes]:
    wanted = [_piece_jobs(sheet, renderer) for sheet in sheets]
    results = runner.run("Typesetting", (job for each in wanted for job in each.jobs))
    jobs = [
        _arranged(sheet, each.piece(results), renderer) for sheet, each in zip(sheets, wanted, strict=True)
    ]
    return write_pdfs([PdfRequest(job, renderer) for job in jobs], runner)


def _piece_jobs(sheet: StandaloneSheet, renderer: Renderer) -> PieceJobs:
    component = Component(sheet.template, sheet.title, "sheet", "facilitator", "paper", sides=sheet.sides)
    return PieceJobs(
        renderer.render(component, "tablepack", Layout(f"shared/{sheet.template}.html"), sheet.variables),
        renderer,
    )


def _arranged(sheet: StandaloneSheet, piece: Piece, renderer: Renderer) -> PrintJob:
    return arrange(
        sheet.title,
        renderer.look.language,
        sheet.printing,
        [piece],
        lambda _: sheet.title,
        marking=sheet.marking,
    )
