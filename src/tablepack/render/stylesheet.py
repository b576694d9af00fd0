"""A stylesheet. It has a file of its own so that workers need not import the code that loads games."""

from dataclasses import dataclass
from functools import cached_property

from tablepack.cache.keys import digest


@dataclass(frozen=True)
class Stylesheet:
    file: str
    css: str

    def __repr__(self) -> str:
        """Short, since it is in the key of every job."""
        return f"Stylesheet({self.file!r}, {self._digest})"

    @cached_property
    def _digest(self) -> str:
        return digest(self.css)
