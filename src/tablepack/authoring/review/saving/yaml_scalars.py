"""Changing the words of one YAML value, in its own style if the parser shows that it can hold them."""

import json
import re
from collections.abc import Iterator

import yaml

from tablepack.authoring.review.splicing import runs
from tablepack.diagnostics import ContentError, Position
from tablepack.model.document import descendants
from tablepack.model.shape import Shape
from tablepack.sources.syntax import compose, position_of
from tablepack.sources.yaml_file import parse_yaml

_ANCHOR_AND_TAG = re.compile(r"(?:[&!]\S*\s+)*")
_ESCAPES = {'"': {'"': '\\"', "\\": "\\\\"}, "'": {"'": "''"}}


def in_yaml(text: str, at: Position, old: str, new: str) -> str | None:
    """Put `new` for `old` in the value that starts at a position. Give None if that cannot be done."""
    node = _scalar_at(compose(text, at.file), at)
    if node is None or node.value.count(old) != 1:
        return None
    start = next(_ANCHOR_AND_TAG.finditer(text, _offset(text, node.start_mark))).end()
    end = len(text[: _offset(text, node.end_mark)].rstrip())
    value, before = node.value.replace(old, new), _read(text, at.file)
    for scalar in _spellings(text[start:end], node, value, " " * _depth(text, start)):
        after = _read(changed := text[:start] + scalar + text[end:], at.file)
        differing = [each for path, each in after.items() if before.get(path) != each]
        if (
            after.keys() == before.keys()
            and differing
            and {str(each).strip() for each in differing} == {value.strip()}
        ):
            return changed
    return None


def quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def _read(text: str, file: str) -> dict[object, object]:
    """Give each value by its path, and each fault by its code."""
    try:
        document, faults = parse_yaml(text, file, Shape())
    except ContentError:
        return {}
    values: dict[object, object] = {
        path: each for path, each in descendants(document.data) if not isinstance(each, dict | list)
    }
    codes = [each.code for each in faults]
    return {**values, **{(code, codes.count(code)): None for code in codes}}


def _scalar_at(node: yaml.Node, at: Position) -> yaml.ScalarNode | None:
    is_here = position_of(node.start_mark, at.file) == at
    if isinstance(node, yaml.ScalarNode):
        return node if is_here else None
    pairs = node.value if isinstance(node, yaml.MappingNode) else [(None, each) for each in node.value]
    for key, child in pairs:
        if is_here and key and key.value == "text" and isinstance(child, yaml.ScalarNode):
            return child  # a text with an `only` has the position of the pair
        if found := _scalar_at(child, at):
            return found
    return None


def _offset(text: str, mark: yaml.Mark | None) -> int:
    lines = re.split("[\n\u2028\u2029]", text)[: mark.line] if mark else []
    return sum(len(each) + 1 for each in lines) + (mark.column if mark else 0)


def _depth(text: str, start: int) -> int:
    """Choose an indent for a value's further lines, deep enough to be inside its key or its dash."""
    line = text[text.rfind("\n", 0, start) + 1 : start]
    return len(line) - len(line.lstrip(" -")) + 2


def _spellings(typed: str, node: yaml.ScalarNode, value: str, indent: str) -> Iterator[str]:
    style = node.style or ""
    if style in ("|", ">"):
        head, _, body = typed.partition("\n")
        opener, closer = f"{head}\n{body[: len(body) - len(body.lstrip())]}", ""
        indent = opener.rpartition("\n")[2]
    else:
        opener = closer = style
    pieces = _pieces(node.value.strip(), typed[len(opener) : len(typed) - len(closer)].strip(), style)

    def written(text: str) -> str:
        if "\n" not in text:
            return _ESCAPES.get(style, {}).get(text, text)
        return "\\n" * len(text) if style == '"' else "\n" * (len(text) + (style != "|")) + indent

    words = "".join(
        written(text) if source is None else source for _, text, source in runs(pieces, value.strip())
    )
    if style or _is_text(words):
        yield opener + words + closer
    yield quoted(value)


def _pieces(value: str, typed: str, style: str) -> list[tuple[str, str]]:
    """Pair a value's characters and spaces with their source. Folding keeps the words in order."""
    spaces = re.findall(r"(?:\s|\\n)+" if style == '"' else r"\s+", typed.replace("\\\\", "//"))
    parts, escapes = re.findall(r"\s+|\S", value), _ESCAPES.get(style, {})
    if len(spaces) != sum(each.isspace() for each in parts):
        return []
    gaps = iter(spaces)
    return [(each, next(gaps) if each.isspace() else escapes.get(each, each)) for each in parts]


def _is_text(plain: str) -> bool:
    """Other readers of YAML would take `no` or `1.10` for something else, unless it is in quotes."""
    tag = yaml.resolver.Resolver().resolve(yaml.ScalarNode, plain, (True, False))  # type: ignore[no-untyped-call]
    return bool(tag == "tag:yaml.org,2002:str")
