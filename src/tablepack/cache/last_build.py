"""Knowing that a build, or a game's or variant's share of it, would change nothing, without the work."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass, field
from functools import cache, cached_property
from typing import TYPE_CHECKING, Any

from tablepack.cache.file_hashes import FileHashes
from tablepack.cache.inputs import inputs_of
from tablepack.cache.keys import cache_key, digest, sha256
from tablepack.cache.store import Result
from tablepack.diagnostics import Diagnostic, Position
from tablepack.workspace import Workspace

if TYPE_CHECKING:
    from tablepack.model.game import Game


@dataclass(frozen=True)
class Outcome:
    diagnostics: Sequence[Diagnostic]
    hashes: Mapping[str, str] = field(default_factory=dict)
    """The hash of each file that it left in the output folder, by name."""
    packs: Sequence[Any] = ()
    """The packs, as the manifest lists them."""
    size: int = 0
    """The size of a site, in bytes."""

    @classmethod
    def joining(cls, shares: Sequence["Outcome"]) -> "Outcome":
        return cls(
            [diagnostic for each in shares for diagnostic in each.diagnostics],
            {name: hashed for each in shares for name, hashed in each.hashes.items()},
            [pack for each in shares for pack in each.packs],
        )


def hashes_of(files: Mapping[str, bytes]) -> dict[str, str]:
    return {name: sha256(content) for name, content in files.items()}


class LastBuild:
    """The latest outcome of each request, with a hash of the files that it was made from."""

    def __init__(self, workspace: Workspace, written: FileHashes) -> None:
        self.workspace, self._written = workspace, written
        self.inputs = inputs_of(workspace)

    def recall(self, request: object) -> Outcome | None:
        """Return the outcome only while every file that it read or wrote is still there, unchanged."""
        record = self._written.cache.get(self._key(request)) if self.inputs else None
        if record is None or record.facts["inputs"] != self._digest(set(record.facts["unread"])):
            return None
        outcome = record.facts["outcome"]
        if any(self._written.of(name) != hashed for name, hashed in outcome["hashes"].items()):
            return None
        warnings = [each | {"position": Position(**each["position"])} for each in outcome["diagnostics"]]
        return Outcome(**outcome | {"diagnostics": [Diagnostic(**each) for each in warnings]})

    def remember(
        self, request: object, outcome: Outcome, games: Iterable["Game"], unread: Collection[str] = ()
    ) -> None:
        if self._is_steady and not any(_is_outside_code(game.config.extension) for game in games):
            plain = vars(outcome) | {"diagnostics": list(map(asdict, outcome.diagnostics))}
            facts = {"inputs": self._digest(unread), "unread": sorted(unread), "outcome": plain}
            self._written.cache.put(self._key(request), Result(facts, b""))

    @cached_property
    def _is_steady(self) -> bool:
        """A file saved during the build may or may not be in it."""
        return bool(self.inputs) and self.inputs == inputs_of(self.workspace)

    def _key(self, request: object) -> str:
        return cache_key("last build", request, self.workspace.language)

    def _digest(self, unread: Collection[str]) -> str:
        return digest([file for file in self.inputs or () if file[0] not in unread])


@cache
def _is_outside_code(extension: str | None) -> bool:
    """Another package's extension can be edited without our knowing."""
    if extension is None:
        return False
    from importlib.metadata import entry_points

    return not entry_points(group="tablepack.games")[extension].module.startswith("tablepack.")
