"""Laying out the rest of the pack as a build would, in a process of its own so that no edit waits for it."""

import multiprocessing
import os
import sys
import threading
from dataclasses import dataclass, field
from functools import lru_cache

from tablepack.authoring.preview.checked import CheckedGames
from tablepack.authoring.preview.pickers import Picked, Wanted
from tablepack.authoring.preview.surviving import surviving
from tablepack.cache.jobs import JobRunner
from tablepack.cache.store import Cache
from tablepack.cache.workers import worker_pool
from tablepack.check.waiving import waived
from tablepack.diagnostics import Diagnostic, has_errors
from tablepack.impose.imposition import PdfRequest, impose_jobs
from tablepack.impose.misfits import refuse_misfits
from tablepack.pack import start_here
from tablepack.pack.kinds import screen
from tablepack.pack.opening import typeset_openings
from tablepack.pack.packs import write_packs
from tablepack.pack.plan import plan_packs
from tablepack.pack.typeset_game import typeset_variants
from tablepack.render.rendered import Rendered
from tablepack.typeset.pieces import PieceJobs
from tablepack.typeset.spans import printed_text
from tablepack.workspace import Workspace

_NICENESS = 5


@dataclass
class Findings:
    diagnostics: list[Diagnostic] = field(default_factory=list)
    text: str = ""
    """The browser searches this, which is all that the component says."""


class Background:
    def __init__(self, workspace: Workspace, cache: Cache) -> None:
        self._workspace, self._cache = workspace, cache
        self._pool, self._busy = worker_pool(1), threading.Lock()
        self._is_over = False

    def close(self) -> None:
        self._is_over = True
        for worker in multiprocessing.active_children():  # or Ctrl-C would wait for a long sheet
            worker.terminate()
        self._pool.shutdown()

    def lay_out(self, wanted: Wanted, saves: int) -> Findings:
        """Lay out one component or, for Start here, the whole pack, whose pages it counts."""
        found = Findings()
        with self._busy, surviving(found.diagnostics):
            try:
                return self._pool.submit(_lay_out, self._workspace, self._cache, wanted, saves).result()
            except RuntimeError:  # the worker has gone
                if not self._is_over:
                    self._pool = worker_pool(1)
                    raise
        if self._is_over:
            raise ConnectionAbortedError
        return found


def _lay_out(workspace: Workspace, cache: Cache, wanted: Wanted, saves: int) -> Findings:
    found = Findings()
    with surviving(found.diagnostics):
        checked = _games(workspace).get(wanted.get("game", ""), wanted, saves)
        if (choice := checked.choice) is None or has_errors(checked.diagnostics):
            return Findings(checked.diagnostics)
        game, runner = choice.typeset.resolved.game, JobRunner(cache, jobs=1)
        if choice.component is start_here.COMPONENT:
            _whole_pack(choice, runner, found)
        else:
            _component(choice, runner, found)
        found.diagnostics[:] = waived(game, found.diagnostics, on_pages=True, is_complete=False)
    return found


@lru_cache
def _games(workspace: Workspace) -> CheckedGames:
    """This runs once in the worker, and lowers its priority so that edits are drawn first."""
    if sys.platform != "win32":
        os.nice(_NICENESS)
    return CheckedGames(workspace)


def _component(choice: Picked, runner: JobRunner, found: Findings) -> None:
    renderer = choice.typeset.renderer
    rendered = renderer.component(choice.typeset.resolved, choice.component)
    if rendered.fragments:
        found.text = _text(rendered)
        wanted = PieceJobs(rendered, renderer)
        piece = wanted.piece(runner.run("Typesetting", wanted.jobs))
        refuse_misfits([piece], choice.printing, renderer.look.origin)
        found.diagnostics += piece.warnings


def _whole_pack(choice: Picked, runner: JobRunner, found: Findings) -> None:
    """Take every step of a build that can find a fault."""
    renderer = choice.typeset.renderer
    typeset = typeset_variants(renderer.workspace, [choice.typeset.resolved], renderer.ink, runner)
    [plan] = plan_packs(typeset, [choice.printing], runner)
    impose_jobs([PdfRequest(file.job, renderer) for file in plan.files], runner)
    write_packs([plan], runner, [screen])
    [opening] = typeset_openings([(plan.typeset, plan.printing)], runner)
    found.text = _text(opening.jobs.rendered)


def _text(rendered: Rendered) -> str:
    return printed_text(" ".join(dict.fromkeys(fragment.html for fragment in rendered.fragments)))
