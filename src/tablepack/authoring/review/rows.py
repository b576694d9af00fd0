"""The rows of a review: each thing that the game says, once, with all the places that say it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import product

from tablepack.authoring.review.plain.reading import Reading, reading_of, tidied
from tablepack.authoring.review.sightings import Sighting, sightings_of
from tablepack.authoring.review.texts import Texts, Words
from tablepack.cache.keys import sha256
from tablepack.locale.language import Language
from tablepack.render.markdown import Form
from tablepack.resolve.game import ResolvedGame

LONGEST_CELL = 32_000


@dataclass(frozen=True, eq=False)
class Source:
    """One source text, with every place where it is typed and where it prints."""

    words: Sequence[Words]
    sightings: Sequence[Sighting]
    open_words: Sequence[Words]
    """Players may see these before they play."""
    variants: Sequence[ResolvedGame]

    @property
    def text(self) -> str:
        return self.words[0].source

    @cached_property
    def leading(self) -> list[Sighting]:
        """A row tells nothing of a text's secret places if it has open ones, so it goes by those alone."""
        return [each for each in self.sightings if each.is_open] or list(self.sightings)

    @cached_property
    def reading(self) -> Reading:
        return self.read(self.text, max(each.form for each in self.leading))

    def read(self, text: str, form: Form) -> Reading:
        is_phrase = not any(each.passage.path for each in self.words)
        shown = None if is_phrase and "${" not in self.text else partial(self.shown, variants=self.variants)
        return reading_of(text, form, shown, is_phrase)

    def shown(self, reference: str, variants: Sequence[ResolvedGame], seen: Sighting | None = None) -> str:
        """Say how a reference reads where the text is first seen, or else at `seen`."""
        seen, form = seen or self.leading[0], min(max(each.form for each in self.leading), Form.LINE)
        return tidied(
            reading_of(variants[seen.variant].views[seen.audience].expand(reference, ()), form).text
        )

    def other_values(self) -> dict[str, list[str]]:
        """List how each value reads in other variants, if that differs."""
        others: dict[str, dict[str, None]] = {}
        places = {(each.variant, each.audience): each for each in self.leading}.values()
        for value, seen in product(self.reading.values.values(), places):
            if (
                value.source.startswith("${")
                and (shown := self.shown(value.source, self.variants, seen)) != value.shown
            ):
                others.setdefault(value.shown, {})[shown] = None
        return {shown: list(each) for shown, each in others.items()}


@dataclass(frozen=True, eq=False)
class Row:
    sources: Sequence[Source]
    """They all read alike. Those with open places come first."""

    @property
    def text(self) -> str:
        return self.sources[0].reading.text[:LONGEST_CELL]

    @property
    def language(self) -> Language:
        return self.sources[0].variants[0].game.language

    @cached_property
    def words(self) -> list[Words]:
        return [each for source in self.sources for each in source.words]

    @cached_property
    def leading_words(self) -> list[Words]:
        return [each for source in self.sources for each in source.open_words] or self.words

    @property
    def state(self) -> str:
        """This changes with any of its sources or values, but with nothing secret if it has open places."""
        return fingerprint(repr([self.text, *sorted(each.source for each in self.leading_words)]))

    @property
    def ref(self) -> str:
        """A row of the workbook is known by this, whatever is done to its other cells."""
        return ".".join([f"r{fingerprint(self.leading_words[0].place)}", self.state, fingerprint(self.text)])

    def sightings(self, has_secrets: bool) -> list[Sighting]:
        everywhere = (each for source in self.sources for each in source.sightings)
        return sorted((each for each in everywhere if has_secrets or each.is_open), key=lambda at: at.order)


def fingerprint(text: str) -> str:
    from openpyxl.utils.escape import unescape

    return sha256(unescape(tidied(text)).encode(errors="replace"))[:10]


def rows_of(texts: Texts, has_secrets: bool = True) -> list[Row]:
    """List the rows in reading order."""
    seen = sightings_of(texts)
    variants = [ResolvedGame(texts.game, each) for each in texts.game.variants()]
    equal: dict[str, list[Words]] = {}
    for each in texts.all:
        equal.setdefault(each.source, []).append(each)
    alike: dict[str, list[Source]] = {}
    for words in equal.values():
        if sightings := sorted(
            (at for each in words for at in seen.get(each.passage, ())), key=lambda at: at.order
        ):
            open_words = [each for each in words if any(at.is_open for at in seen.get(each.passage, ()))]
            source = Source(words, sightings, open_words, variants)
            alike.setdefault(tidied(source.reading.text), []).append(source)
    rows = [
        Row(sorted(each, key=lambda at: (not at.open_words, at.leading[0].order))) for each in alike.values()
    ]
    first = {row: places[0].order for row in rows if (places := row.sightings(has_secrets))}
    return sorted(first, key=first.__getitem__)
