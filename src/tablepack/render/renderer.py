"""Components through their templates."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from jinja2 import Template, TemplateError

from tablepack import limits
from tablepack.diagnostics import ContentError, Diagnostic, Faults
from tablepack.layouts.briefs import brief_for
from tablepack.layouts.for_templates import ForTemplates
from tablepack.layouts.layout import Brief, Layout
from tablepack.layouts.registry import LAYOUTS
from tablepack.locale.language import Language
from tablepack.model.component import Component
from tablepack.model.document import Origin
from tablepack.model.game import Game
from tablepack.render.assets import Assets
from tablepack.render.colours import colours_for
from tablepack.render.fits import fits_for
from tablepack.render.fonts import Fonts, fonts_for
from tablepack.render.pictures import BadAsset
from tablepack.render.rendered import Card, Fragment, Rendered
from tablepack.render.sandbox import Sandbox, template_position
from tablepack.render.steps import TooManySteps
from tablepack.render.styles import Styles
from tablepack.resolve.game import ResolvedGame
from tablepack.resolve.view import Spoiler, path_of
from tablepack.workspace import Workspace

_BASE_STYLESHEET = "shared/base.css"


@dataclass(frozen=True)
class Look:
    """What all the pages of a game, or of a document that stands alone, have in common."""

    origin: Origin
    language: Language
    palette: Mapping[str, str]
    stylesheet: str | None
    asset_folders: Sequence[Path] = ()
    workspace: Workspace | None = None
    """A game says where its own templates are found."""
    logo: str | None = None
    icons: bool = True

    @classmethod
    def of(cls, game: Game) -> "Look":
        config = game.config
        return cls(
            game,
            game.language,
            config.palette,
            config.stylesheet,
            [folder / "assets" for folder in game.folders],
            game.workspace,
            config.logo,
            config.icons,
        )


class Renderer:
    sandbox_class = Sandbox

    def __init__(self, workspace: Workspace, look: Look, ink: str = "colour") -> None:
        workspace = look.workspace or workspace
        self.workspace, self.look, self.ink = workspace, look, ink
        self.colours = colours_for(look.palette, ink)
        folders = [*look.asset_folders, *workspace.search_path("templates")]
        self.assets = Assets(folders, lambda: self.fonts, look.logo)
        self._sandbox = self.sandbox_class(workspace, look.origin, self.assets, look.language, look.icons)
        self._styles = Styles(workspace, self.colours, self.assets)
        self._stylesheet = cache(lambda name: tuple(self._styles.load(name)))

    @cached_property
    def fonts(self) -> Fonts:
        return fonts_for(self.workspace)

    def compile_early(self, template: str) -> None:
        with suppress(TemplateError, ContentError):  # rendering it reports any fault
            self._sandbox.get_template(template)

    def prose(self, text: object, is_block: bool = False) -> str:
        """Give a designer's Markdown as HTML, as a template's `markdown` and `inline` filters do."""
        return str(self._sandbox.markdown(text, shift=2) if is_block else self._sandbox.inline(text))

    def component(
        self,
        resolved: ResolvedGame,
        component: Component,
        layout: Layout | None = None,
        faults: Sequence[Diagnostic] = (),
    ) -> Rendered:
        """A component's own template comes before its layout's, and its game's names before the layout's."""
        layout = layout or LAYOUTS.get(component.layout, Layout(""))
        brief = brief_for(resolved, component, faults)
        with self._explaining(component):
            own = resolved.names_for(component)
            cards = list(resolved.cards(component)) if component.is_deck else []
            if layout.order:
                places = {id(item): place for place, item in enumerate(layout.order(brief))}
                cards.sort(key=lambda card: places[id(card[0])])
            typed = {"tablepack": ForTemplates(brief)} | ({"page": layout.page(brief)} if layout.page else {})
        if not component.template:
            return self.render(component, resolved.title, layout, own | typed, brief, cards)
        # A layout's `face` is made only for the layout's own template, as another may print other records.
        # Slides still shrink, since their `page` only proposes a size of type.
        least = layout.least_points if component.is_slides else None
        layout = replace(layout, template=component.template, stylesheet=None, face=None, least_points=least)
        return self.render(component, resolved.title, layout, typed | own, brief, cards)

    def render(
        self,
        component: Component,
        title: str,
        layout: Layout,
        names: Mapping[str, Any],
        brief: Brief | None = None,
        cards: Sequence[tuple[Any, int]] = (),
    ) -> Rendered:
        """`title` is that of the whole, such as the game's."""
        names = {**names, "colours": self.colours, "ink": self.ink}

        def names_for(item: Any) -> Mapping[str, Any]:
            face = {"face": layout.face(brief, brief.fields(item))} if layout.face and brief else {}
            return {**names, "card": item, **face}

        with self._explaining(component):
            template, fits = (
                self._sandbox.get_template(layout.template),
                fits_for(component, layout, self.look.language),
            )
            sheets = filter(None, [_BASE_STYLESHEET, layout.stylesheet, self.look.stylesheet])
            stylesheets = tuple(sheet for name in sheets for sheet in self._stylesheet(name))
            rendered = Rendered(component, title, layout, stylesheets, fits)
            if component.is_deck:
                rendered = replace(rendered, cards=self._cards(component, template, names_for, cards))
            else:
                html, words, parts = self._sandbox.sheet(template, names)
                rendered = replace(
                    rendered, body=Fragment(html, f"`{component.id}`", component.path, words), parts=parts
                )
        if any("var(--" in fragment.html for fragment in rendered.fragments):
            return replace(rendered, stylesheets=(self._styles.palette(), *rendered.stylesheets))
        return rendered

    @contextmanager
    def _explaining(self, component: Component) -> Iterator[None]:
        """Turn a template's failure into a diagnostic. A failure in Python code stays a bug."""
        try:
            yield
        except Exception as error:
            name, line = f"`{component.id}`", template_position(error)
            position = line or self.look.origin.position(component.path)
            if isinstance(error, Spoiler):
                is_ours = line is None or not component.template
                declared_at = self.look.origin.position((*component.path, "audience"))
                raise ContentError(error.reached_by(name, declared_at if is_ours else position)) from None
            if isinstance(error, TooManySteps):
                message = f"{name} goes past the limit of {limits.TEMPLATE_STEPS:,} loop turns and calls"
                hint = "look for loops inside loops, or a macro that calls itself"
                raise ContentError(Diagnostic("limit", message, position, hint)) from None
            if isinstance(error, ContentError) or line is None:
                raise
            if isinstance(error, BadAsset):
                raise ContentError(Diagnostic("bad-asset", str(error), line, error.hint)) from None
            hint = "docs/templates.md lists what a template can use; test an optional field with `is defined`"
            raise ContentError(
                Diagnostic("template", f"{name} cannot be laid out: {error}", line, hint)
            ) from None

    def _cards(
        self,
        deck: Component,
        template: Template,
        names_for: Callable[[Any], Mapping[str, Any]],
        items: Sequence[tuple[Any, int]],
    ) -> list[Card]:
        cards: list[Card] = []
        faults, position = Faults(), self.look.origin.position
        for number, (item, copies) in enumerate(items, 1):
            known_as = f"“{title[:60]}”" if (title := card_name(item)) else number
            name, path = f"card {known_as} of `{deck.id}`", path_of(item) or deck.path
            with faults.gathering(), self._explaining(deck):
                faces = self._sandbox.faces(template, names_for(item))
                found = {side: Fragment(html, name, path, words) for side, html, words in faces}
                if "front" not in found:
                    raise ContentError(
                        Diagnostic(
                            "template",
                            f"`{deck.id}` has no front",
                            position(deck.path),
                            "wrap the card in {% block front %} and {% endblock %}",
                        )
                    )
                cards.append(
                    Card(
                        found["front"],
                        found["back"] if "back" in found and found["back"].html else None,
                        copies,
                        item,
                    )
                )
        backs = [card.back.html if card.back else "" for card in cards]
        if deck.shared_back and (
            odd := next((c for c, b in zip(cards, backs, strict=True) if b != backs[0]), None)
        ):
            message = f"{odd.front.name} has a different back, so it can be told apart face down"
            hint = "give every card the same back, or remove `shared_back`"
            faults.add(Diagnostic("marked-card", message, position(odd.front.path), hint))
        faults.raise_any()
        return [card for card in cards if card.copies]


def card_name(item: object) -> str:
    """Empty if the card has no title, name or id."""
    record = item if isinstance(item, Mapping) else {}
    keys = list(record)
    return next((str(record[key]) for key in ("title", "name", "id") if key in keys), "")
