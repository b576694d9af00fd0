"""A stylesheet. It has a file of its own so that workers need not import the code that loads games."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Stylesheet:
    file: str
    css: str
