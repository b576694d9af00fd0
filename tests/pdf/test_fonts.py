"""An imposed PDF holds each font once, and looks and reads as it would with every piece's own subset."""

import io
import re
import shutil

import pikepdf
import pytest
from fontTools.ttLib import TTFont
from geometry import picture
from support import page_texts


def font_names(path):
    with pikepdf.open(path) as pdf:
        fonts = [
            each for each in pdf.objects if isinstance(each, pikepdf.Dictionary) and "/ToUnicode" in each
        ]
        return [str(font.BaseFont) for font in fonts]


EVERY_LETTER = " ".join(map(chr, [*range(0xC0, 0x17F), *map(ord, "0123456789−…€£,.;:!?()")]))
MIXED = {"one": "Quiz: **ĲŁ fjord** `x=1`", "two": "Ωμέγα Ящик **Öl, żubr** `{7}`", "three": "Ça *va* ñ"}
MADE_OF_PARTS = {"one": "ü **ü** *é*", "two": "\n\n".join(f"{m}{EVERY_LETTER}{m}" for m in ("", "*", "**"))}
"""A subset with few glyphs gives their accents numbers that other letters have in a fuller one."""


@pytest.mark.parametrize("words", [MIXED, MADE_OF_PARTS])
def test_subsets_are_joined_without_a_change_to_any_page(small, monkeypatch, tmp_path, words):
    for name, text in words.items():
        small.write(f"content/fonts/{name}.md", f"# {name}\n\n{text}")
    sheets = ", ".join(f"{{id: {name}, kind: sheet, audience: table, source: {name}.md}}" for name in words)
    small.write("content/fonts/game.yaml", f"format: 1\ntitle: Fonts\ncomponents: [{sheets}]")

    joined = shutil.copy(small.build("fonts", "--paper", "a4").pack("fonts").path("one"), tmp_path / "joined")
    shutil.rmtree(small.root / "build")
    monkeypatch.setattr("tablepack.pdf.imposed.keep_fonts_once", lambda *_: None)
    apart = small.build("fonts", "--paper", "a4").pack("fonts").path("one")

    assert sorted(font_names(joined)) == sorted(set(font_names(apart))) != sorted(font_names(apart))
    assert page_texts(joined) == page_texts(apart)
    pages = range(1, len(words) + 1)
    assert all(picture(joined, page).tobytes() == picture(apart, page).tobytes() for page in pages)


def test_the_label_font_holds_just_the_letters_of_its_labels(small):
    pack = small.build("--paper", "a4").pack("night-watch")
    with pikepdf.open(pack.path("roles")) as pdf:
        label = pdf.pages[0].Resources.Font.Label
        program = TTFont(io.BytesIO(label.DescendantFonts[0].FontDescriptor.FontFile2.read_bytes()))
        said = re.findall(r"<(\w{4})> <(\w{4})>\n", label.ToUnicode.read_bytes().decode())
    letters = {int(glyph, 16): chr(int(letter, 16)) for glyph, letter in said}
    drawn = {n for n, name in enumerate(program.getGlyphOrder()) if program["glyf"][name].numberOfContours}
    assert set("NightWatchRoles·") <= {letters[number] for number in drawn} <= set(pack.text("roles"))
