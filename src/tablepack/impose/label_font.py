"""The small font for sheet labels. Drawing them directly spares typesetting a page for each variant."""

import io
import string
import unicodedata
from dataclasses import dataclass
from functools import cached_property

from tablepack.typeset.fonts import Fonts
from tablepack.work.cache import Result, digest, toolchain

# Always included, so that nearly every PDF shares one cached subset.
_USUAL = string.ascii_letters + string.digits + string.punctuation + " ·’–…"


@dataclass(frozen=True)
class LabelFontJob:
    fonts: Fonts
    characters: str

    @classmethod
    def covering(cls, fonts: Fonts, text: str) -> "LabelFontJob":
        return cls(fonts, "".join(sorted(set(_USUAL + text))))

    @cached_property
    def key(self) -> str:
        return digest(toolchain(), self)

    def run(self) -> Result:
        """A subset of the first TrueType font that lacks fewest of the characters."""
        from fontTools import subset
        from fontTools.ttLib import TTFont

        candidates = []
        for file in self.fonts.files:
            font = TTFont(file, recalcTimestamp=False)
            if "glyf" in font:
                cmap = font.getBestCmap()
                candidates.append((sum(ord(character) not in cmap for character in self.characters), font))
                if not candidates[-1][0]:
                    break
        font = min(candidates, key=lambda candidate: candidate[0])[1]
        for table in set(font.keys()) - set(_KEPT_TABLES):
            del font[table]  # the subsetter would parse the large kerning tables before dropping them
        subsetter = subset.Subsetter(subset.Options(hinting=False))
        subsetter.populate(text=self.characters)
        subsetter.subset(font)
        scale = 1000 / font["head"].unitsPerEm
        glyphs = {
            chr(code): (font.getGlyphID(name), round(font["hmtx"][name][0] * scale))
            for code, name in sorted(font.getBestCmap().items())
        }
        font.save(program := io.BytesIO())
        return Result({"name": font["name"].getDebugName(6), "glyphs": glyphs}, program.getvalue())


_KEPT_TABLES = ("GlyphOrder", "head", "hhea", "maxp", "OS/2", "hmtx", "cmap", "loca", "glyf", "name", "post")


@dataclass(frozen=True)
class LabelFont:
    result: Result

    def lacks(self, text: str) -> list[str]:
        return [character for character in _visible(text) if character not in self.result.facts["glyphs"]]

    def width(self, text: str, points: float) -> float:
        """In millimetres."""
        units: int = sum(self.result.facts["glyphs"][character][1] for character in _visible(text))
        return units / 1000 * points * 25.4 / 72

    def shortened(self, text: str, points: float, room: float) -> str:
        while self.width(text, points) > room:
            text = text[:-2] + "…"
        return text

    def encoded(self, text: str) -> str:
        return (
            "<"
            + "".join(f"{self.result.facts['glyphs'][character][0]:04x}" for character in _visible(text))
            + ">"
        )


def _visible(text: str) -> str:
    """Without soft hyphens and zero-width characters, which print nothing within a line."""
    return text if text.isascii() else "".join(c for c in text if unicodedata.category(c) != "Cf")
