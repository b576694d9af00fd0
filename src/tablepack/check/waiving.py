"""Dropping the warnings that a designer has waived, and reporting waivers that do nothing."""

from collections.abc import Sequence

from tablepack.diagnostics import Diagnostic, has_errors
from tablepack.model.game import Game
from tablepack.sources.waivers import waivers_in

PAGE_WARNINGS = ("contrast", "missing-style")
"""Found only when pages are laid out."""


def waived(
    game: Game, diagnostics: Sequence[Diagnostic], on_pages: bool, is_complete: bool
) -> list[Diagnostic]:
    """`diagnostics` come from the checks or from the pages. Only a complete run shows a waiver to be idle."""
    files = {file: text for document in game.documents.values() for file, text in document.texts.items()}
    waivers = [waiver for file, text in files.items() for waiver in waivers_in(text, file)]
    kept = [each for each in diagnostics if not any(w.reason and w.covers(each) for w in waivers)]
    for waiver in (each for each in waivers if (each.code in PAGE_WARNINGS) == on_pages):
        if not waiver.position.file.startswith(f"content/{game.id}/"):
            continue  # an edition may have replaced what its parent waives
        if not waiver.reason:
            message, hint = "this waiver gives no reason", f"write `waive {waiver.code}:`, then say why"
        elif is_complete and not has_errors(diagnostics) and not any(map(waiver.covers, diagnostics)):
            message, hint = f"there is no `{waiver.code}` warning here to waive", "delete this waiver"
        else:
            continue
        kept.append(Diagnostic("idle-waiver", message, waiver.position, hint, "warning"))
    return kept
