"""Which exhibits a set of slides may show, and what it shows of each."""

from collections.abc import Iterable
from dataclasses import replace

from tablepack.diagnostics import ContentError, Diagnostic
from tablepack.layouts.exhibits import EXHIBITS
from tablepack.layouts.fields import Fields
from tablepack.layouts.layout import Brief
from tablepack.layouts.parts.slide import Exhibit
from tablepack.model.component import Component
from tablepack.play.steps import Result
from tablepack.wording import listed, suggest


def named(brief: Brief, slide: Fields) -> Component | None:
    """Give None if the game has this exhibit, but this variant does not."""
    name, position = slide.name("exhibit"), slide.position("exhibit")
    known = [each.id for each in brief.resolved.game.config.components if each.layout in EXHIBITS]
    if name not in known:
        hint = suggest(name, known) if known else f"an exhibit's layout is {listed(list(EXHIBITS), 'or')}"
        raise ContentError(Diagnostic("wrong-choice", f"there is no exhibit `{name[:60]}`", position, hint))
    if clash := next((key for key in ("each", "cover", "picture") if key in slide), None):
        message, hint = f"a slide with an `exhibit` takes no `{clash}`", "make two slides of it"
        raise ContentError(Diagnostic("bad-value", message, slide.position(clash), hint))
    found = next((each for each in _printed(brief) if each.id == name), None)
    if found and not _may_see(brief, found):
        message = f"`{name}` is for `{found.audience}`, but these slides are for `{brief.component.audience}`"
        raise ContentError(Diagnostic("spoiler", message, position, "show an exhibit that is the table's"))
    return found


def revealed_by(brief: Brief, results: Iterable[Result]) -> list[Component]:
    """List the exhibits that these `show` to all, in the order of game.yaml, which tells nothing of play."""
    names = {piece.component for each in results for piece in each.shows}
    shown = (each for each in _printed(brief) if each.id in names and each.revealed != "to-one-player")
    return [each for each in shown if _may_see(brief, each)]


def on_a_slide(brief: Brief, exhibit: Component) -> Exhibit:
    """It is read in its own audience's view, so the slide holds nothing that the sheet does not."""
    layout = EXHIBITS[exhibit.layout]
    assert layout.page, "every exhibit is a sheet"
    component = replace(exhibit, size=brief.component.size, screen=True)
    return Exhibit(exhibit.id, layout.template, layout.page(replace(brief, component=component)))


def _printed(brief: Brief) -> list[Component]:
    return [each for each in brief.resolved.components if each.layout in EXHIBITS]


def _may_see(brief: Brief, exhibit: Component) -> bool:
    return brief.component.audience == "facilitator" or exhibit.audience in (
        "table",
        brief.component.audience,
    )
