"""A game's colours, and its stylesheets with their imports, images and colours filled in."""

import posixpath
import re
from collections.abc import Iterator, Mapping

from tablepack.diagnostics import ContentError, Diagnostic, Position
from tablepack.read.text import position_at, read_text
from tablepack.render.assets import Assets, BadAsset
from tablepack.render.stylesheet import Stylesheet
from tablepack.workspace import Workspace

_DEFAULT_PALETTE = {"main": "#1d3557", "accent": "#b23a1e", "ink": "#1b1d22"}
_WHITE = "#ffffff"
_COMMENT = re.compile(r"/\*.*?\*/", re.DOTALL)
_IMPORT = re.compile(r"""@import\s+(?:url\()?["']([^"'\n]+)["']\)?\s*;""")
_URL = re.compile(r"""url\(\s*(?:"([^"]*)"|'([^']*)'|([^)\s]*))\s*\)""")


def colours_for(palette: Mapping[str, str], ink: str) -> dict[str, str]:
    colours = {}
    for name, colour in {**_DEFAULT_PALETTE, **palette}.items():
        red, green, blue = bytes.fromhex(colour[1:])
        is_pale = 0.299 * red + 0.587 * green + 0.114 * blue > 150
        dark = palette.get("ink", _DEFAULT_PALETTE["ink"])
        tint = mixed(colour, 255, 0.89)
        saving = ink == "saver"
        colours[name] = colour
        colours[f"{name}_fill"] = _WHITE if saving else colour
        colours[f"{name}_tint"] = _WHITE if saving else tint
        colours[f"on_{name}"] = dark if is_pale else colour if saving else _WHITE
    return colours


def mixed(colour: str, grey: int, share: float) -> str:
    return "#" + bytes(round(part + (grey - part) * share) for part in bytes.fromhex(colour[1:])).hex()


def load_stylesheet(
    workspace: Workspace, name: str, colours: Mapping[str, str], assets: Assets, parents: tuple[str, ...] = ()
) -> Iterator[Stylesheet]:
    """Its imports, then itself. Each keeps its own line numbers, for messages."""
    path = workspace.find("templates", name)
    if path is None or name in parents:
        message = f"`{name}` imports itself" if path else f"there is no `{name}` in templates/"
        position = Position(f"templates/{parents[-1] if parents else name}")
        raise ContentError(Diagnostic("bad-css", message, position, "mend the @import"))
    file = workspace.label(path)
    css = _COMMENT.sub(lambda comment: "\n" * comment[0].count("\n"), read_text(path, file))
    if (offset := css.find("@font-face")) >= 0:
        hint = "put the font in the workspace's fonts/ folder, and use its family name"
        raise ContentError(
            Diagnostic("bad-css", "@font-face is not used", position_at(css, offset, file), hint)
        )
    for imported in _IMPORT.findall(css):
        sibling = posixpath.normpath(posixpath.join(posixpath.dirname(name), imported))
        found = sibling if workspace.find("templates", sibling) else imported
        yield from load_stylesheet(workspace, found, colours, assets, (*parents, name))

    def embed(match: re.Match[str]) -> str:
        target = match[1] or match[2] or match[3] or ""
        try:
            return match[0] if target.startswith(("data:", "#")) else f'url("{assets.embed(target)}")'
        except BadAsset as error:
            position = position_at(match.string, match.start(), file)
            raise ContentError(Diagnostic("bad-asset", str(error), position, error.hint)) from None

    # WeasyPrint resolves var() again for every element, so the palette is filled in here.
    css = re.sub(r"var\(--([\w-]+)\)", lambda var: colours.get(var[1].replace("-", "_"), var[0]), css)
    yield Stylesheet(file, _URL.sub(embed, _IMPORT.sub("", css)))
