"""A game's stylesheets, with their imports, pictures and colours filled in."""

import posixpath
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import tinycss2

from tablepack.diagnostics import ContentError, Diagnostic, Position
from tablepack.render.assets import Assets
from tablepack.render.pictures import BadAsset
from tablepack.render.stylesheet import Stylesheet
from tablepack.sources.text import read_text
from tablepack.workspace import Workspace

_BRACKETS = ("() block", "[] block", "{} block")


@dataclass(frozen=True)
class Styles:
    workspace: Workspace
    colours: Mapping[str, str]
    assets: Assets

    def load(self, name: str, importers: tuple[str, ...] = ()) -> Iterator[Stylesheet]:
        """Its imports, then itself. Each keeps its own line numbers, for messages."""
        path = self.workspace.find("templates", name)
        if path is None or name in importers:
            message = f"`{name}` imports itself" if path else f"there is no `{name}` in templates/"
            position = Position(f"templates/{importers[-1] if importers else name}")
            raise ContentError(Diagnostic("bad-css", message, position, "mend the @import"))
        file, parts = self.workspace.label(path), []
        for rule in _parsed(read_text(path, file)):
            keyword = getattr(rule, "lower_at_keyword", None)
            if rule.type == "error" or keyword == "font-face":
                message = "@font-face is not used" if keyword else f"this is not valid CSS: {rule.message}"
                hint = "put the font in fonts/, and use its family name" if keyword else "mend or remove it"
                raise ContentError(Diagnostic("bad-css", message, _position(rule, file), hint))
            if keyword == "import" and (imported := next(filter(None, map(_address, rule.prelude)), None)):
                sibling = posixpath.normpath(posixpath.join(posixpath.dirname(name), imported))
                found = sibling if self.workspace.find("templates", sibling) else imported
                if _is_for_paper(rule):
                    yield from self.load(found, (*importers, name))
                parts.append("\n" * rule.serialize().count("\n"))
            else:
                parts.append(self._filled_in(rule, file))
        yield Stylesheet(file, "".join(parts))

    def palette(self) -> Stylesheet:
        """For pages that use `var()` in a `style`. Stylesheets have the colours written in."""
        names = "".join(f"--{name.replace('_', '-')}: {colour};" for name, colour in self.colours.items())
        return Stylesheet("", f"html {{ {names} }}")

    def _filled_in(self, node: Any, file: str) -> str:
        def inside(nodes: list[Any]) -> str:
            return "".join(self._filled_in(each, file) for each in nodes)

        if node.type != "string" and (target := _address(node)) and not target.startswith(("data:", "#")):
            try:
                return f'url("{self.assets.address(target)}")'
            except BadAsset as error:
                position = _position(node, file)
                raise ContentError(Diagnostic("bad-asset", str(error), position, error.hint)) from None
        if node.type == "function":
            name = next((each.value for each in node.arguments if each.type == "ident"), "")
            colour = node.lower_name == "var" and self.colours.get(name[2:].replace("-", "_"))
            return colour or f"{node.name}({inside(node.arguments)})"
        if node.type in _BRACKETS:
            return f"{node.type[0]}{inside(node.content)}{node.type[1]}"
        if node.type in ("qualified-rule", "at-rule") and node.content is not None:
            keyword = f"@{node.at_keyword}" if node.type == "at-rule" else ""
            return f"{keyword}{inside(node.prelude)}{{{inside(node.content)}}}"
        return str(node.serialize())


@lru_cache(maxsize=64)
def _parsed(css: str) -> Any:
    return tinycss2.parse_stylesheet(css)


def _address(node: Any) -> str | None:
    """What `"a"`, `url(a)` or `url("a")` names."""
    if node.type == "function" and node.lower_name == "url":
        return next(filter(None, map(_address, node.arguments)), None)
    return str(node.value) if node.type in ("string", "url") else None


def _is_for_paper(rule: Any) -> bool:
    media = {node.lower_value for node in rule.prelude if node.type == "ident"}
    return "screen" not in media or bool(media & {"print", "all", "not"})


def _position(node: Any, file: str) -> Position:
    return Position(file, node.source_line, node.source_column)
