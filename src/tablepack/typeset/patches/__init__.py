"""Every patch of a library's internals. None may change a byte of the PDF.

`TABLEPACK_PATCHES=off` turns them all off. docs/performance.md says what each saves.
"""

import os
import platform
import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from importlib import import_module

from tablepack.jobs.cache import installed
from tablepack.typeset.request import TypesetRequest
from tablepack.typeset.running_heads import margin_boxes_named

WEASYPRINT, CFFI, CPYTHON = "70.0", "2.1.1", "3.11.7"
"""The exact versions that the patches were tested on. On any other, the build runs unpatched."""


def without_unused_margin_boxes(job: TypesetRequest) -> AbstractContextManager[None]:
    """WeasyPrint sizes all sixteen on every page, used or not."""
    if _may_patch(weasyprint=WEASYPRINT) and (job.is_deck or not margin_boxes_named(job)):
        return _replaced("weasyprint.layout", "make_margin_boxes", lambda *_: ())
    return nullcontext()


def without_library_search() -> AbstractContextManager[None]:
    """WeasyPrint's import tries Windows' library names first, and each miss runs ldconfig, gcc and ld."""
    is_tested = sys.platform == "linux" and platform.python_version() == CPYTHON
    if is_tested and _may_patch(weasyprint=WEASYPRINT, cffi=CFFI):
        return _replaced("ctypes.util", "find_library", lambda _: None)
    return nullcontext()


def _may_patch(**versions: str) -> bool:
    found = [name for name in installed() if name.partition("-")[0] in versions]
    tested = sorted(f"{package}-{version}.dist-info" for package, version in versions.items())
    return found == tested and os.getenv("TABLEPACK_PATCHES") != "off"


@contextmanager
def _replaced(module_name: str, name: str, value: object) -> Iterator[None]:
    module = import_module(module_name)
    original = getattr(module, name)
    setattr(module, name, value)
    try:
        yield
    finally:
        setattr(module, name, original)
