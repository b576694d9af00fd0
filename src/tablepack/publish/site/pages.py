"""The site's pages, from the templates in templates/site/."""

import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any
from urllib.parse import quote

from jinja2 import StrictUndefined
from jinja2.sandbox import SandboxedEnvironment
from markupsafe import Markup

from tablepack.diagnostics import ContentError, Diagnostic
from tablepack.jobs.cache import digest
from tablepack.locale.formatters import plural
from tablepack.publish.site.groups import rooms_for
from tablepack.publish.site.listings import Listing
from tablepack.publish.site.store import Link, Store
from tablepack.render.fonts import fonts_for
from tablepack.render.loader import Loader
from tablepack.render.markdown import inline_html
from tablepack.render.sandbox import template_position
from tablepack.workspace import Workspace

_FONTS = ("SourceSansPro-Regular.ttf", "SourceSansPro-Bold.ttf", "SourceSerifPro-Bold.ttf")


def write_pages(
    workspace: Workspace, games: Sequence[Listing], calibration: Mapping[str, Link], store: Store
) -> None:
    environment = SandboxedEnvironment(
        loader=Loader(workspace),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters.update(inline=_inline, plural=plural, span=_span)
    _add_fonts(workspace, store)
    environment.globals.update(
        games=games,
        calibration=calibration,
        stylesheet=store.share("assets", "style.css", _render(environment, "style.css")).path,
        edition=digest([offer.edition for game in games for offer in game.offers])[:7],
    )

    def write(path: str, template: str, **variables: Any) -> None:
        # Relative addresses that name their file work from disk and from any sub-path.
        root = "../" * path.count("/")
        store.add(path, _render(environment, template, url=lambda to: root + quote(to), **variables))

    for game in games:
        if len(game.offers) > 1:
            write(game.page, "game.html", game=game)
        for story in game.stories:
            if rooms := rooms_for(story):
                write(story.groups_page, "groups.html", game=game, story=story, rooms=rooms)
            for choice in story.choices:
                if choice.offer.tagged or choice.offer.singles or choice.offer.screen:
                    write(choice.offer.screen_page, "screen.html", game=game, story=story, choice=choice)
                write(choice.offer.page, "pack.html", game=game, story=story, choice=choice)
    write("index.html", "home.html")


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


def _inline(text: str) -> Markup:
    """Markdown, less the links and images that only make sense inside a pack."""
    return Markup(re.sub(r"</?a\b[^>]*>|<img [^>]*>", "", inline_html(text, lambda _: "")))


def _span(numbers: Iterable[int], noun: str) -> str:
    low, high = min(numbers := list(numbers)), max(numbers)
    return plural(low, noun) if low == high else f"{low} to {plural(high, noun)}"
