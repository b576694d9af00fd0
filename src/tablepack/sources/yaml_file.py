"""YAML nodes to plain data, keeping the position of every key and value."""

import re
from itertools import pairwise
from typing import Any

import yaml

from tablepack.diagnostics import ContentError, Diagnostic, Position, Severity
from tablepack.extension import DataPath
from tablepack.model.document import Document
from tablepack.model.shape import Shape
from tablepack.sources import slips
from tablepack.sources.scalars import typed
from tablepack.sources.syntax import compose, position_of
from tablepack.sources.waivers import IN_YAML
from tablepack.workspace import composed

_TAG = re.compile(r"(?:&\S+ +)?!(?!!(?:str|int|float|bool|null|map|seq|set)(?!\S))\S*")
"""Any tag but those that name a type, which someone who knows YAML may have meant."""
_Entries = dict[str, tuple[yaml.Node, yaml.Node]]


def parse_yaml(text: str, file: str, shape: Shape) -> tuple[Document, list[Diagnostic]]:
    reader = _Reader(text, file)
    root = compose(text, file)
    if isinstance(root, yaml.ScalarNode):
        reader.refuse_bad_spacing(root)
    data = reader.convert(root, shape, ())
    return Document(data, reader.values, reader.keys, {file: text}, shape), reader.diagnostics


class _Reader:
    def __init__(self, text: str, file: str) -> None:
        self.file = file
        self.lines = re.split("[\n\u2028\u2029]", text)  # as YAML counts them
        self.values: dict[DataPath, Position] = {}
        self.keys: dict[DataPath, Position] = {}
        self.diagnostics: list[Diagnostic] = []

    def convert(self, node: yaml.Node, shape: Shape, path: DataPath) -> Any:
        self.values[path] = position_of(node.start_mark, self.file)
        if tag := _TAG.match(self.line_from(node.start_mark)):
            message = f"YAML reads `{tag[0]}` as a tag and drops it"
            self.report("yaml-syntax", message, node, slips.QUOTE_IT)
        if isinstance(node, yaml.SequenceNode):
            if node.flow_style:
                self.look_for_split_sentence(node)
            return [self.convert(item, shape.item, (*path, index)) for index, item in enumerate(node.value)]
        if isinstance(node, yaml.ScalarNode):
            value = typed(composed(node.value), bool(node.style), shape)
            if not node.style and isinstance(value, str | None) and not shape.choices:
                self.look_for_cut_text(node)
            if node.style in ("|", ">") and any(map(IN_YAML.search, node.value.split("\n"))):
                message, hint = "a waiver inside this text would be printed", "put it above the key"
                self.report("idle-waiver", message, node, hint)
            if node.style == '"':
                self.look_for_lost_backslash(node)
            return value
        # A schema that lists the fields reports the rest of such a text as an unknown key.
        if isinstance(node, yaml.MappingNode) and node.flow_style and not shape.fields:
            self.look_for_split_text(node)
        data = {}
        for name, (key, child) in self.entries(node).items():
            self.keys[*path, name] = position_of(key.start_mark, self.file)
            data[name] = self.convert(child, shape.child(name), (*path, name))
        return data

    def entries(self, node: yaml.Node) -> _Entries:
        """A mapping's own keys, over those that it merges in with `<<`."""
        own: _Entries = {}
        merged: _Entries = {}
        for key, value in node.value:
            if not isinstance(key, yaml.ScalarNode):
                message = "text that starts with { or [ needs quotes"
                self.report("yaml-syntax", message, key, slips.QUOTE_IT)
            elif key.value == "<<" and not key.style:
                for source in value.value if isinstance(value, yaml.SequenceNode) else [value]:
                    if isinstance(source, yaml.MappingNode):
                        merged = self.entries(source) | merged
                    else:
                        self.report("yaml-syntax", "`<<` merges only mappings", source, "write `<<: *name`")
            elif key.value in own:
                first = own[key.value][0].start_mark.line + 1
                message = f"duplicate key: `{key.value}` is already set on line {first}"
                self.report("duplicate-key", message, key, "keep one; a new list item starts with `- `")
            else:
                if key.value[:1].isspace():
                    self.refuse_bad_spacing(key)
                own[key.value] = (key, value)
        return merged | own

    def line_from(self, mark: Any) -> str:
        return self.lines[mark.line][mark.column :] if mark.line < len(self.lines) else ""

    def look_for_cut_text(self, node: yaml.ScalarNode) -> None:
        """`Hire #3` loses its number for certain; `Press the # key` may be a real comment."""
        rest = IN_YAML.sub("", self.line_from(node.end_mark))
        severity: Severity = "error"
        if re.match(r" # +\S", rest) and " " in node.value and node.value[-1] not in ".!?”":
            severity = "warning"
        elif not re.match(r" #\S", rest):
            return
        message = f"` #` starts a comment, so this text is cut short before `{rest.strip()[:30]}`"
        hint = 'put the whole text in "double quotes"; for a real comment, put two spaces before the #'
        position = position_of(node.end_mark, self.file)
        self.diagnostics.append(Diagnostic("cut-by-comment", message, position, hint, severity))

    def look_for_split_sentence(self, node: yaml.SequenceNode) -> None:
        """`[It is at two, not three.]` is two items."""
        texts = [
            item.value if isinstance(item, yaml.ScalarNode) and not item.style else "" for item in node.value
        ]
        for item, first, second in zip(node.value, texts, texts[1:], strict=False):
            if re.fullmatch(r"[A-Z].* .*\w", first) and re.fullmatch(r"[a-z].*[.?!]", second):
                self.diagnostics.append(
                    Diagnostic(
                        "yaml-syntax",
                        "a comma inside [ ] splits this sentence in two",
                        position_of(item.end_mark, self.file),
                        slips.QUOTE_IT,
                        "warning",
                    )
                )

    def look_for_split_text(self, node: yaml.Node) -> None:
        """`{text: Wait, then ring.}` is the text “Wait”, and a key that has no colon."""
        for (_, before), (key, _) in pairwise(node.value):
            is_unquoted = isinstance(before, yaml.ScalarNode) and not before.style
            if is_unquoted and not self.line_from(key.end_mark).lstrip().startswith(":"):
                self.report("yaml-syntax", "a comma inside { } cuts this text short", before, slips.QUOTE_IT)

    def look_for_lost_backslash(self, node: yaml.ScalarNode) -> None:
        r"""`"C:\new\temp"` would print as `C: ew emp`. A `\n` elsewhere is meant as a new line."""
        if re.search(r"[\x00-\x09\x0b-\x1f\x85\u2028\u2029]|(?<!\S)[A-Z]:\n[a-z]", node.value):
            typed_lines = self.lines[node.start_mark.line : node.end_mark.line + 1]
            if any("\\" in line for line in typed_lines):
                self.report("yaml-syntax", slips.BACKSLASH[0], node, slips.BACKSLASH[1])

    def refuse_bad_spacing(self, node: yaml.Node) -> None:
        position = position_of(node.start_mark, self.file)
        if slip := slips.spacing_slip(self.lines[node.start_mark.line], position):
            raise ContentError(slip)

    def report(self, code: str, message: str, node: yaml.Node, hint: str) -> None:
        self.diagnostics.append(Diagnostic(code, message, position_of(node.start_mark, self.file), hint))
