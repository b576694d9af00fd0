"""The changes in words, for a terminal or as Markdown."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import takewhile

from tablepack.authoring.changes.comparison import GameChanges
from tablepack.authoring.changes.revision import Revision
from tablepack.authoring.changes.rules import RuleChange
from tablepack.authoring.changes.sheets import Reprint
from tablepack.locale.formatters import plural, spans
from tablepack.wording import listed

NOTHING = "No rule value changed, and nothing needs reprinting."
_MOST_ROWS = 40
_LONGEST_VALUE = 90
_LEAD_IN = 25
# Whatever GitHub could read as markup, an emoji, a formula or a link.
_MARKUP = re.compile(r"[\\`*_\[\]<>|~&#$@]|:(?=\S)|(?<=www)\.", re.IGNORECASE)

_Rows = Sequence[Sequence[str]]
"""The headings, then the rows."""


def heading(revision: Revision, filters: Sequence[str]) -> str:
    narrowed = f", looking only at {listed(filters)}" if filters else ""
    return f"Changes since {revision.name} ({revision.commit[:7]}){narrowed}"


def as_text(title: str, games: Sequence[GameChanges]) -> str:
    return _summary(title, games, ("", ""), _one_line, _text_table)


def as_markdown(title: str, games: Sequence[GameChanges]) -> str:
    return _summary(title, games, ("## ", "### "), _escaped, _markdown_table)


def instruction(reprint: Reprint) -> str:
    spare = plural(reprint.old_sheets, "old sheet")
    if not reprint.pages:
        return f"nothing; take out {spare}"
    numbers = ", ".join(spans(reprint.pages, "-"))
    pages = f"{reprint.file}, {'pages' if reprint.pages[1:] else 'page'} {numbers}"
    if reprint.old_sheets == reprint.new_sheets:
        return pages
    return f"{pages}, in place of {spare}" if reprint.old_sheets else f"{pages}, new"


def _summary(
    title: str,
    games: Sequence[GameChanges],
    marks: tuple[str, str],
    plain: Callable[[str], str],
    table: Callable[[_Rows], Iterator[str]],
) -> str:
    blocks = [marks[0] + plain(title)]
    for game in games:
        blocks += [marks[1] + plain(game.game), *map(plain, [NOTHING] if game.is_empty else game.notes)]
        rules = [(change.name, *_values(change)) for change in game.rules]
        reprints = [(each.title, instruction(each), game.packs_needing(each)) for each in game.reprints]
        for headings, rows in (
            (("Rule", "Was", "Now"), rules),
            (("Component", "Reprint", "Packs"), reprints),
        ):
            if rows:
                cells = [[plain(cell) for cell in row] for row in rows[:_MOST_ROWS]]
                blocks.append("\n".join(table([headings, *cells])))
            if rows[_MOST_ROWS:]:
                blocks.append(f"The pictures page lists {len(rows) - _MOST_ROWS} more.")
        if rules and not reprints and not game.notes:
            blocks.append("Nothing needs reprinting.")
    return "\n\n".join(blocks) + "\n"


def _values(change: RuleChange) -> list[str]:
    """Long texts are cut down to the place where they part."""
    texts = [change.old or "", change.new or ""]
    shared = len(list(takewhile(bool, map(str.__eq__, *texts))))
    start = max(shared - _LEAD_IN, 0) if max(map(len, texts)) > _LONGEST_VALUE else 0
    end = start + _LONGEST_VALUE
    return [
        "(not set)" if text is None else "…" * bool(start) + text[start:end] + "…" * bool(text[end:])
        for text in (change.old, change.new)
    ]


def _one_line(text: str) -> str:
    return "".join(character if character.isprintable() else "�" for character in " ".join(text.split()))


def _escaped(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", _one_line(text))


def _text_table(table: _Rows) -> Iterator[str]:
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    for row in table:
        yield "  " + "   ".join(map(str.ljust, row, widths)).rstrip()


def _markdown_table(table: _Rows) -> Iterator[str]:
    for row in (table[0], ["---"] * len(table[0]), *table[1:]):
        yield f"| {' | '.join(row)} |"
