"""Ways to spare WeasyPrint work that the page does not need. None may change a byte of the PDF."""

import gc
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import cache
from operator import itemgetter
from typing import Any

from tablepack.typeset.request import TypesetRequest

_MARGIN_RULE = re.compile("@(top|bottom|left|right)-", re.IGNORECASE)
_spacing = itemgetter("letter_spacing", "word_spacing", "overflow_wrap", "word_break")
_USUAL_SPACING = ("normal", 0, "normal", "normal")


@contextmanager
def shortcuts(job: TypesetRequest) -> Iterator[None]:
    with ExitStack() as stack:
        stack.enter_context(without_collection())
        for module, name, improve in _IMPROVEMENTS:
            stack.enter_context(replaced(module, name, improve(getattr(sys.modules[module], name))))
        if not _has_margin_boxes(job):  # WeasyPrint would size all sixteen on every page, used or not
            stack.enter_context(replaced("weasyprint.layout", "make_margin_boxes", lambda *_: ()))
        yield


@contextmanager
def without_collection() -> Iterator[None]:
    """Layout allocates fast and frees little, so garbage is best collected once, afterwards."""
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


@contextmanager
def replaced(module: str, name: str, value: object) -> Iterator[None]:
    original = getattr(sys.modules[module], name)
    setattr(sys.modules[module], name, value)
    try:
        yield
    finally:
        setattr(sys.modules[module], name, original)


def _has_margin_boxes(job: TypesetRequest) -> bool:
    """A game's running heads are for its sheets, not its cards."""
    sources = (job.html, *(sheet.css for sheet in job.stylesheets))
    return not job.is_deck and any(map(_MARGIN_RULE.search, sources))


class _ArraysSizedByContent:
    """Asks cffi for `int[]`, not `int[3]`: it parses all its headers again for each new size of array."""

    def __init__(self, ffi: Any) -> None:
        self._ffi = ffi

    def __getattr__(self, name: str) -> Any:
        return getattr(self._ffi, name)

    def new(self, c_type: str, values: object = None) -> Any:
        if isinstance(values, list | tuple):
            c_type = c_type.replace(f"[{len(values)}]", "[]")
        return self._ffi.new(c_type, values)


@cache
def _keeping_glyphs(layout_class: Any) -> type:
    """WeasyPrint shapes a line to measure it, drops the result, and shapes it again to draw it."""
    pango = sys.modules["weasyprint.text.ffi"].pango

    class KeptLayout(layout_class):  # type: ignore[misc]
        def __init__(self, style: Any, *measures: Any) -> None:
            super().__init__(style, *measures)
            self.is_reusable = not self.justification_spacing and _spacing(style) == _USUAL_SPACING
            # Drawing turns this on, which would discard the glyphs. Without line ends it changes nothing.
            pango.pango_layout_set_single_paragraph_mode(self.layout, self.is_reusable)

        def set_text(self, text: str, justify: bool = False) -> None:
            if self.is_reusable and not text.isprintable():
                self.is_reusable = False
                pango.pango_layout_set_single_paragraph_mode(self.layout, False)
            super().set_text(text, justify)

        def deactivate(self) -> None:
            if not self.is_reusable:
                super().deactivate()

        def reactivate(self, style: Any) -> None:
            is_kept, self.is_reusable = self.is_reusable and style is self.style, False
            if is_kept:
                pango.pango_layout_set_width(self.layout, -1)
            else:
                super().reactivate(style)

    return KeptLayout


def _once_for_each_style(describe: Callable[..., object]) -> Callable[..., object]:
    """WeasyPrint describes a style's font afresh several times for every line."""
    known: dict[tuple[object, ...], tuple[object, object]] = {}

    def remembered(style: object, **options: object) -> object:
        key = (id(style), *options.items())
        if key not in known:
            known[key] = style, describe(style, **options)  # holding the style keeps its id its own
        return known[key][1]

    return remembered


_IMPROVEMENTS: list[tuple[str, str, Callable[[Any], object]]] = [
    ("weasyprint.text.line_break", "_font_style_cache_key", _once_for_each_style),
    ("weasyprint.text.line_break", "Layout", _keeping_glyphs),
    ("weasyprint.pdf.fonts", "ffi", _ArraysSizedByContent),
    ("pyphen", "language_fallback", cache),  # it is asked on every line, even with hyphens off
]
