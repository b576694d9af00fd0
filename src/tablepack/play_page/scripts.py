"""Joining the page's JavaScript modules into one script, so that a build needs no Node."""

import re
from functools import cache

from tablepack.workspace import BUNDLED

FOLDER = BUNDLED / "templates/play"
# ESLint holds the modules to these two forms.
_IMPORT = re.compile(r'^import (\{[^}]*\}) from "\./([\w-]+)\.js";$', re.MULTILINE)
_EXPORT = re.compile(r"^export ((?:async )?(?:function|const) (\w+))", re.MULTILINE)
_COMMENT_OR_INDENT = re.compile(r"^ */\*\*.*?\*/\n|^ *//[^\n]*\n|^ +", re.MULTILINE | re.DOTALL)
_PHRASE = re.compile(r'\bsay\(\s*"([^"]+)"')


@cache
def script(entry: str) -> str:
    """Each module keeps a scope of its own, and comes after those that it imports."""
    modules: dict[str, str] = {}

    def add(name: str) -> None:
        source = _COMMENT_OR_INDENT.sub("", (FOLDER / f"{name}.js").read_text(encoding="utf-8"))
        for _, imported in _IMPORT.findall(source):
            if imported not in modules:
                add(imported)
        exported = ", ".join(each for _, each in _EXPORT.findall(source))
        body = _EXPORT.sub(r"\1", _IMPORT.sub(r'const \1 = modules["\2"];', source))
        modules[name] = f'modules["{name}"] = (() => {{\n{body}return {{ {exported} }};\n}})();\n'

    add(entry)
    return '"use strict";\nconst modules = {};\n' + "".join(modules.values())


def phrases() -> list[str]:
    """List tablepack's own phrases that the page says."""
    return list(dict.fromkeys(_PHRASE.findall(script("facilitator"))))
