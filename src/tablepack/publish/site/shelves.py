"""The site's games by language. Each language has a home page, and its links lead to its own games."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from tablepack.locale.language import ENGLISH, Language
from tablepack.locale.tags import locale_for
from tablepack.publish.site.listings import Listing
from tablepack.wording import slug


@dataclass(frozen=True)
class Shelf:
    name: str
    """This is the language's own name for itself."""
    suffix: str
    """This ends the names of the home page and the calibration sheets. The main language has none."""
    language: Language
    games: Sequence[Listing]

    @property
    def home(self) -> str:
        return f"index{self.suffix}.html"

    @property
    def category(self) -> str:
        """This is empty unless every game gives the same one."""
        categories = {game.category for game in self.games}
        return categories.pop() if len(categories) == 1 else ""

    @property
    def first_game(self) -> Listing | None:
        """Advise the game that is quickest to prepare and play, if several say how long they take."""
        timed = [game for game in self.games if all(offer.minutes for offer in game.offers)]
        return min(timed, key=_least_minutes) if len(timed) > 1 else None


def _least_minutes(game: Listing) -> int:
    return min(offer.first_preparation + offer.minutes for offer in game.offers)


def shelve(games: Sequence[Listing]) -> list[Shelf]:
    """The main language, which most of the games were written in, comes first. An empty site is English."""
    # en-GB and en-US are one language to a visitor, unless some game comes in both.
    dialects = Counter((game.id, game.words.base) for game in games)
    split = {base for (_, base), count in dialects.items() if count > 1}
    by_code: dict[str, list[Listing]] = {}
    for game in games:
        by_code.setdefault(game.words.code if game.words.base in split else game.words.base, []).append(game)
    codes = sorted(by_code, key=lambda code: (-sum(not game.suffix for game in by_code[code]), code))
    return [
        Shelf(_name(code), f"-{slug(code)}" * (code != codes[0]), by_code[code][0].words, by_code[code])
        for code in codes
    ] or [Shelf(_name(ENGLISH.base), "", ENGLISH, [])]


def missing_from(shelf: Shelf, shelves: Sequence[Shelf]) -> list[tuple[Shelf, list[Listing]]]:
    """List the games that one language lacks, each under the first language that has it."""
    seen, found = {game.id for game in shelf.games}, []
    for other in shelves:
        if games := [game for game in other.games if game.id not in seen]:
            found.append((other, games))
            seen.update(game.id for game in games)
    return found


def _name(code: str) -> str:
    name = (locale := locale_for(code)) and locale.display_name
    return Language(code).capital(name) if name else code
