"""The site's pages, from the templates in templates/site/."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import quote

from babel import Locale
from babel.numbers import format_decimal
from jinja2 import StrictUndefined
from jinja2.sandbox import SandboxedEnvironment
from markupsafe import Markup, escape

from tablepack.cache.keys import digest
from tablepack.diagnostics import ContentError, Diagnostic
from tablepack.locale.formatters import plural
from tablepack.locale.language import Language
from tablepack.publish.site.groups import MOST_PLAYERS, rooms_for
from tablepack.publish.site.listings import Listing
from tablepack.publish.site.shelves import Shelf, locale_of
from tablepack.publish.site.store import Link, Store
from tablepack.render.fonts import fonts_for
from tablepack.render.loader import Loader
from tablepack.render.markdown import inline_html
from tablepack.render.sandbox import template_position
from tablepack.workspace import Workspace

_FONTS = ("SourceSansPro-Regular.ttf", "SourceSansPro-Bold.ttf", "SourceSerifPro-Bold.ttf")


def write_pages(
    workspace: Workspace,
    shelf: Shelf,
    shelves: Sequence[Shelf],
    calibration: Mapping[str, Link],
    store: Store,
) -> None:
    """Those of one language. Its home page comes last."""
    environment, games = _environment(workspace, shelf.language), shelf.games
    _add_fonts(workspace, store)
    environment.globals.update(
        shelf=shelf,
        shelves=shelves,
        games=games,
        may_be_indexed=all(game.is_listed for each in shelves for game in each.games),
        most_players=MOST_PLAYERS,
        calibration=calibration,
        stylesheet=store.share("assets", "style.css", _render(environment, "style.css")).path,
        edition=digest([offer.edition for game in games for offer in game.offers])[:7],
    )
    paths = [(each, {key: page.path for key, page in _pages(each).items()}) for each in shelves]
    for key, (path, template, variables) in _pages(shelf).items():
        # Relative addresses that name their file work from disk and from any sub-path.
        url = partial(_address, "../" * path.count("/"))
        alternatives = [(each, theirs.get(key, each.home)) for each, theirs in paths]
        store.add(path, _render(environment, template, url=url, alternatives=alternatives, **variables))


class _Page(NamedTuple):
    path: str
    template: str
    variables: Mapping[str, object]


def _pages(shelf: Shelf) -> dict[str, _Page]:
    """By a name that the page has in every language."""
    pages = {
        page.path.removesuffix(".html").removesuffix(game.suffix): page
        for game in shelf.games
        for page in _pages_of(game)
    }
    return pages | {"": _Page(shelf.home, "home.html", {})}


def _pages_of(game: Listing) -> Iterator[_Page]:
    if len(game.offers) > 1:
        yield _Page(game.page, "game.html", {"game": game})
    for story in game.stories:
        if rooms := rooms_for(story):
            yield _Page(story.groups_page, "groups.html", {"game": game, "story": story, "rooms": rooms})
        for choice in story.choices:
            offer, variables = choice.offer, {"game": game, "story": story, "choice": choice}
            if offer.tagged or offer.singles or offer.screen:
                yield _Page(offer.screen_page, "screen.html", variables)
            yield _Page(offer.page, "pack.html", variables)


def _environment(workspace: Workspace, language: Language) -> SandboxedEnvironment:
    environment = SandboxedEnvironment(
        loader=Loader(workspace),
        extensions=["jinja2.ext.i18n"],
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    # Escaped here, since Jinja trusts a translation as it does the template.
    environment.install_gettext_callables(  # type: ignore[attr-defined]
        lambda text: escape(language.gettext(text)),
        lambda one, many, count: escape(language.ngettext(one, many, count)),
        newstyle=True,
    )
    locale = locale_of(language.code) or locale_of(language.base) or Locale("en")
    environment.globals["direction"] = locale.text_direction
    environment.filters.update(
        inline=partial(_inline, language=language),
        decimal=partial(format_decimal, locale=locale),
        plural=plural,
        span=_span,
    )
    return environment


def _address(root: str, path: str) -> str:
    return root + quote(path)


def _render(environment: SandboxedEnvironment, name: str, **variables: Any) -> bytes:
    """A workspace may have its own templates, so a template's failure is the designer's to mend."""
    try:
        return environment.get_template(f"site/{name}").render(variables).encode() + b"\n"
    except Exception as error:
        if isinstance(error, ContentError) or (position := template_position(error)) is None:
            raise
        message = f"the site cannot be laid out: {error}"
        hint = "mend the template, or delete it to use the bundled one"
        raise ContentError(Diagnostic("template", message, position, hint)) from None


def _add_fonts(workspace: Workspace, store: Store) -> None:
    """Whole and with their licence, which reserves their name for unchanged copies."""
    paths = [Path(file) for file in fonts_for(workspace).files]
    for name in _FONTS:
        path = next(path for path in paths if path.name == name)
        store.add(f"assets/{name}", path.read_bytes())
        store.add(f"assets/{name.partition('-')[0]}-OFL.txt", path.with_name("LICENSE.txt").read_bytes())


def _inline(text: str, language: Language) -> Markup:
    """Markdown, less the links and images that only make sense inside a pack."""
    return Markup(re.sub(r"</?a\b[^>]*>|<img [^>]*>", "", inline_html(text, lambda _: "", language)))


def _span(numbers: Iterable[int], noun: str) -> str:
    """In English. A workspace's own templates may use it, and `plural`."""
    low, high = min(numbers := list(numbers)), max(numbers)
    return plural(low, noun) if low == high else f"{low} to {plural(high, noun)}"
