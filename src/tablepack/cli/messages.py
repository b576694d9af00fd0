"""Diagnostics for people, for programs and for GitHub."""

import json
import os
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache, partial
from pathlib import Path

import click

from tablepack.diagnostics import ContentError, Diagnostic
from tablepack.locale.formatters import plural
from tablepack.sources.text import read_text
from tablepack.workspace import Workspace

FORMATS = ("text", "json", "github")
_EXCERPT = 100
_ANNOTATIONS_SHOWN = 10
"""How many errors, and how many warnings, GitHub marks for one step."""


def report(diagnostics: Sequence[Diagnostic], root: Path, style: str = "text") -> None:
    if style == "json":
        click.echo(json.dumps({"diagnostics": [_as_json(each) for each in diagnostics]}, indent=1))
        return
    texts = (text + "\n" for text in as_texts(diagnostics, root))
    for text in _annotations(diagnostics, root) if style == "github" else texts:
        encoding = sys.stdout.encoding or "utf-8"
        click.echo(text.encode(encoding, "replace").decode(encoding))


def as_texts(diagnostics: Sequence[Diagnostic], root: Path) -> Iterator[str]:
    """In colour, quoting the files as they are now."""
    lines_of = cache(partial(_lines_of, root))
    return (_as_text(each, lines_of(each.position.file)) for each in diagnostics)


def _as_text(diagnostic: Diagnostic, file_lines: Sequence[str]) -> str:
    at = diagnostic.position
    colour = "red" if diagnostic.severity == "error" else "yellow"
    heading = click.style(f"{diagnostic.severity}[{diagnostic.code}]", fg=colour, bold=True)
    lines = [f"{heading}: {diagnostic.message}", f"  {at}"]
    for source in file_lines[at.line - 1 : at.line] if at.sheet is None else ():
        start = max(0, at.column - _EXCERPT + 20) if len(source) > _EXCERPT else 0
        excerpt = source[start : start + _EXCERPT].replace("\t", "→")
        lines.append(f"  {at.line} | {excerpt}{'…' if source[start + _EXCERPT :] else ''}")
        lines.append(f"  {' ' * len(str(at.line))} | {' ' * (at.column - 1 - start)}^")
    return "\n".join([*lines, f"  help: {diagnostic.hint}"])


def _lines_of(root: Path, file: str) -> list[str]:
    path = Workspace(root).path_of(file)
    if path is None or path.is_symlink():
        return []
    try:
        return read_text(path, file).split("\n")
    except ContentError:
        text = path.read_bytes()[:1_000_000].decode("utf-8-sig", "replace")
        if "\0" in text:  # such as a workbook, which has no lines to quote
            return []
        return ["".join(c if c.isprintable() else "�" for c in line) for line in text.splitlines()]


def _as_json(diagnostic: Diagnostic) -> dict[str, object]:
    at = diagnostic.position
    return {
        "code": diagnostic.code,
        "severity": diagnostic.severity,
        "file": at.file,
        "line": at.line,
        "column": at.column,
        "message": diagnostic.message,
        "hint": diagnostic.hint,
    } | ({"sheet": at.sheet} if at.sheet else {})


def _annotations(diagnostics: Sequence[Diagnostic], root: Path) -> Iterator[str]:
    """Past GitHub's limit, only the message is shown, and only in the log. So it must give its own place."""
    counts: Counter[str] = Counter()
    for diagnostic in diagnostics:
        counts[diagnostic.severity] += 1
        at = diagnostic.position
        is_marked = counts[diagnostic.severity] <= _ANNOTATIONS_SHOWN and not at.sheet
        yield _as_annotation(diagnostic, root, "" if is_marked else f"\nat {at}")
    if any(count > _ANNOTATIONS_SHOWN for count in counts.values()):
        yield (
            f"::notice title=More in the log::{tally(diagnostics)} "
            f"GitHub marks only {_ANNOTATIONS_SHOWN} of each kind; this step's log has them all."
        )


def _as_annotation(diagnostic: Diagnostic, root: Path, ending: str) -> str:
    """GitHub wants paths from the top of the repository, which may be above the workspace."""
    at = diagnostic.position
    path, top = root.resolve() / at.file, Path(os.environ.get("GITHUB_WORKSPACE", root)).resolve()
    file = path.relative_to(top).as_posix() if path.is_relative_to(top) else at.file
    file = _escaped(file).replace(":", "%3A").replace(",", "%2C")
    message = _escaped(f"{diagnostic.message}\nhelp: {diagnostic.hint}{ending}")
    line, column = at.in_editor
    place = f"file={file},line={line},col={column}"
    return f"::{diagnostic.severity} {place},title={diagnostic.code}::{message}"


def _escaped(text: str) -> str:
    return text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A")


def tally(diagnostics: Sequence[Diagnostic]) -> str:
    errors = sum(diagnostic.severity == "error" for diagnostic in diagnostics)
    return f"Found {plural(errors, 'error')} and {plural(len(diagnostics) - errors, 'warning')}."
