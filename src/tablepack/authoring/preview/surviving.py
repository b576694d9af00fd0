"""No edit may end the preview, not even one that finds a bug or takes a folder away."""

import traceback
from collections.abc import Iterator
from contextlib import contextmanager

from tablepack.diagnostics import ContentError, Diagnostic, Position


@contextmanager
def surviving(found: list[Diagnostic]) -> Iterator[None]:
    """Add whatever goes wrong to `found`."""
    try:
        yield
    except ContentError as error:
        found += error.diagnostics
    except OSError as error:
        message = f"{error.strerror or error}: {error.filename or ''}".rstrip(": ")
        hint = "check that it exists and that you may use it, then save again"
        found.append(Diagnostic("unreadable", message, Position("content"), hint))
    except Exception as error:
        traceback.print_exc()
        message = f"tablepack or the game's extension failed: {error!r}"
        hint = "undo the last edit, and report this with what the terminal shows"
        found.append(Diagnostic("bug", message, Position("content"), hint))
