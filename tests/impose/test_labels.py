"""Sheet labels take each character from whichever font has it, and refuse what they would misprint."""

import io

import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from geometry import find_words, picture

GAME = "content/night-watch/game.yaml"


def font_of_blocks(family, characters, is_truetype):
    """Each character is a solid block, one em wide."""
    pen = TTGlyphPen(None) if is_truetype else T2CharStringPen(2048, None)
    pen.moveTo((0, 0))
    for corner in [(0, 1500), (2048, 1500), (2048, 0)]:
        pen.lineTo(corner)
    pen.closePath()
    characters += " "  # Pango takes a space from the font of the word before it
    names = [".notdef", *(f"u{ord(character):X}" for character in characters)]
    builder = FontBuilder(2048, isTTF=is_truetype)
    builder.setupGlyphOrder(names)
    builder.setupCharacterMap(dict(zip(map(ord, characters), names[1:], strict=True)))
    if is_truetype:
        builder.setupGlyf(dict.fromkeys(names, pen.glyph()))
    else:
        builder.setupCFF(family, {}, dict.fromkeys(names, pen.getCharString()), {})
    builder.setupHorizontalMetrics(dict.fromkeys(names, (2048, 0)))
    builder.setupHorizontalHeader(ascent=1600, descent=-400)
    builder.setupNameTable({"familyName": family, "styleName": "Regular", "psName": family})
    builder.setupOS2()
    builder.setupPost()
    builder.save(program := io.BytesIO())
    return program.getvalue()


def test_a_label_draws_on_several_fonts(small):
    small.write("fonts/one.otf", font_of_blocks("One", "夜警", is_truetype=False))
    small.write("fonts/two.ttf", font_of_blocks("Two", "番人", is_truetype=True))
    small.replace(GAME, "title: Night Watch", "title: 夜警 and 番人")
    pack = small.build("--paper", "a4").pack("night-watch")
    assert "夜警 and 番人 · Roles · Table" in pack.text("roles")
    page = picture(pack.path("roles"), 1, 10)
    for word in ("夜警", "番人"):
        [spot] = [each for each in find_words(pack.path("roles"), word) if each.page == 1 and each.y > 285]
        # Two blocks at 7 pt are 4.9 mm wide, and a space follows them.
        greys = [page.getpixel((round(spot.x * 10) + x, round(spot.y * 10)))[0] for x in range(-27, 28)]
        assert sum(grey < 128 for grey in greys) == pytest.approx(49, abs=2)


@pytest.mark.parametrize("title", ["אחד", "حارس", "कि"])
def test_a_script_that_would_print_out_of_order_is_refused(small, title):
    small.write("fonts/one.ttf", font_of_blocks("One", title, is_truetype=True))
    small.replace(GAME, "title: Night Watch", f"title: {title}")
    [fault] = small.build_faults()
    assert (fault["line"], "right to left" in fault["message"]) == (2, True)


def test_the_repeated_warning_keeps_clear_of_a_thin_rule(small):
    def repeated(top):
        rule = f'<div style="position: fixed; top: {top}mm; width: 100%; border-top: 0.3mm solid"></div>'
        small.write("templates/ruled.html", rule + '<p style="margin-top: 245mm">{{ game.title }}</p>')
        path = small.build("--paper", "letter").pack("night-watch", "letter").path("guide")
        return [word.y for word in find_words(path, "ONLY") if word.page == 2 and word.angle == 0]

    small.replace(GAME, "source: guide.md", "template: ruled.html")
    small.root.joinpath("content/night-watch/guide.md").unlink()
    assert any(12.7 < y < 16 for y in repeated(20))
    assert not any(12.7 < y < 16 for y in repeated(0))
