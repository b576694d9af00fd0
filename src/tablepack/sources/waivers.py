"""Comments that dismiss one warning: `# waive CODE: reason`, or in Markdown `<!-- waive CODE: reason -->`."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from tablepack.diagnostics import Diagnostic, Position

IN_YAML = re.compile(r"(?<!\S)# *waive +(?P<code>[a-z0-9_-]+) *(?::(?P<reason>.*))?$")
IN_MARKDOWN = re.compile(r"<!-- *waive +(?P<code>[a-z0-9_-]+) *(?::(?P<reason>.*?))?-->\n?")


@dataclass(frozen=True)
class Waiver:
    code: str
    reason: str
    position: Position
    lines: range

    def covers(self, diagnostic: Diagnostic) -> bool:
        at = diagnostic.position
        is_here = at.file == self.position.file and at.line in self.lines
        return is_here and diagnostic.code == self.code and diagnostic.severity == "warning"


def waivers_in(text: str, file: str) -> Iterator[Waiver]:
    """Each covers the entry or paragraph that it stands on, or else the one below it."""
    is_yaml = file.lower().endswith((".yaml", ".yml"))
    pattern, lines = IN_YAML if is_yaml else IN_MARKDOWN, text.split("\n") if "waive" in text else []
    for index, line in enumerate(lines):
        if found := pattern.search(line):
            first = next((n for n in range(index, len(lines)) if pattern.sub("", lines[n]).strip()), index)
            later = range(first + 1, len(lines))
            end = next((n for n in later if _ends(lines[first], lines[n], is_yaml)), len(lines))
            position = Position(file, index + 1, found.start() + 1)
            yield Waiver(found["code"], (found["reason"] or "").strip(), position, range(first + 1, end + 1))


def _ends(opening: str, line: str, is_yaml: bool) -> bool:
    if not is_yaml:
        return not line.strip()
    return bool(line.strip()) and len(line) - len(line.lstrip()) <= len(opening) - len(opening.lstrip())
