"""The small font for sheet labels. Drawing them directly spares typesetting a page for each variant."""

import io
import string
import struct
import unicodedata
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from tablepack.cache.keys import Keyed
from tablepack.cache.store import Result
from tablepack.render.fonts import Fonts, fonts_in

# Always included, so that nearly every PDF shares one cached font.
_USUAL = string.ascii_letters + string.digits + string.punctuation + " ·’–…"
_EUROPEAN = [(0xA0, 0x24F), (0x370, 0x58F), (0x10D0, 0x10FF)]
"""These are the ranges of Latin; of Greek, Cyrillic and Armenian; and of Georgian."""
TYPED = "".join(chr(code) for first, last in _EUROPEAN for code in range(first, last + 1))
TYPED += "əʒʼẞẀẁẂẃẄẅỲỳ‐‑—‘‚“”„‹›•‰€₴₺₽№™−→≤≥"
"""A form's font has each of these that any of the game's fonts has."""
_LOOKS_LIKE = {0x2010: "-", 0x2011: "-", 0x2009: " ", 0x200A: " "}
"""Few fonts have the no-break hyphen or the thin spaces, which word processors put in."""
_EM = 1000
_VIRAMA = 9
_MONGOLIAN = range(0x1800, 0x18B0)


@dataclass(frozen=True)
class _Glyph:
    outline: Any
    width: int


@dataclass(frozen=True)
class LabelFontJob(Keyed):
    fonts: Fonts
    characters: str

    @classmethod
    def covering(cls, fonts: Fonts, text: str) -> "LabelFontJob":
        return cls(fonts, "".join(sorted(set(_USUAL + _visible(text)))))

    def run(self) -> Result:
        """One TrueType font, with each character's outline from the first font that has one."""
        found: dict[str, _Glyph] = {}
        for font in (font for file in self.fonts.files for font in fonts_in(file)):
            if not (missing := [character for character in self.characters if character not in found]):
                break
            found |= _glyphs(font, missing)
        widths = {character: (number, found[character].width) for number, character in enumerate(found, 1)}
        return Result({"glyphs": widths}, _as_font(found))


def _glyphs(font: Any, characters: list[str]) -> dict[str, _Glyph]:
    from fontTools.pens.cu2quPen import Cu2QuPen
    from fontTools.pens.recordingPen import DecomposingRecordingPen
    from fontTools.pens.transformPen import TransformPen
    from fontTools.pens.ttGlyphPen import TTGlyphPen

    names = font.getBestCmap() or {}
    names = {code: names[ord(like)] for code, like in _LOOKS_LIKE.items() if ord(like) in names} | names
    wanted = {character: names[ord(character)] for character in characters if ord(character) in names}
    if not wanted or not ("glyf" in font or "CFF " in font):
        return {}
    shapes, scale, glyphs = font.getGlyphSet(), _EM / font["head"].unitsPerEm, {}
    for character, name in wanted.items():
        shapes[name].draw(recorded := DecomposingRecordingPen(shapes))
        if recorded.value or character.isspace():  # a colour font's own outlines are empty
            quadratic = Cu2QuPen(pen := TTGlyphPen(None), max_err=1, reverse_direction="CFF " in font)
            recorded.replay(TransformPen(quadratic, (scale, 0, 0, scale, 0, 0)))
            glyphs[character] = _Glyph(pen.glyph(), round(shapes[name].width * scale))
    return glyphs


def _as_font(found: dict[str, _Glyph]) -> bytes:
    from fontTools.fontBuilder import FontBuilder
    from fontTools.pens.ttGlyphPen import TTGlyphPen

    glyphs = {".notdef": _Glyph(TTGlyphPen(None).glyph(), 0)} | {f"u{ord(c):X}": g for c, g in found.items()}
    builder = FontBuilder(_EM)
    builder.updateHead(created=0, modified=0)  # the same bytes at any time
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap({ord(character): f"u{ord(character):X}" for character in found})
    builder.setupGlyf({name: glyph.outline for name, glyph in glyphs.items()})
    builder.setupHorizontalMetrics({name: (g.width, g.outline.xMin) for name, g in glyphs.items()})
    builder.setupHorizontalHeader(ascent=750, descent=-250)
    builder.setupNameTable({"familyName": "Labels", "styleName": "Regular", "psName": "Labels"})
    builder.setupPost(keepGlyphNames=False)
    builder.save(program := io.BytesIO())
    return program.getvalue()


def needs_shaping(character: str) -> bool:
    """Whether its script runs right to left, or joins or reorders its letters. Labels can do neither."""
    return (
        unicodedata.bidirectional(character) in ("R", "AL")
        or unicodedata.category(character) == "Mc"
        or unicodedata.combining(character) == _VIRAMA
        or ord(character) in _MONGOLIAN
    )


@dataclass(frozen=True)
class LabelFont:
    result: Result

    def lacks(self, text: str) -> list[str]:
        return [character for character in _visible(text) if character not in self.result.facts["glyphs"]]

    def width(self, text: str, points: float) -> float:
        """Measure the text in millimetres."""
        glyphs = self.result.facts["glyphs"]
        units: int = sum([glyphs[character][1] for character in _visible(text)])
        return units / 1000 * points * 25.4 / 72

    def shortened(self, text: str, points: float, room: float) -> str:
        while self.width(text, points) > room:
            text = text[:-2] + "…"
        return text

    def encoded(self, text: str) -> str:
        glyphs, visible = self.result.facts["glyphs"], _visible(text)
        return f"<{struct.pack(f'>{len(visible)}H', *[glyphs[each][0] for each in visible]).hex()}>"


@lru_cache(maxsize=1024)  # every page asks about its label
def _visible(text: str) -> str:
    """Drop soft hyphens and zero-width characters, which print nothing within a line."""
    if text.isascii():
        return text
    return "".join(c for c in unicodedata.normalize("NFC", text) if unicodedata.category(c) != "Cf")
