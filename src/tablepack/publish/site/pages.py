"""The site's pages, from the templates in templates/site/."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from markupsafe import escape

from tablepack.diagnostics import ContentError, Diagnostic, Position
from tablepack.publish.site.environment import OWN_COPY_HINT, render, site_environment
from tablepack.publish.site.facts import facts_of
from tablepack.publish.site.groups import MOST_PLAYERS, rooms_for
from tablepack.publish.site.listings import Listing
from tablepack.publish.site.offers import Offer
from tablepack.publish.site.previews import on_the_cover
from tablepack.publish.site.screen_files import by_deck, by_reader
from tablepack.publish.site.shelves import Shelf, missing_from
from tablepack.publish.site.store import Link, Store
from tablepack.render.fonts import fonts_for
from tablepack.workspace import Workspace

_FONTS = ("SourceSansPro-Regular.ttf", "SourceSansPro-Bold.ttf", "SourceSerifPro-Bold.ttf")


class _Page(NamedTuple):
    path: str
    template: str
    offers: Sequence[Offer]
    """The page tells of these, and so carries their markings."""
    variables: Mapping[str, object]


def write_pages(
    workspace: Workspace,
    shelf: Shelf,
    shelves: Sequence[Shelf],
    calibration: Mapping[str, Link],
    store: Store,
) -> None:
    """Add one language's pages to the store. Its home page comes last."""
    environment = site_environment(workspace, shelf.language)
    may_be_indexed = all(game.is_listed for each in shelves for game in each.games)
    _add_fonts(workspace, store)
    environment.globals.update(
        facts_of=facts_of,
        on_the_cover=on_the_cover,
        by_reader=by_reader,
        by_deck=by_deck,
        shelf=shelf,
        shelves=shelves,
        games=shelf.games,
        may_be_indexed=may_be_indexed,
        most_players=MOST_PLAYERS,
        calibration=calibration,
        stylesheet=store.share("assets", "style.css", render(environment, "style.css").encode()).path,
    )
    pages = [(each, _pages(each, shelves)) for each in shelves]
    for key, page in _pages(shelf, shelves).items():
        markings = list(dict.fromkeys(offer.marking for offer in page.offers if offer.marking))
        html = render(
            environment,
            page.template,
            # Relative addresses that name their file work from a folder, and from any path of a server.
            url=partial(_address, "../" * page.path.count("/")),
            alternatives=[(each, theirs[key].path if key in theirs else each.home) for each, theirs in pages],
            markings=markings,
            **page.variables,
        )
        _refuse_if_lacking(html, page, markings if may_be_indexed else [*markings, "noindex"])
        store.add(page.path, html.encode())


def _pages(shelf: Shelf, shelves: Sequence[Shelf]) -> dict[str, _Page]:
    """Each page's key is the same in every language."""
    pages = {
        page.path.removesuffix(".html").removesuffix(game.suffix): page
        for game in shelf.games
        for page in _pages_of(game)
    }
    offers = [offer for each in shelves for game in each.games for offer in game.offers]
    return pages | {"": _Page(shelf.home, "home.html", offers, {"elsewhere": missing_from(shelf, shelves)})}


def _pages_of(game: Listing) -> Iterator[_Page]:
    if len(game.offers) > 1:
        yield _Page(game.page, "game.html", game.offers, {"game": game})
    for story in game.stories:
        if rooms := rooms_for(story):
            variables = {"game": game, "story": story, "rooms": rooms}
            yield _Page(story.groups_page, "groups.html", [each.offer for each in story.choices], variables)
        for choice in story.choices:
            offer = choice.offer
            variables = {"game": game, "story": story, "choice": choice, "offer": offer}
            if offer.has_screen_page:
                yield _Page(offer.screen_page, "screen.html", [offer], variables)
            yield _Page(offer.page, "pack.html", [offer], variables)


def _address(root: str, path: str) -> str:
    return root + quote(path)


def _refuse_if_lacking(html: str, page: _Page, needed: Sequence[str]) -> None:
    """A workspace's own templates must not drop what keeps a client's site private."""
    for words in needed:
        if escape(words) not in html:
            message = f"the site's page {page.path} must say “{words}”, as the bundled layout.html makes it"
            position = Position("templates/site/layout.html")
            raise ContentError(Diagnostic("template", message, position, OWN_COPY_HINT))


def _add_fonts(workspace: Workspace, store: Store) -> None:
    """The fonts go whole and with their licence, which reserves their name for unchanged copies."""
    paths = [Path(file) for file in fonts_for(workspace).files]
    for name in _FONTS:
        path = next(path for path in paths if path.name == name)
        store.add(f"assets/{name}", path.read_bytes())
        store.add(f"assets/{name.partition('-')[0]}-OFL.txt", path.with_name("LICENSE.txt").read_bytes())
