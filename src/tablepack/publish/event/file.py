"""Reading an event file."""

from pathlib import Path

from tablepack.diagnostics import ContentError, Diagnostic, Position, has_errors, tidy
from tablepack.model.document import Document
from tablepack.model.shape import Shape
from tablepack.schema.conformance import validated
from tablepack.schema.loading import Schemas
from tablepack.sources.text import read_text
from tablepack.sources.yaml_file import parse_yaml
from tablepack.wording import suggest
from tablepack.workspace import Workspace


def read_event(workspace: Workspace, path: Path) -> tuple[Document, list[Diagnostic]]:
    """Read and check an event file. Errors are raised, and warnings come back with the event."""
    file = workspace.label(path.resolve())
    schema = Schemas(workspace).load("event.json", Position(file))
    event, faults = parse_yaml(read_text(path, file), file, Shape([schema]))
    event, misfits = validated(event, schema)
    faults += misfits
    if isinstance(event.data, dict):
        if ("people" in event.data) == ("tables" in event.data):
            message = "an event needs either `people` or `tables`" + ", not both" * ("people" in event.data)
            hint = "give a head count, such as `people: 23`, or list the tables"
            faults.append(Diagnostic("bad-event", message, event.key_position(("people",)), hint))
        games = workspace.game_folders()
        if isinstance(game := event.data.get("game"), str) and game not in games:
            message = f"there is no game `{game}` in content/"
            faults.append(Diagnostic("bad-event", message, event.position(("game",)), suggest(game, games)))
    if has_errors(faults):
        raise ContentError(*tidy(faults))
    return event, faults
