"""A game's running heads are for its sheets, not its cards."""

import re

from tablepack.render.stylesheet import Stylesheet
from tablepack.typeset.request import TypesetRequest

_MARGIN_BOX = re.compile(
    r"@(?:(?:top|bottom)-(?:center|(?:left|right)(?:-corner)?)|(?:left|right)-(?:top|middle|bottom))",
    re.IGNORECASE,
)


def kept_off_cards(job: TypesetRequest) -> list[Stylesheet]:
    sources = (job.html, *(sheet.css for sheet in job.stylesheets)) if job.is_deck else ()
    named = sorted({name for source in sources for name in _MARGIN_BOX.findall(source)})
    rules = [f"{name} {{ content: none !important }}" for name in named]
    return [Stylesheet("", f"@page {{ {' '.join(rules)} }}")] if rules else []
