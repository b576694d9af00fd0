"""The only fonts that a build may use: the bundled ones, and the workspace's."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from tablepack.cache.keys import sha256
from tablepack.diagnostics import ContentError, Diagnostic, Position
from tablepack.workspace import Workspace, is_litter

_ENDINGS = (".ttf", ".otf", ".ttc", ".otc")
_SOURCE_STYLES = "Semibold Regular It SemiboldIt Bold BoldIt Black BlackIt Light LightIt"
_BUNDLED = {
    "Source Sans Pro": ("font_source_sans_pro", _SOURCE_STYLES),
    "Source Serif Pro": ("font_source_serif_pro", _SOURCE_STYLES),
    "IBM Plex Mono": ("fontpkg_ibm_plex_mono", "Regular Italic Bold BoldItalic"),
}
"""Each family, with its package and the styles that we use."""


@dataclass(frozen=True)
class Fonts:
    files: tuple[str, ...] = field(repr=False)
    """Left out of cache keys, which must not depend on where things are installed."""
    families: tuple[str, ...]
    own_digests: tuple[str, ...]

    def has_style(self, style: str, family: str, letters: str) -> bool:
        """Whether every letter has a `bold` or an `italic` face, in the family or in one that stands in."""
        if family in _BUNDLED and letters.isascii():  # which spares reading the fonts
            return True
        faces = self._faces()
        for letter in set(map(ord, letters)):
            able = [face for face in faces if letter in face.characters]
            own = [face for face in able if family.casefold() in face.families]
            if able and not any(style in face.styles for face in own or able):
                return False
        return True

    def lacking(self, text: str) -> list[str]:
        """List the visible characters of a text that no font has."""
        faces = self._faces()
        visible = (each for each in dict.fromkeys(text) if each.isprintable())
        return [each for each in visible if not any(ord(each) in face.characters for face in faces)]

    def _faces(self) -> list["_Face"]:
        return [face for file in self.files for face in _faces_in(file, self.own_digests)]


@dataclass(frozen=True)
class _Face:
    families: frozenset[str]
    styles: frozenset[str]
    characters: frozenset[int]


@lru_cache(maxsize=256)
def _faces_in(file: str, digests: tuple[str, ...]) -> list[_Face]:
    """`digests` renews the answer when a workspace's font is replaced."""
    faces = []
    for font in fonts_in(file):
        flags, weight = font["head"].macStyle, font["OS/2"].usWeightClass if "OS/2" in font else 400
        styles = ["bold"] * (weight >= 600) + ["italic"] * bool(flags & 2)
        families = frozenset(map(str.casefold, _families(font)))
        faces.append(_Face(families, frozenset(styles), frozenset(font.getBestCmap() or ())))
    return faces


def fonts_in(file: str) -> Iterator[Any]:
    """Open each font in a file with fontTools. A collection holds several."""
    from fontTools.ttLib import TTCollection, TTFont

    with Path(file).open("rb") as stream:
        is_collection = stream.read(4) == b"ttcf"
        stream.seek(0)
        yield from TTCollection(stream, lazy=True).fonts if is_collection else [TTFont(stream, lazy=True)]


def _families(font: Any) -> list[str]:
    return list(filter(None, (font["name"].getDebugName(number) for number in (1, 16))))


def fonts_for(workspace: Workspace) -> Fonts:
    files = [_bundled(family, style) for family, (_, styles) in _BUNDLED.items() for style in styles.split()]
    paths = sorted(workspace.root.glob("fonts/**/*"))
    own = [path for path in paths if path.suffix.lower() in _ENDINGS and not is_litter(path)]
    families = [*_BUNDLED, *(name for path in own for name in _family_names(path, workspace))]
    digests = tuple(sha256(path.read_bytes()) for path in own)
    return Fonts((*files, *map(str, own)), tuple(dict.fromkeys(families)), digests)


@cache
def _bundled(family: str, style: str) -> str:
    spec = find_spec(_BUNDLED[family][0])
    assert spec and spec.origin, "the fonts are dependencies"
    return str(Path(spec.origin).parent / "files" / f"{family.replace(' ', '')}-{style}.ttf")


def _family_names(path: Path, workspace: Workspace) -> list[str]:
    position, names, is_variable = Position(workspace.label(path)), [], False
    try:
        for font in fonts_in(str(path)):
            font.getBestCmap()
            for table in font.reader.tables:
                font.reader[table]
            is_variable |= "fvar" in font
            names += _families(font)
    except Exception:  # fontTools raises whatever its parser trips on
        raise ContentError(
            Diagnostic("bad-asset", "this font is damaged", position, "copy it again")
        ) from None
    if is_variable:
        message = "this is a variable font, which would make each build differ"
        raise ContentError(Diagnostic("bad-asset", message, position, "use the family's static files"))
    return names
