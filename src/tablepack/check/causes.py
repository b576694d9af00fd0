"""Taking an error in an inherited file back to the change in an edition that brought it about."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from tablepack.diagnostics import Diagnostic, Position
from tablepack.model.document import Change
from tablepack.model.game import Game

_MOST_TRIALS = 12
"""Each loads and checks the game again."""


def at_their_causes(
    faults: Sequence[Diagnostic], game: Game, faults_without: Callable[[Change], Sequence[Diagnostic]]
) -> list[Diagnostic]:
    """A change is the cause if, without it, the error goes and no other comes."""
    errors = _errors(faults)
    trials: dict[Change, set[tuple[str, Position]]] = {}

    def cures(change: Change, fault: Diagnostic) -> bool:
        if change not in trials and len(trials) < _MOST_TRIALS:
            trials[change] = _errors(faults_without(change))
        return trials.get(change, errors) <= errors - _errors([fault])

    def narrowest(changes: Iterable[Change], fault: Diagnostic) -> Change | None:
        cause = next((change for change in changes if cures(change, fault)), None)
        return cause and (narrowest(cause.parts(), fault) or cause)

    def blamed(fault: Diagnostic) -> Diagnostic:
        later = [each for each in game.changes if game.age_of(each.position) < game.age_of(fault.position)]
        if fault.severity == "error" and (cause := narrowest(later, fault)):
            message = f"{fault.message} (at {fault.position}, because of this change)"
            return replace(fault, position=cause.position, message=message)
        return fault

    return list(map(blamed, faults))


def _errors(faults: Sequence[Diagnostic]) -> set[tuple[str, Position]]:
    return {(fault.code, fault.position) for fault in faults if fault.severity == "error"}
