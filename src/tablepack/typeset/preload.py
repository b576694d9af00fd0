"""Imported once by the process that workers fork from, so that each starts ready to typeset."""

from contextlib import suppress

from tablepack.diagnostics import ContentError
from tablepack.typeset.garbage import without_collection

with suppress(ContentError), without_collection():  # without Pango, the first job says so
    import tablepack.typeset.engine  # noqa: F401
