"""Importing WeasyPrint without the slow steps that a build does not need."""

import ctypes.util
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from types import ModuleType
from typing import Any

from tablepack.typeset.shortcuts import replaced, without_collection

_FONT_REWRITERS = ("fontTools.subset", "fontTools.varLib.instancer")
"""A fifth of the import, and of use only where HarfBuzz cannot subset a font."""


@contextmanager
def quick_import() -> Iterator[None]:
    # WeasyPrint tries Windows' library names first, and for each miss Python runs ldconfig, gcc and ld.
    find_library = (lambda _: None) if sys.platform == "linux" else ctypes.util.find_library
    put_off = [name for name in _FONT_REWRITERS if name not in sys.modules]
    sys.modules.update({name: _ImportedOnCall(name) for name in put_off})
    try:
        with without_collection(), replaced("ctypes.util", "find_library", find_library):
            yield
    finally:
        for name in put_off:
            del sys.modules[name]


class _ImportedOnCall(ModuleType):
    """Stands in for a module whose members are only ever called."""

    def __getattr__(self, member: str) -> Any:
        if member.startswith("_"):
            raise AttributeError(member)
        return lambda *values, **named: getattr(import_module(self.__name__), member)(*values, **named)
