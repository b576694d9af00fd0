"""Imported once by the process that workers fork from, so that each starts ready to typeset."""

from contextlib import suppress

from tablepack.diagnostics import ContentError

with suppress(ContentError):  # without Pango, the first job says so
    import tablepack.typeset.engine  # noqa: F401
