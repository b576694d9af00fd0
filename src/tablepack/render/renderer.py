"""Each component of a variant, through its template, seeing only what its audience may."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from functools import cache
from typing import Any

from jinja2 import Template

from tablepack import limits
from tablepack.diagnostics import ContentError, Diagnostic, Position
from tablepack.extension import Variant
from tablepack.game import MANIFEST, Game, source_key
from tablepack.render.assets import Assets
from tablepack.render.colours import colours_for
from tablepack.render.component import Card, Component, Fragment, Rendered, declared, whole_number
from tablepack.render.pictures import BadAsset
from tablepack.render.sandbox import Sandbox, template_position
from tablepack.render.steps import TooManySteps
from tablepack.render.styles import Styles
from tablepack.render.stylesheet import Stylesheet
from tablepack.validate.view import Scope, Spoiler, by_id_or_index, path_of
from tablepack.wording import suggest
from tablepack.workspace import Workspace


class Renderer:
    def __init__(self, workspace: Workspace, game: Game, ink: str = "colour") -> None:
        self.workspace, self.game, self.ink = workspace, game, ink
        self.colours = colours_for(game.manifest["palette"], ink)
        self._assets = Assets([game.folder / "assets", *workspace.search_path("templates")])
        self._sandbox = Sandbox(workspace, game, self._assets)
        self._styles = Styles(workspace, self.colours, self._assets)
        self._scopes: dict[tuple[object, ...], Scope] = {}
        self._stylesheets = cache(self._load_stylesheets)
        self._variables: dict[Scope, Mapping[str, Any]] = {}

    def scope(self, variant: Variant, audience: str) -> Scope:
        return self._scopes.setdefault((*variant.values(), audience), Scope(self.game, variant, audience))

    def components(self, variant: Variant) -> list[Component]:
        with self.guard("game.yaml", "table", self.game.position((MANIFEST,))):
            entries = self.scope(variant, "table").tree[MANIFEST]["components"]
            return declared(entries, self.game)

    def render(self, component: Component, variant: Variant, **extra: Any) -> Rendered:
        template_at = Position(f"templates/{component.template}")
        with self.guard(f"`{component.id}`", component.audience, self.game.position(component.path)):
            scope = self.scope(variant, component.audience)
            variables = {"version": component.version, **self._shared_variables(scope), **extra}
            variables["component"] = {
                "id": component.id,
                "title": component.title,
                "audience": component.audience,
                "size": component.size,
            }
            if source_key(component.id) in self.game.tree:
                variables["source"] = scope.tree[source_key(component.id)]
            template = self._sandbox.get_template(component.template)
            rendered = Rendered(component, self._stylesheets(component.template), self._assets, template_at)
            if component.is_deck:
                rendered = replace(rendered, cards=self._cards(component, template, variables))
            else:
                html, words = self._sandbox.sheet(template, variables)
                rendered = replace(rendered, body=Fragment(html, f"`{component.id}`", component.path, words))
            if any("var(--" in fragment.html for fragment in rendered.fragments):
                rendered = replace(rendered, stylesheets=(self._styles.palette(), *rendered.stylesheets))
            return rendered

    @contextmanager
    def guard(self, name: str, audience: str, declared_at: Position) -> Iterator[None]:
        """Turn a template's failure into a diagnostic. A failure in Python code stays a bug."""
        try:
            yield
        except ContentError:
            raise
        except Spoiler as spoiler:
            message = f"{name} is for `{audience}`, but reaches for the secret `{spoiler.name}`"
            hint = "print it on a component for an audience that may see it"
            position = template_position(spoiler) or declared_at
            raise ContentError(Diagnostic("spoiler", message, position, hint)) from None
        except TooManySteps as error:
            message = f"{name} goes past the limit of {limits.TEMPLATE_STEPS:,} loop turns and calls"
            hint = "look for loops inside loops, or a macro that calls itself"
            position = template_position(error) or declared_at
            raise ContentError(Diagnostic("limit", message, position, hint)) from None
        except Exception as error:
            if (line := template_position(error)) is None:
                raise
            if isinstance(error, BadAsset):
                raise ContentError(Diagnostic("bad-asset", str(error), line, error.hint)) from None
            hint = "docs/templates.md lists what a template can use; test an optional field with `is defined`"
            raise ContentError(
                Diagnostic("template", f"{name} cannot be laid out: {error}", line, hint)
            ) from None

    def _load_stylesheets(self, template: str) -> tuple[Stylesheet, ...]:
        """A layout of the kit may have a stylesheet of its own name, which the game's can overrule."""
        beside = template.removesuffix(".html") + ".css"
        layout = beside if template.startswith("kit/") and self.workspace.find("templates", beside) else None
        names = filter(None, ["shared/base.css", layout, self.game.manifest.get("stylesheet")])
        return tuple(sheet for name in names for sheet in self._styles.load(name))

    def _shared_variables(self, scope: Scope) -> Mapping[str, Any]:
        if scope not in self._variables:
            context = self.game.extension.context
            self._variables[scope] = {
                "lookup": scope.lookup,
                **scope.derived,
                **scope.data,
                **(
                    context({**scope.derived, **scope.data}, scope.variant, scope.audience) if context else {}
                ),
                "variant": scope.variant,
                "game": {"id": self.game.id, "title": scope.tree[MANIFEST]["title"]},
                "colours": self.colours,
                "ink": self.ink,
            }
        return self._variables[scope]

    def _cards(self, deck: Component, template: Template, variables: Mapping[str, Any]) -> list[Card]:
        position = self.game.position(deck.path)
        items = self._items(deck, variables)
        copies = [
            whole_number(item, "copies", self.game) if isinstance(item, Mapping) else 1 for item in items
        ]
        if sum(copies) * deck.copies > limits.CARDS:
            message = f"`{deck.id}` comes to more than the limit of {limits.CARDS:,} cards"
            raise ContentError(
                Diagnostic("limit", message, position, "print fewer copies, or split the deck")
            )
        cards: list[Card] = []
        faults: list[Diagnostic] = []
        for number, (item, count) in enumerate(zip(items, copies, strict=True), 1):
            name = f"card {_card_name(item) or number} of `{deck.id}`"
            try:
                faces = self._sandbox.faces(template, {**variables, "card": item})
                found = {
                    side: Fragment(html, name, path_of(item) or deck.path, words)
                    for side, html, words in faces
                }
                if "front" not in found:
                    hint = "wrap the card in {% block front %} and {% endblock %}"
                    raise ContentError(Diagnostic("template", f"`{deck.id}` has no front", position, hint))
                back = found["back"] if "back" in found and found["back"].html else None
                cards.append(Card(found["front"], back, count * deck.copies))
            except ContentError as error:
                faults += error.diagnostics
        backs = [card.back.html if card.back else "" for card in cards]
        if deck.shared_back and (
            odd := next((c for c, b in zip(cards, backs, strict=True) if b != backs[0]), None)
        ):
            message = f"{odd.front.name} has a different back, so it can be told apart face down"
            hint = "give every card the same back, or remove `shared_back`"
            faults.append(Diagnostic("marked-card", message, self.game.position(odd.front.path), hint))
        if faults:
            raise ContentError(*faults)
        return [card for card in cards if card.copies]

    def _items(self, deck: Component, variables: Mapping[str, Any]) -> list[Any]:
        value: Any = variables
        hint = "name a list, such as `source.cards`"
        for step in deck.each.split("."):
            value = by_id_or_index(value) if isinstance(value, list) else value
            if not isinstance(value, Mapping) or step not in value:
                value, hint = None, suggest(step, value if isinstance(value, Mapping) else ())
                break
            value = value[step]
        if isinstance(value, list | tuple | Mapping):
            return list(value.values() if isinstance(value, Mapping) else value)
        message = f"`{deck.id}` takes its cards from `{deck.each}`, which is not a list"
        raise ContentError(
            Diagnostic("bad-component", message, self.game.position((*deck.path, "each")), hint)
        )


def _card_name(item: object) -> str:
    keys = [key for key in ("title", "name", "id") if isinstance(item, Mapping) and key in list(item)]
    return f"“{str(item[keys[0]])[:60]}”" if keys and isinstance(item, Mapping) else ""
