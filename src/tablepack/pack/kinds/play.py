"""The page that a game with steps of play is run from."""

from collections.abc import Iterator, Sequence

from tablepack.cache.jobs import JobRunner
from tablepack.impose.printing import Printing
from tablepack.model.component import PLAY_PAGE
from tablepack.pack.kinds.interface import PackFile
from tablepack.pack.margins import marking_of
from tablepack.pack.plan import Plan
from tablepack.play_page.page import has_play, play_page
from tablepack.render.renderer import Renderer


def files(plan: Plan, runner: JobRunner) -> Iterator[PackFile]:
    """Every printing of a variant gets the one page, which is made for the first that asks."""
    if has_play(plan.typeset.resolved):
        pages = plan.typeset.play_pages
        pages[plan.occasion] = page = pages.get(plan.occasion) or _page(plan)
        yield PackFile(plan.folder, PLAY_PAGE, plan.start_here.component, content=page, deflate=True)


def listed(plan: Plan, written: Sequence[PackFile]) -> dict[str, object]:
    return {"play": written[0].path} if written else {}


def _page(plan: Plan) -> bytes:
    resolved, renderer = plan.typeset.resolved, plan.typeset.renderer
    rendered = [plan.typeset.rendered[piece.component] for piece in plan.typeset.pieces]
    if renderer.ink != Printing.ink:  # a screen uses no ink
        renderer = Renderer(renderer.workspace, renderer.look)
        rendered = [renderer.component(resolved, each.component) for each in rendered]
    return play_page(resolved, renderer, rendered, plan.codes.pack, marking_of(resolved), plan.occasion)
