"""One game as the site lists it. Every word comes from the table's view, so none is a secret."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from tablepack.locale.language import Language
from tablepack.model.game import Game
from tablepack.model.variants import admits
from tablepack.prose.catalogues import files_for
from tablepack.publish.site.colours import screen_colours
from tablepack.publish.site.offers import Offer
from tablepack.publish.site.previews import Thumbnail
from tablepack.render.colours import colours_for
from tablepack.resolve.game import ResolvedGame
from tablepack.sources.catalogue import read_catalogue
from tablepack.wording import slug


@dataclass(frozen=True)
class Choice:
    """A choice is a way to play a story, such as a mode or a table size."""

    label: str
    summary: str
    offer: Offer
    suits_first_game: bool = False


@dataclass(frozen=True)
class Story:
    """A story is a file that an axis picks, such as a case. A game with no such axis has one, untitled."""

    title: str
    summary: str
    choices: list[Choice]
    groups_page: str
    cover: Thumbnail | None

    @property
    def says_players(self) -> bool:
        return any(choice.offer.players for choice in self.choices)


@dataclass(frozen=True)
class Translator:
    name: str

    @property
    def is_model(self) -> bool:
        return self.name.lower().startswith("model-translated")


@dataclass(frozen=True)
class Listing:
    """A listing is a game in one language."""

    id: str
    is_listed: bool
    suffix: str
    """This ends the name of each of a translation's pages."""
    page: str
    title: str
    summary: str
    category: str
    is_untested: bool
    """The game says that it has not been playtested."""
    language: str
    words: Language
    translators: Sequence[Translator]
    colours: Mapping[str, str]
    story_heading: str
    choice_heading: str
    """Each heading joins the titles that the game gives its axes of that kind, if it gives any."""
    stories: Sequence[Story]
    offers: Sequence[Offer]


def make_listing(
    offered: Sequence[tuple[ResolvedGame, Offer]], covers: Mapping[ResolvedGame, Thumbnail]
) -> Listing:
    first, only_offer = offered[0]
    axes = first.game.config.axes
    story_axes = [name for name in axes if axes[name].folder]
    choice_axes = [name for name in axes if name not in story_axes]
    advised = {name: axis.first_game for name, axis in axes.items() if axis.first_game is not None}
    stories: dict[tuple[object, ...], Story] = {}
    for resolved, offer in offered:
        title = " · ".join(offer.labels[name] for name in story_axes)
        story = Story(
            title,
            _summary(resolved, story_axes),
            [],
            f"{first.game.id}/groups/{resolved.name}.html",
            covers.get(resolved),
        )
        story = stories.setdefault(tuple(resolved.variant[name] for name in story_axes), story)
        label = " · ".join(_short_label(resolved, name) for name in choice_axes)
        story.choices.append(
            Choice(
                label,
                _summary(resolved, choice_axes),
                offer,
                bool(advised) and admits(advised, resolved.variant),
            )
        )
    language = first.game.language
    suffix = f"-{slug(language.code)}" if first.game.original else ""
    return Listing(
        id=first.game.id,
        is_listed=first.game.config.listed,
        suffix=suffix,
        page=f"{first.game.id}/index{suffix}.html" if len(offered) > 1 else only_offer.page,
        title=first.title,
        summary=first.public.text(first.game.config.summary),
        category=first.public.text(first.game.config.category),
        is_untested=first.game.config.playtested is False,
        language=language.code,
        words=language,
        translators=_translators(first.game) if first.game.original else [],
        colours=screen_colours(colours_for(first.game.config.palette, "colour")),
        story_heading=_heading(first, story_axes),
        choice_heading=_heading(first, choice_axes),
        stories=list(stories.values()),
        offers=[offer for _, offer in offered],
    )


def _heading(resolved: ResolvedGame, axes: Sequence[str]) -> str:
    titles = (resolved.public.text(resolved.game.config.axes[name].title) for name in axes)
    return " · ".join(filter(None, titles))


def _short_label(resolved: ResolvedGame, axis: str) -> str:
    """A row of numbers is quicker to scan without the wording that each has on paper."""
    value = resolved.variant[axis]
    if (
        resolved.game.config.axes[axis].range
        and isinstance(value, int)
        and resolved.players == range(value, value + 1)
    ):
        return resolved.game.language.ngettext("%(num)s player", "%(num)s players", value) % {"num": value}
    return resolved.labels[axis]


def _translators(game: Game) -> list[Translator]:
    """Name them as the game's PO files do, but without the address that a PO editor adds."""
    paths = reversed(files_for(game.folders, game.language.code))
    given = (read_catalogue(path, path.name).translator for path in paths)
    names = (re.sub(r"<[^>]*>|\S+@\S+", "", each).strip() for each in given)
    return [Translator(name) for name in dict.fromkeys(names) if name]


def _summary(resolved: ResolvedGame, axes: Sequence[str]) -> str:
    return " ".join(filter(None, map(resolved.summary_of, axes)))
