"""Apart from the rest of a rendered component, so that a worker can load it without the reader."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Stylesheet:
    file: str
    css: str
