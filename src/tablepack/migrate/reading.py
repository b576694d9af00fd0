"""What a step may change, in memory, about the way that one game is read."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from tablepack.extension import Extension, Variant
from tablepack.model.document import Document
from tablepack.workspace import Workspace

Data = Mapping[str, Any]
Mend = Callable[[str, Document], Document]
"""It is given each merged file with its key: `game.yaml`, a name under `data`, or `COMPONENT.source`."""


@dataclass
class Reading:
    workspace: Workspace
    """It decides where the game's schemas and templates are found."""
    folders: Sequence[Path]
    """The game's own folder, then its parent's, and so on."""
    game_files: Sequence[Data]
    """The game.yaml of each folder, as typed and not yet validated."""
    before_schema: list[Mend] = field(default_factory=list)
    """These mend data that today's schema would refuse. It may be of any shape."""
    after_schema: list[Mend] = field(default_factory=list)
    """These add to valid data what the schema that it was saved with would refuse."""
    extension_changes: list[Callable[[Extension], Extension]] = field(default_factory=list)
    """Each is given today's extension, and may add to it or take a check out."""

    def stated(self, key: str) -> Any:
        """The value of a key in the nearest game.yaml that has it."""
        return next((each[key] for each in self.game_files if key in each), None)

    def add_references(self, more: Callable[[Data, Data], Data]) -> None:
        """Add names for `${...}`. `more` is given today's names and the rules."""

        def change(extension: Extension) -> Extension:
            def references(rules: Data, variant: Variant) -> Data:
                today = extension.references(rules, variant) if extension.references else {}
                return {**today, **more(today, rules)}

            return replace(extension, references=references)

        self.extension_changes.append(change)

    def add_template_names(self, more: Callable[[Data, Data, Variant], Data]) -> None:
        """Add template variables. `more` is given today's, one audience's data and the variant."""

        def change(extension: Extension) -> Extension:
            def context(data: Data, variant: Variant, audience: str) -> Data:
                today = extension.context(data, variant, audience) if extension.context else {}
                return {**today, **more(today, data, variant)}

            return replace(extension, context=context)

        self.extension_changes.append(change)

    def extension(self, installed: Extension) -> Extension:
        for change in self.extension_changes:
            installed = change(installed)
        return installed


def mended(mends: Sequence[Mend], key: str, document: Document) -> Document:
    for mend in mends:
        document = mend(key, document)
    return document
