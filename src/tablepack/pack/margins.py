"""The words that the margins of a game's sheets carry."""

from collections.abc import Sequence
from functools import partial

from tablepack.impose.print_job import PrintJob, arrange
from tablepack.impose.printing import Printing
from tablepack.resolve.game import ResolvedGame
from tablepack.typeset.pieces import Piece
from tablepack.wording import one_line


def labelled_job(title: str, resolved: ResolvedGame, printing: Printing, pieces: Sequence[Piece]) -> PrintJob:
    """Put pieces of one audience on paper, with the game's words in the margins."""
    warning = _warning_for(resolved, pieces[0].component.audience)
    label_for = partial(sheet_label, resolved)
    return arrange(title, resolved.game.language, printing, pieces, label_for, warning, marking_of(resolved))


def marking_of(resolved: ResolvedGame) -> str:
    """Everyone sees the marking, so it is in the table's view."""
    return one_line(resolved.public.text(resolved.game.config.marking))


def sheet_label(resolved: ResolvedGame, pieces: Sequence[Piece]) -> str:
    titles = " + ".join(piece.component.title_in(resolved.game.language) for piece in pieces)
    audience = resolved.audience_title(pieces[0].component.audience)
    parts = [resolved.title, *resolved.labels.values(), titles, audience]
    return " ".join(" · ".join(parts).split())


def _warning_for(resolved: ResolvedGame, audience: str) -> str:
    if audience == "table":
        return ""
    say = resolved.game.language.say
    keep = say("keep from the players") if audience == "facilitator" else say("keep from the other players")
    who = say("%(who)s only", who=resolved.audience_title(audience))
    return resolved.game.language.upper(f"{who} · {keep}")
