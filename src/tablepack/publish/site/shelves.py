"""The site's games by language. Each language has a home page, and its links lead to its own games."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from babel import Locale, UnknownLocaleError

from tablepack.locale.language import ENGLISH, Language
from tablepack.publish.site.listings import Listing
from tablepack.wording import slug


@dataclass(frozen=True)
class Shelf:
    name: str
    """The language's own name for itself."""
    suffix: str
    """Ends the names of its home page and calibration sheets. The main language has none."""
    language: Language
    games: Sequence[Listing]

    @property
    def home(self) -> str:
        return f"index{self.suffix}.html"


def shelve(games: Sequence[Listing]) -> list[Shelf]:
    """The main language, which most of the games were written in, comes first. An empty site is English."""
    # en-GB and en-US are one language to a visitor, unless some game comes in both.
    versions = Counter((game.id, game.words.base) for game in games)
    split = {base for (_, base), count in versions.items() if count > 1}
    by_code: dict[str, list[Listing]] = {}
    for game in games:
        by_code.setdefault(game.words.code if game.words.base in split else game.words.base, []).append(game)
    codes = sorted(by_code, key=lambda code: (-sum(not game.suffix for game in by_code[code]), code))
    return [
        Shelf(_name(code), f"-{slug(code)}" * (code != codes[0]), by_code[code][0].words, by_code[code])
        for code in codes
    ] or [Shelf(_name(ENGLISH.base), "", ENGLISH, [])]


def locale_of(code: str) -> Locale | None:
    try:
        return Locale.parse(code, sep="-")
    except (UnknownLocaleError, ValueError):
        return None


def _name(code: str) -> str:
    name = (locale := locale_of(code)) and locale.display_name
    return name[0].upper() + name[1:] if name else code
