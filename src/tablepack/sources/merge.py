"""Making one document of several. Every value keeps the position that it had."""

from collections.abc import Mapping

from tablepack.diagnostics import Position
from tablepack.model.document import Document


def gathered(parts: Mapping[str, Document], position: Position) -> Document:
    """Each under its own name."""
    return Document(
        {name: part.data for name, part in parts.items()},
        {(): position}
        | {(name, *path): at for name, part in parts.items() for path, at in part.values.items()},
        {(name, *path): at for name, part in parts.items() for path, at in part.keys.items()},
        {file: text for part in parts.values() for file, text in part.texts.items()},
    )
