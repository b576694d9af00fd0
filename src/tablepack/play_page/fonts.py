"""The fonts that a page names, cut down to the characters that it has."""

import base64
import io
import re
import string
from functools import lru_cache
from typing import Any, NamedTuple

from tablepack.render.fonts import Fonts

_USUAL = string.ascii_letters + string.digits + string.punctuation + " \xa0·–−‘’“”…×→£€"
"""Most pages need no more, and so share their subsets."""
_WEIGHT = re.compile(r"font(?:-weight)?(?:: ?|=\\?\")(?:italic )?([1-9]00)\b")


class _Face(NamedTuple):
    family: str
    weight: int
    is_italic: bool
    characters: frozenset[int]
    outlines: Any


def font_rules(fonts: Fonts, text: str) -> str:
    """Give an `@font-face` for each face that the text, with its styles, can call for."""
    found = "".join(set(text))
    needed = frozenset(map(ord, _USUAL + found + found.upper() + found.lower()))
    weights = {400, 700, *map(int, _WEIGHT.findall(text))}
    faces = [each for each in _faces(fonts) if each.weight in ({400} if each.is_italic else weights)]
    families = {family for family in fonts.families if family in text}
    return "".join(_rule(each, needed & each.characters) for each in faces if each.family in families)


@lru_cache(maxsize=4)
def _faces(fonts: Fonts) -> list[_Face]:
    import uharfbuzz as hb

    names, faces = hb.OTNameIdPredefined, []
    for blob in map(hb.Blob.from_file_path, fonts.files):
        for face in (hb.Face(blob, index) for index in range(hb.Face(blob).count)):
            style = hb.Font(face).get_style_value
            family = face.get_name(names.TYPOGRAPHIC_FAMILY) or face.get_name(names.FONT_FAMILY)
            weight, is_italic = int(round(style(hb.StyleTag.WEIGHT), -2)), bool(style(hb.StyleTag.ITALIC))
            faces.append(_Face(family, weight, is_italic, frozenset(face.unicodes), face))
    return faces


@lru_cache(maxsize=64)
def _rule(face: _Face, characters: frozenset[int]) -> str:
    """HarfBuzz cuts a font in a millisecond, where fontTools takes a quarter of a second."""
    import uharfbuzz as hb
    from fontTools.ttLib import TTFont

    wanted = hb.SubsetInput()
    wanted.unicode_set.update(set(characters))
    wanted.flags = hb.SubsetFlags.NO_HINTING
    font = TTFont(io.BytesIO(hb.subset(face.outlines, wanted).blob.data), recalcTimestamp=False)
    font.flavor = "woff"
    font.save(woff := io.BytesIO())
    name = "".join(each if each.isalnum() else f"\\{ord(each):06x}" for each in face.family)
    style = f"font-weight: {face.weight}; font-style: {'italic' if face.is_italic else 'normal'}"
    source = f"url(data:font/woff;base64,{base64.b64encode(woff.getvalue()).decode()})"
    return f'@font-face {{ font-family: "{name}"; {style}; src: {source} }}\n'
