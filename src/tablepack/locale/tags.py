"""Language codes, such as `sr-Latn-RS`: how they are written, and which can stand in for which."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:  # Babel is imported where it is used, as a game in British English never needs it.
    from babel import Locale


def tag(typed: str) -> str:
    """Write a code in its usual form, such as `pt-BR` for `pt_br`."""
    base, *rest = re.split("[-_]", typed.strip())
    return "-".join([base.lower(), *(part.upper() if len(part) == 2 else part.title() for part in rest)])


def serves(general: str, wanted: str) -> bool:
    """Say whether words in one language will do for another: `es` serves `es-MX`, but `sr` not `sr-Latn`."""
    if general == wanted or general.partition("-")[0] != wanted.partition("-")[0]:
        return general == wanted
    script = _script(wanted)
    return _script(general) == script and set(general.split("-")) <= {*wanted.split("-"), script}


@cache
def locale_for(code: str) -> "Locale | None":
    """Find Unicode's data for a code, less any last parts that Unicode does not know."""
    from babel import Locale, UnknownLocaleError

    with suppress(UnknownLocaleError, ValueError):
        locale = Locale.parse(code, sep="-")
        if "-" not in code or _script(tag(str(locale))) == _script(code):
            return locale
    return locale_for(code.rpartition("-")[0]) if "-" in code else None


def lineage(code: str) -> Iterator[str]:
    """Name a locale and each in the same script that it inherits from: `pt_AO`, `pt_PT`, `pt`."""
    from babel.core import get_global

    name = str(locale_for(code) or "")
    script = _script(code) or _script(tag(name))
    while name not in ("", "root") and _script(tag(name)) == script:
        yield name
        name = get_global("parent_exceptions").get(name) or name.rpartition("_")[0]


def _script(code: str) -> str:
    """Give the script that a code names, or else the one that its language uses in its region."""
    from babel.core import get_global

    base, *rest = code.split("-")
    usual = filter(None, map(get_global("likely_subtags").get, ("_".join([base, *rest[:1]]), base)))
    scripts = [part for part in (*rest, *next(usual, "").split("_")) if len(part) == 4 and part.isalpha()]
    return scripts[0] if scripts else ""
