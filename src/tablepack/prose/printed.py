"""Which of some texts a game prints, where no schema says."""

from collections.abc import Sequence
from dataclasses import replace

from tablepack.locale.language import Language
from tablepack.model.game import Game
from tablepack.prose.marked import MARK, meaning, pages, with_marks
from tablepack.prose.passage import EVERYONE, Passage


def printed(game: Game, texts: Sequence[Passage]) -> tuple[set[Passage], list[Passage]]:
    """Give those of the texts that some variant prints, and the phrases that are made for its pages."""
    language = Language(game.language.code, rewordings=game.language.rewordings)
    marked, marks = with_marks(game, {each: each.text for each in texts}, language)
    readers: dict[int, set[str]] = {}
    try:
        for page in pages(marked):
            for mark in MARK.finditer(page.html):
                readers.setdefault(meaning(mark)[0], set()).add(page.audience)
        seen = {each for each in texts if marks.numbers.get(each) in readers}
    except Exception:
        # The game has a fault, which a build will report, or its extension trips over a mark.
        # Either way, any of the texts might print.
        seen = set(texts)
    phrases = [
        replace(each, readers=EVERYONE if "table" in who else frozenset(who - {"facilitator"}))
        for each, number in marks.numbers.items()
        if not each.path and (who := readers.get(number))
    ]
    return seen, phrases
