"""The words that a game's own templates mark for translation."""

from collections.abc import Iterator
from functools import lru_cache
from pathlib import PurePosixPath

from tablepack.diagnostics import Position
from tablepack.model.game import Game
from tablepack.sources.text import read_text
from tablepack.workspace import Workspace


def phrases_of(workspace: Workspace, game: Game) -> Iterator[tuple[Position, str, str]]:
    """Each with any plural. Those of the kit are tablepack's own."""
    named = {PurePosixPath(each.template).parts[0] for each in game.config.components if each.template}
    for name in workspace.names("templates", ".html"):
        is_its_own = PurePosixPath(name).parts[0] in named - {"kit", "shared"}
        if is_its_own and (path := workspace.find("templates", name)):
            file = workspace.label(path)
            for line, one, many in template_phrases(read_text(path, file)):
                yield Position(file, line), one, many


@lru_cache(maxsize=256)  # an edition has its parent's templates
def template_phrases(text: str) -> list[tuple[int, str, str]]:
    """The line, the text and any plural of each `_()`, `ngettext()` and `trans` in a template."""
    from jinja2 import Environment, TemplateSyntaxError
    from jinja2.ext import extract_from_ast

    try:
        calls = extract_from_ast(Environment(extensions=["jinja2.ext.i18n"]).parse(text))
    except TemplateSyntaxError:  # a build says where
        return []
    found = [
        (line, [*filter(None, given if isinstance(given, tuple) else [given])]) for line, _, given in calls
    ]
    return [(line, texts[0], "".join(texts[1:2])) for line, texts in found if texts]
