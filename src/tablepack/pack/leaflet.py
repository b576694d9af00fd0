"""Sheets that tablepack prints on its own account, outside any game's pack."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from tablepack.extension import Extension
from tablepack.game import MANIFEST, Document, Game
from tablepack.impose.print_job import PrintJob, arrange
from tablepack.impose.printing import Printing
from tablepack.pack.edition import Edition
from tablepack.pack.press import press
from tablepack.render.component import Component
from tablepack.render.fonts import fonts_for
from tablepack.render.renderer import Renderer
from tablepack.typeset.pieces import Order, Piece
from tablepack.work.workshop import Workshop
from tablepack.workspace import Workspace


@dataclass(frozen=True)
class Leaflet:
    template: str
    title: str
    """For the PDF, and for the foot of each page."""
    printing: Printing
    variables: Mapping[str, Any]
    sides: int = 1


def house_edition(
    workspace: Workspace, source: Document, palette: Mapping[str, str], ink: str = "colour"
) -> Edition:
    """Stands in for a game, so that no game's stylesheet reaches a leaflet. Faults are traced to `source`."""
    manifest = {
        "title": "tablepack",
        "language": "en-GB",
        "stylesheet": "shared/leaflet.css",
        "palette": palette,
        "axes": {},
    }
    tree = {MANIFEST: manifest}
    game = Game("tablepack", workspace.content, tree, {}, {(MANIFEST,): source}, {}, Extension(), frozenset())
    return Edition(Renderer(workspace, game, ink), {}, fonts_for(workspace))


def print_leaflets(house: Edition, leaflets: Sequence[Leaflet], workshop: Workshop) -> list[bytes]:
    orders = [_order(house, leaflet) for leaflet in leaflets]
    results = workshop.run("Typesetting", (job for order in orders for job in order.jobs))
    jobs = [_job(house, each, order.piece(results)) for each, order in zip(leaflets, orders, strict=True)]
    return press([(house, job) for job in jobs], workshop)


def _job(house: Edition, leaflet: Leaflet, piece: Piece) -> PrintJob:
    language = house.game.manifest["language"]
    return arrange(leaflet.title, language, leaflet.printing, [piece], lambda _: leaflet.title)


def _order(house: Edition, leaflet: Leaflet) -> Order:
    name, template = leaflet.template, f"shared/{leaflet.template}.html"
    component = Component(
        name, leaflet.title, "sheet", "facilitator", "paper", template, sides=leaflet.sides, path=(MANIFEST,)
    )
    rendered = house.renderer.render(component, {}, **leaflet.variables)
    return house.order(rendered)
