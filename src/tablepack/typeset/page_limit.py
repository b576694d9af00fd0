"""Abandoning a sheet at the limit on pages. WeasyPrint's progress log is its only hook during layout."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from tablepack import limits


class TooManyPages(Exception):
    pass


@contextmanager
def stopping_at_page_limit() -> Iterator[None]:
    progress = logging.getLogger("weasyprint.progress")
    progress.setLevel(logging.INFO)
    progress.addFilter(_stop_past_limit)
    try:
        yield
    finally:
        progress.removeFilter(_stop_past_limit)
        progress.setLevel(logging.NOTSET)


def _stop_past_limit(record: logging.LogRecord) -> bool:
    if str(record.msg).endswith("Page %d") and record.args == (limits.PAGES + 1,):
        raise TooManyPages
    return False
