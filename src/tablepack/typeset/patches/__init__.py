"""Every patch of a library's internals. None may change a byte of the PDF.

`TABLEPACK_PATCHES=off` turns them all off. docs/performance.md says what each saves.
"""

import os
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from importlib import import_module
from typing import Any

from tablepack.typeset.patches.kept_glyphs import keeping_glyphs
from tablepack.typeset.patches.margin_boxes import skipping_unused_boxes
from tablepack.typeset.request import TypesetRequest


@dataclass(frozen=True)
class Patch:
    module: str
    name: str
    replacement: Callable[[Any, TypesetRequest], object]
    """Made from the original."""
    tested_on: tuple[str, ...]
    """Exact versions of WeasyPrint. On any other, the patch is left out."""


PATCHES = (
    Patch("weasyprint.layout", "make_margin_boxes", skipping_unused_boxes, tested_on=("70.0",)),
    Patch("weasyprint.text.line_break", "Layout", keeping_glyphs, tested_on=("70.0",)),
)


@contextmanager
def patched(job: TypesetRequest) -> Iterator[None]:
    is_on, version = os.getenv("TABLEPACK_PATCHES") != "off", import_module("weasyprint").__version__
    with ExitStack() as undo:
        for patch in PATCHES:
            if is_on and version in patch.tested_on:
                module = import_module(patch.module)
                original = getattr(module, patch.name)
                undo.callback(setattr, module, patch.name, original)
                setattr(module, patch.name, patch.replacement(original, job))
        yield
