"""Whether a story says that it is unfinished."""

import re
from pathlib import Path

import yaml

from tablepack.diagnostics import ContentError, Diagnostic
from tablepack.model.shape import Shape
from tablepack.sources.scalars import typed
from tablepack.sources.syntax import compose, position_of
from tablepack.sources.text import decode, read_bytes, unicode_form

_OWN_LINE = re.compile(r"^[\"']?draft\b.*", re.MULTILINE)


def stated_draft(path: Path, file: str) -> bool | None:
    """Give the value of the file's `draft` key, or None if it has none."""
    raw = read_bytes(path, file)
    try:
        root = compose(decode(raw, file), file)
    except ContentError:
        # A draft need not parse yet, so its `draft` line is parsed alone.
        text = raw.decode(unicode_form(raw), "replace")
        if not (line := _OWN_LINE.search(text)):
            return None
        root = compose("\n" * text.count("\n", 0, line.start()) + line[0], file)
    for key, value in root.value if isinstance(root, yaml.MappingNode) else ():
        if key.value == "draft":
            meant = typed(str(value.value), False, Shape([{"type": "boolean"}]))
            if not isinstance(meant, bool):
                at, hint = position_of(value.start_mark, file), "write `draft: true`, or delete the line"
                raise ContentError(Diagnostic("wrong-type", "`draft` should be yes or no", at, hint))
            return meant
    return None
