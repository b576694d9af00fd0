"""The printed words that are not in a game's data: its templates' own, and those made from names."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from pathlib import PurePosixPath

from tablepack.diagnostics import Position
from tablepack.layouts import start_here
from tablepack.layouts.registry import LAYOUTS
from tablepack.locale.own_words import own_phrases
from tablepack.model.config import GAME_FILE
from tablepack.model.game import Game
from tablepack.prose.passage import Passage
from tablepack.resolve.game import implied_label
from tablepack.sources.text import read_text
from tablepack.wording import titled
from tablepack.workspace import BUNDLED

_OUR_FOLDERS = ("kit/", "shared/")


def implied_phrases(game: Game) -> Iterator[Passage]:
    """Yield the titles and labels that stand in where game.yaml gives none."""
    typed = game.documents[GAME_FILE].keys
    for entry in game.config.components:
        if entry.title is None or (entry.title.path[1:] not in typed and entry.title not in own_phrases()):
            yield Passage(str(entry.title or titled(entry.id)), game.position(entry.path))
    for name, axis in game.config.axes.items():
        if axis.title is None:
            yield Passage(titled(name), game.position(axis.path))
        for value in game.axes[name]:
            if not (axis.label or str(value) in axis.labels or _has_title(game, axis.folder, value)):
                yield Passage(implied_label(name, value), game.position(axis.path))


def template_phrases(game: Game) -> Iterator[Passage]:
    """Yield what is marked in the components' templates and in those that they use, but for our own."""
    workspace = game.workspace
    names = [str(each.template or LAYOUTS[each.layout].template) for each in game.config.components]
    names = [*dict.fromkeys(names), start_here.TEMPLATE]
    for name in names:  # the list grows as it is read
        path, is_ours = workspace.find("templates", name), name.startswith(_OUR_FOLDERS)
        if path and not (is_ours and path.is_relative_to(BUNDLED / "templates")):
            file = workspace.label(path)
            phrases, used = marked_in(read_text(path, file))
            for each in phrases:
                if not (is_ours and each.text in own_phrases()):
                    yield replace(each, position=replace(each.position, file=file))
            if None in used:  # a name that is worked out could be any in its folder
                folder = PurePosixPath(name).parts[0]
                used = [
                    *used,
                    *(each for each in workspace.names("templates", ".html") if each.startswith(folder)),
                ]
            names += dict.fromkeys(each for each in used if each and each not in names)


@lru_cache(maxsize=256)  # an edition has its parent's templates
def marked_in(template: str) -> tuple[list[Passage], list[str | None]]:
    """List a template's `_()`, `ngettext()`, `pgettext()` and `trans`, and the templates that it names."""
    from jinja2 import Environment, TemplateSyntaxError, meta
    from jinja2.ext import extract_from_ast

    try:
        tree = Environment(extensions=["jinja2.ext.i18n"]).parse(template)
    except TemplateSyntaxError:  # a build says where
        return [], []
    phrases = []
    for line, function, given in extract_from_ast(tree):
        texts = list(given) if isinstance(given, tuple) else [given]
        context = texts.pop(0) if "pgettext" in function and texts else None
        if texts and texts[0]:
            plural = texts[1] if function.startswith("n") and texts[1:] else ""
            phrases.append(Passage(texts[0], Position("", line), plural=plural or "", context=context))
    return phrases, list(meta.find_referenced_templates(tree))


def _has_title(game: Game, folder: str | None, stem: str | int) -> bool:
    """Say whether the file that an axis picks has a title that the table may see."""
    if folder is None:
        return False
    document = game.documents[folder]
    is_public = all(shape.visible_to("table") for shape in document.shape.along((str(stem), "title")))
    return is_public and isinstance(document.data[stem], dict) and "title" in document.data[stem]
