"""A game's running heads are for its sheets, not its cards."""

import re

from tablepack.render.stylesheet import Stylesheet
from tablepack.typeset.request import TypesetRequest

_MARGIN_BOX = re.compile(
    r"@(?:(?:top|bottom)-(?:center|(?:left|right)(?:-corner)?)|(?:left|right)-(?:top|middle|bottom))",
    re.IGNORECASE,
)


def margin_boxes_named(job: TypesetRequest) -> list[str]:
    sources = (job.html, *(sheet.css for sheet in job.stylesheets))
    return sorted({name for source in sources for name in _MARGIN_BOX.findall(source)})


def kept_off_cards(job: TypesetRequest) -> list[Stylesheet]:
    rules = [f"{name} {{ content: none !important }}" for name in margin_boxes_named(job) if job.is_deck]
    return [Stylesheet("", f"@page {{ {' '.join(rules)} }}")] if rules else []
