"""YAML text to nodes, within limits, with the usual slips named plainly."""

import re
from functools import lru_cache

import yaml

from tablepack import limits
from tablepack.diagnostics import ContentError, Diagnostic, Position
from tablepack.sources import slips
from tablepack.sources.text import empty_file

_Loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_NUMBER = re.compile(r"[+-]?[\d.]+")


def position_of(mark: "yaml.Mark | yaml._yaml.Mark | None", file: str) -> Position:
    return Position(file, mark.line + 1, mark.column + 1) if mark else Position(file)


@lru_cache(maxsize=128)  # an edition reads its parent's files, and the preview reads all on each save
def compose(text: str, file: str) -> yaml.Node:
    try:
        _hold_to_limits(text, file)
        documents = [node for node in yaml.compose_all(text, _Loader) if node.value != ""]
    except yaml.MarkedYAMLError as error:
        raise ContentError(_name_the_slip(error, text, file)) from None
    except (yaml.YAMLError, UnicodeError) as error:
        message = f"this is not valid YAML: {str(error).splitlines()[0]}"
        raise ContentError(Diagnostic("yaml-syntax", message, Position(file), "retype the line")) from None
    if not documents:
        raise ContentError(empty_file(file))
    if documents[1:]:
        position = position_of(documents[1].start_mark, file)
        hint = "remove the `---` line above, or move this part to a file of its own"
        raise ContentError(Diagnostic("yaml-syntax", "a second document starts here", position, hint))
    node: yaml.Node = documents[0]
    return node


def _hold_to_limits(text: str, file: str) -> None:
    """Measure the file with its aliases written out, before anything recurses into it."""
    values = characters = 0
    anchored: dict[str | None, tuple[int, int, int]] = {}
    open_nodes: list[tuple[str | None, int, int]] = []
    deepest = [0]
    unused: dict[str | None, yaml.Event] = {}
    for event in yaml.parse(text, _Loader):
        excess, depth = "", len(open_nodes)
        if isinstance(event, yaml.CollectionStartEvent):
            open_nodes.append((event.anchor, values, characters))
            deepest.append(depth + 1)
            values += 1
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, values_before, characters_before = open_nodes.pop()
            reached = deepest.pop()
            deepest[-1] = max(deepest[-1], reached)
            anchored[anchor] = (values - values_before, characters - characters_before, reached - depth + 1)
        elif isinstance(event, yaml.ScalarEvent):
            anchored[event.anchor] = (1, len(event.value), 0)
            if event.anchor and not event.style and not _NUMBER.fullmatch(event.value):
                unused[event.anchor] = event
            values, characters = values + 1, characters + len(event.value)
        elif isinstance(event, yaml.AliasEvent):
            if any(event.anchor == anchor for anchor, _, _ in open_nodes):
                excess = f"the alias *{event.anchor} contains itself"
            unused.pop(event.anchor, None)
            more_values, more_characters, height = anchored.get(event.anchor, (0, 0, 0))
            values, characters = values + more_values, characters + more_characters
            deepest[-1] = max(deepest[-1], depth + height)
        if deepest[-1] > limits.NESTING:
            excess = f"this is nested past the limit of {limits.NESTING} levels"
        elif values > limits.VALUES:
            excess = f"this file is past the limit of {limits.VALUES:,} values, aliases included"
        elif characters > limits.EXPANDED_CHARACTERS:
            excess = f"aliases take this file past the limit of {limits.EXPANDED_CHARACTERS:,} characters"
        if excess:
            position = position_of(event.start_mark, file)
            raise ContentError(Diagnostic("limit", excess, position, "simplify the file, or split it"))
    for anchor, event in unused.items():  # prose that happens to start with & would lose its first word
        message = f"YAML reads `&{anchor}` as an anchor, which nothing uses, and drops it"
        hint = f"{slips.QUOTE_IT}, or delete the anchor"
        raise ContentError(Diagnostic("yaml-syntax", message, position_of(event.start_mark, file), hint))


def _name_the_slip(error: yaml.MarkedYAMLError, text: str, file: str) -> Diagnostic:
    lines = text.split("\n")
    marks = [mark for mark in (error.problem_mark, error.context_mark) if mark and mark.line < len(lines)]
    if marks and (slip := slips.run_on(lines[: marks[0].line + 1], file)):
        return slip
    for mark in marks:
        if slip := slips.slip_in(lines[mark.line], position_of(mark, file)):
            return slip
    # `key:value` reads as text, so the parser trips only on the line after it.
    if (
        marks
        and (above := marks[0].line)
        and (slip := slips.spacing_slip(lines[above - 1], Position(file, above)))
    ):
        return slip
    # An unclosed quote or bracket is noticed at the end of the file, but mended where it opened.
    ran_out = error.problem_mark is not None and error.problem_mark.index >= len(text.rstrip())
    return Diagnostic(
        "yaml-syntax",
        f"this is not valid YAML: {error.problem or error.context}",
        position_of((error.context_mark if ran_out else None) or error.problem_mark, file),
        "line up the indentation, close any quote or bracket, and quote text that holds a colon",
    )
