"""WeasyPrint shapes a line to measure it, drops the result, and shapes it again to draw it."""

from functools import cache
from operator import itemgetter
from typing import Any

from tablepack.typeset.request import TypesetRequest

_spacing = itemgetter("letter_spacing", "word_spacing", "overflow_wrap", "word_break")
_USUAL_SPACING = ("normal", 0, "normal", "normal")


def keeping_glyphs(layout_class: Any, _: TypesetRequest) -> type:
    return _subclass(layout_class)


@cache
def _subclass(layout_class: Any) -> type:
    from weasyprint.text.ffi import pango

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
