"""Everything needed to write one imposed PDF, in a form that can be hashed and sent to a worker."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from tablepack.impose.navigation import Navigation
from tablepack.jobs.cache import Result


@dataclass(frozen=True)
class ImposeRequest:
    title: str
    language: str
    size: tuple[float, float]
    duplex: str
    pages: list[tuple[bytes, dict[str, tuple[str, int]]]]
    """Each page's operators, and for each form that they name, its source's key and page."""
    navigation: Navigation
    font: Result
    sources: Mapping[str, bytes] = field(repr=False)
    """Left out of the key, as the pages name them by their own keys."""
