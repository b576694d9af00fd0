"""A `layout` stands for a template, a schema, and the defaults that the schema gives its component."""

from functools import cache
from typing import Any

from tablepack.diagnostics import ContentError, Diagnostic, Faults
from tablepack.model.document import Document
from tablepack.schema.loading import Schemas
from tablepack.wording import suggest


def with_layouts(game_file: Document, schemas: Schemas) -> dict[str, Any]:
    components, faults, layouts = [], Faults(), cache(schemas.layouts)
    for index, typed in enumerate(game_file.data["components"]):
        position = game_file.position(("components", index, "layout"))
        with faults.gathering():
            if layout := typed.get("layout"):
                if layout not in layouts():
                    message, hint = f"the kit has no layout `{layout}`", suggest(layout, layouts())
                    raise ContentError(Diagnostic("wrong-choice", message, position, hint))
                files = {"schema": f"kit/{layout}.json", "template": f"kit/{layout}.html"}
                typed = files | schemas.load(files["schema"], position).get("x-component", {}) | typed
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
