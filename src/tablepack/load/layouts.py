"""A `layout` stands for a schema, and the defaults that the schema gives its component."""

from functools import cache
from typing import Any

from tablepack.diagnostics import ContentError, Diagnostic, Faults
from tablepack.model.document import Document
from tablepack.schema.loading import Schemas
from tablepack.wording import suggest

_PLAIN: dict[str, dict[str, Any]] = {
    "deck": {"layout": "cards", "schema": "plain-deck.json", "grouped": True},
    "sheet": {"layout": "prose", "schema": "plain-sheet.json"},
}
"""A component that names no layout and no template gets one of these."""
_MAP = "story-map"


def with_layouts(game_file: Document, schemas: Schemas) -> dict[str, Any]:
    components, faults, layouts = [], Faults(), cache(schemas.layouts)
    for index, typed in enumerate(_with_a_map(game_file.data)):
        position = game_file.position(("components", index, "layout"))
        with faults.gathering():
            if layout := typed.get("layout"):
                if layout not in layouts():
                    message, hint = f"the kit has no layout `{layout}`", suggest(layout, layouts())
                    raise ContentError(Diagnostic("wrong-choice", message, position, hint))
                schema = f"kit/{layout}.json"
                typed = {"schema": schema} | schemas.load(schema, position).get("x-component", {}) | typed
            elif "kind" in typed and "template" not in typed:
                typed = _PLAIN[typed["kind"]] | typed
            if "kind" not in typed:
                raise ContentError(
                    Diagnostic(
                        "missing-key",
                        f"`{typed['id']}` has no `kind`",
                        position,
                        "add a `layout`, `kind: deck` or `kind: sheet`",
                    )
                )
            components.append(typed)
    faults.raise_any()
    return {**game_file.data, "components": components}


def _with_a_map(game: dict[str, Any]) -> list[dict[str, Any]]:
    """A game that has `play` gets a map of it, unless it lists one itself."""
    has_map = any(_MAP in (each["id"], each.get("layout")) for each in game["components"])
    implied = (
        [] if has_map or "play" not in game else [{"id": _MAP, "layout": _MAP, "audience": "facilitator"}]
    )
    return [*game["components"], *implied]
