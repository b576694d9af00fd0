"""An exercise claims no objective that its play does not test."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from tablepack.check.variants import every_variant
from tablepack.diagnostics import ContentError
from tablepack.extension import Finding, check
from tablepack.model.game import Game
from tablepack.resolve.scope import Scope
from tablepack.resolve.view import Spoiler, path_of
from tablepack.wording import suggest

_REPORT = "kit/after-action-report.html"


@check("untested-objective", needs=[], needs_sound_game=True)
def untested_objectives(game: Game) -> Iterator[Finding]:
    """Each objective of an after-action report names a moment that is played, in every variant."""
    found: dict[object, Finding] = {}
    for scope in (each.public for each in every_variant(game)):
        for entry in scope.applying(game.config.components):
            if entry.template == _REPORT and entry.path in game.sources:
                try:
                    found |= {f.path: f for f in _untested(scope.documents[game.sources[entry.path]], scope)}
                except Spoiler as error:
                    raise ContentError(error.reached_by(f"`{entry.id}`", game.position(entry.path))) from None
    yield from found.values()


def _untested(report: Mapping[str, Any], scope: Scope) -> Iterator[Finding]:
    objectives, moments = (_records(report[key], scope) for key in ("objectives", "moments"))
    played = [str(moment["id"]) for moment in moments if "id" in list(moment)]
    played += map(str, range(1, len(moments) + 1))
    if not objectives:
        message, hint = "this report has no objectives", "list some, each with a `text` and a `moment`"
        yield Finding((*path_of(report), "objectives"), message, hint)
    for objective in objectives:
        if not {"text", "moment"} <= set(objective):
            hint = "give the `id` or number of the moment that tests it"
            yield Finding(path_of(objective), "an objective needs a `text` and a `moment`", hint)
        elif (moment := str(objective["moment"])) not in played:
            message = f"nothing in play tests this objective, as there is no moment `{moment}`"
            yield Finding((*path_of(objective), "moment"), message, suggest(moment, played))


def _records(given: Any, scope: Scope) -> Sequence[Mapping[str, Any]]:
    """A list that is typed in place, or taken `from` elsewhere. What is not a record has no keys."""
    items = scope.lookup(given["from"]) if isinstance(given, Mapping) else given
    return [each if isinstance(each, Mapping) else {} for each in items] if isinstance(items, list) else []
