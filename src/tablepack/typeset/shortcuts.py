"""Ways to spare WeasyPrint work that the page does not need."""

import ctypes.util
import gc
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from importlib import import_module
from types import ModuleType
from typing import Any

from tablepack.typeset.job import TypesetJob

_MARGIN_RULE = re.compile("@(top|bottom|left|right)-", re.IGNORECASE)


@contextmanager
def without_collection() -> Iterator[None]:
    """Layout allocates fast and frees little, so garbage is best collected once, afterwards."""
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


@contextmanager
def without_unused_margin_boxes(job: TypesetJob) -> Iterator[None]:
    """WeasyPrint sizes sixteen margin boxes on every page, used or not: a tenth of the time for a card."""
    layout: Any = sys.modules["weasyprint.layout"]
    original = layout.make_margin_boxes
    is_deck = '<section class="face ' in job.html  # a game's running heads are for its sheets
    if is_deck or not any(map(_MARGIN_RULE.search, (job.html, *(sheet.css for sheet in job.stylesheets)))):
        layout.make_margin_boxes = lambda *_: ()
    try:
        yield
    finally:
        layout.make_margin_boxes = original


def remember_languages() -> None:
    """WeasyPrint searches for the language's hyphenation dictionary on every line, even with hyphens off."""
    pyphen: Any = sys.modules["pyphen"]
    pyphen.language_fallback = cache(pyphen.language_fallback)


def reuse_array_types() -> None:
    """WeasyPrint names a new C type for each count of glyphs, and cffi parses all its headers for each."""
    fonts: Any = sys.modules["weasyprint.pdf.fonts"]
    fonts.ffi = _ArraysSizedByContent(fonts.ffi)


class _ArraysSizedByContent:
    """Asks cffi for `int[]` in place of `int[3]`, where three values are given."""

    def __init__(self, ffi: Any) -> None:
        self._ffi = ffi

    def __getattr__(self, name: str) -> Any:
        return getattr(self._ffi, name)

    def new(self, c_type: str, values: object = None) -> Any:
        if isinstance(values, list | tuple):
            c_type = c_type.replace(f"[{len(values)}]", "[]")
        return self._ffi.new(c_type, values)


@contextmanager
def without_library_search() -> Iterator[None]:
    """WeasyPrint tries Windows' library names first, and for each miss Python runs ldconfig, gcc and ld."""
    util: Any = ctypes.util
    original = util.find_library
    if sys.platform == "linux":  # where the names that it tries next need no search
        util.find_library = lambda _: None
    try:
        yield
    finally:
        util.find_library = original


@contextmanager
def without_font_rewriters() -> Iterator[None]:
    """A fifth of WeasyPrint's import is parts of fontTools that it needs only where HarfBuzz cannot serve."""
    names = [name for name in ("fontTools.subset", "fontTools.varLib.instancer") if name not in sys.modules]
    sys.modules.update({name: _ImportedOnCall(name) for name in names})
    try:
        yield
    finally:
        for name in names:
            del sys.modules[name]


class _ImportedOnCall(ModuleType):
    """Stands in for a module whose members are only ever called."""

    def __getattr__(self, member: str) -> Any:
        if member.startswith("_"):
            raise AttributeError(member)
        return lambda *values, **named: getattr(import_module(self.__name__), member)(*values, **named)
