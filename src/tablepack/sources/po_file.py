"""A PO file's text as polib's entries, with nothing dropped on the way."""

import re
from typing import Any

from tablepack.diagnostics import ContentError, Diagnostic, Position
from tablepack.locale.plurals import PluralRule, usual_rule

_LINE = re.compile(r'\s*(#(?!~\s+(msg|")).*|(#~\s+)?(msg\S+\s+)?"(\\.|[^"\\])*")?\s*')
_LAST_ENTRY = '\nmsgid "end"\nmsgstr ""\n'
"""polib drops comments that no entry follows, so it is given this one to put them on."""


class _Lines(str):
    """polib would also break a line at Unicode's other separators, which a text may hold."""

    def splitlines(self, keepends: bool = False) -> list[str]:
        return self.split("\n")


def parse_po(text: str, file: str) -> Any:
    """Parse a PO file. Any comments at its end join those at its head."""
    import polib

    # polib would take a line with no closing mark, and lose its last letter.
    line = next((n for n, each in enumerate(text.split("\n"), 1) if not _LINE.fullmatch(each)), None)
    if line is None:
        try:
            entries = polib.pofile(_Lines(text + _LAST_ENTRY))
        except (OSError, ValueError, LookupError) as error:
            line = int(found[1]) if (found := re.search(r"line (\d+)", str(error))) else 1
        else:
            entries.header = "\n".join(filter(None, [entries.header, entries.pop().tcomment]))
            return entries
    hint = 'each `msgid` needs a `msgstr`, and each text goes in "double quotes", with \\" for one inside it'
    position = Position(file, min(line, text.count("\n") + 1))
    raise ContentError(Diagnostic("bad-translation", "this is not a valid PO file", position, hint))


def stated_rule(entries: Any, text: str, file: str, code: str) -> PluralRule | None:
    """Read the header's `Plural-Forms`, if it has one."""
    header = entries.metadata.get("Plural-Forms", "")
    if header and PluralRule.read(header) is None:
        message = "this `Plural-Forms` is not a rule that picks a form for each number"
        hint = f"the usual one for this language is `{usual_rule(code).header}`"
        raise ContentError(Diagnostic("bad-translation", message, rule_position(text, file), hint))
    return PluralRule.read(header)


def rule_position(text: str, file: str) -> Position:
    return Position(file, text.count("\n", 0, max(text.find('"Plural-Forms'), 0)) + 1)
