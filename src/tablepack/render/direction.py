"""Which way text runs."""

import unicodedata
from collections.abc import Iterable


def direction(characters: Iterable[str]) -> str | None:
    """`ltr` or `rtl`, going by the first letter. None if there is no letter."""
    kinds = (unicodedata.bidirectional(character) for character in characters)
    return next(("ltr" if kind == "L" else "rtl" for kind in kinds if kind in ("L", "R", "AL")), None)
