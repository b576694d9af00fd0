"""A drawing's CSS, worked out for each element, so that neither renderer has to match a selector."""

from collections.abc import Iterable, Iterator
from typing import Any
from xml.etree.ElementTree import Element

import cssselect2
import tinycss2

from tablepack.render.svg.features import DEFAULTS, FUNCTIONS, IDLE, STYLES

_IDLE_RULES = ("font-face", "keyframes", "-webkit-keyframes", "supports", "charset", "namespace")
"""Only our own fonts are used, paper does not move, and `@supports` refines what works without it."""


class Unknown(Exception):
    """Its argument names what a drawing uses, and neither renderer is known to draw."""


def declarations_by_element(root: Element) -> dict[Element, list[Any]]:
    """List the declarations that apply to each element, with the one that wins last."""
    matcher = cssselect2.Matcher()
    for rule in (rule for sheet in root.iterfind(".//{*}style") for rule in _rules(sheet.text or "")):
        try:
            for selector in cssselect2.compile_selector_list(rule.prelude):
                matcher.add_selector(selector, _declarations(rule.content))
        except cssselect2.SelectorError:
            raise Unknown(f"the selector `{tinycss2.serialize(rule.prelude).strip()[:40]}`") from None
    found = {}
    for each in cssselect2.ElementWrapper.from_xml_root(root).iter_subtree():
        ruled = [one for *_, pseudo, rule in matcher.match(each) if not pseudo for one in rule]
        own = _declarations(each.etree_element.get("style", ""))
        found[each.etree_element] = sorted([*ruled, *own], key=lambda declaration: declaration.important)
    return found


def style_of(element: Element, declarations: Iterable[Any]) -> dict[str, str]:
    """A value too new to draw gives way to a fallback that the file has for it, as in an older browser."""
    for value in (value for name, value in element.items() if name in STYLES and "(" in value):
        if function := _unknown_function(tinycss2.parse_component_value_list(value)):
            raise Unknown(function)
    style = {name: "currentColor" for name, value in element.items() if value == "currentcolor"}
    for declaration in declarations:
        name, value = declaration.lower_name, tinycss2.serialize(declaration.value).strip()
        if name.startswith(("-", "animation", "transition")) or name in IDLE:
            continue
        if name not in STYLES:
            if value not in DEFAULTS:
                raise Unknown(f"the style `{name}`")
        elif name == "transform" and any(each.type == "dimension" for each in _nodes(declaration.value)):
            raise Unknown(f"the style `transform: {value[:40]}`")
        elif not (function := _unknown_function(declaration.value)):
            style[name] = value.replace("currentcolor", "currentColor")  # both renderers need the capital
        elif name not in style and name not in element.attrib and name != "background-color":
            raise Unknown(function)
    return style


def _rules(css: str) -> Iterator[Any]:
    for rule in tinycss2.parse_stylesheet(css, skip_comments=True, skip_whitespace=True):
        if rule.type == "qualified-rule":
            yield rule
        elif rule.type == "at-rule" and rule.lower_at_keyword not in _IDLE_RULES:
            words = {node.lower_value for node in _nodes(rule.prelude) if node.type == "ident"}
            if rule.lower_at_keyword != "media" or not {"prefers-color-scheme", "dark"} <= words:
                raise Unknown(f"the rule `@{rule.at_keyword}`")


def _declarations(block: Any) -> list[Any]:
    return [each for each in tinycss2.parse_blocks_contents(block) if each.type == "declaration"]


def _unknown_function(value: Iterable[Any]) -> str:
    functions = (node for node in _nodes(value) if node.type == "function")
    return next((f"`{each.serialize()[:40]}`" for each in functions if each.lower_name not in FUNCTIONS), "")


def _nodes(value: Iterable[Any]) -> Iterator[Any]:
    for node in value:
        yield node
        yield from _nodes(getattr(node, "arguments", None) or getattr(node, "content", None) or ())
