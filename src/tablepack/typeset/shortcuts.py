"""Ways to spare WeasyPrint work that the page does not need."""

import ctypes.util
import gc
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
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
