"""What is printed can be read: in contrast, uncovered, in order, in its weight, and with whole pictures."""

import io
import json
import random

import pikepdf
import pypdfium2
import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTCollection, TTFont
from PIL import Image

CARDS, GAME, GUIDE = (f"content/night-watch/{name}" for name in ("cards.yaml", "game.yaml", "guide.md"))
SHEET, ASSETS = "templates/shared/plain-sheet.html", "content/night-watch/assets/"
SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="200" height="90">{}</svg>'


def saved(image, kind="PNG"):
    image.save(output := io.BytesIO(), kind)
    return output.getvalue()


def block_font(family, characters):
    """One face, in which every character is a square."""
    pen = TTGlyphPen(None)
    pen.moveTo((50, 0))
    for point in ((50, 600), (550, 600), (550, 0)):
        pen.lineTo(point)
    pen.closePath()
    square, names = pen.glyph(), {ord(each): f"u{ord(each):04X}" for each in characters + " "}
    builder = FontBuilder(1000, isTTF=True)
    builder.setupGlyphOrder(order := [".notdef", *names.values()])
    builder.setupCharacterMap(names)
    builder.setupGlyf(dict.fromkeys(order, square))
    builder.setupHorizontalMetrics(dict.fromkeys(order, (600, 50)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": family, "styleName": "Regular", "psName": family})
    builder.setupOS2()
    builder.setupPost()
    builder.save(output := io.BytesIO())
    return output.getvalue()


def found(workspace):
    result = workspace.run("build", "--jobs=1", "--paper=a4", "--format=json")
    return {(each["code"], each["severity"]) for each in json.loads(result.stdout)["diagnostics"]}


def guide_page(workspace):
    pack = workspace.build("--paper=a4").pack("night-watch")
    return pypdfium2.PdfDocument(pack.path("guide").read_bytes())[pack.component("guide")["pages"][0] - 1]


def test_a_pale_palette_is_a_fault(small):
    small.replace(GAME, "format: 1", 'format: 1\npalette: {main: "#fff3b0"}')
    assert ("contrast", "error") in found(small)


@pytest.mark.parametrize(
    ("border", "height", "fill", "is_struck"),
    [
        ("border: 0.2mm solid #777", 22.5, "none", True),
        ("border: 0.2mm solid #777", 19, "none", False),
        ("border-left: 0.2mm solid #777", 22.5, "none", False),
        ("border: 0.2mm solid #777", 22.5, "white", False),
    ],
)
def test_a_border_through_text_is_a_warning(small, border, height, fill, is_struck):
    words = (
        f'<p style="position: absolute; top: 20mm; left: 9mm; background: {fill}">The foot of the card</p>'
    )
    small.write(SHEET, f'<div style="position: relative; height: {height}mm; {border}">{words}</div>')
    assert found(small) == ({("contrast", "warning")} if is_struck else set())


OVER = '<img style="position: absolute; top: 0; left: {}mm; width: 30mm" src="{{{{ asset("{}.png") }}}}">'
DISC = """<p style="box-sizing: border-box; width: 60mm; height: 60mm; margin: 40mm; border-radius: 50%;
    background: #000; color: #fff; {}">Hi</p>"""
WORDS = (
    '<p style="position: relative; margin-top: 5mm; color: {}">Some words that run on for a little while</p>'
)


@pytest.mark.parametrize(
    ("html", "faults"),
    [
        (WORDS.format("black") + OVER.format(0, "pale"), {("overflow", "error")}),
        (WORDS.format("black") + OVER.format(40, "pale"), {("overflow", "error")}),
        (WORDS.format("black") + OVER.format(0, "clear"), set()),
        (OVER.format(0, "pale") + WORDS.format("black"), set()),
        (OVER.format(0, "dark") + WORDS.format("black"), {("contrast", "error")}),
        (WORDS.format("#aaa"), {("contrast", "warning")}),
        (WORDS.format("black; opacity: 0.1"), {("contrast", "error")}),
        (WORDS.format("white; background: linear-gradient(black, navy)"), set()),
        (DISC.format("padding: 25mm"), set()),
        (DISC.format("padding: 0"), {("contrast", "error")}),
        (DISC.format("padding: 2mm; transform: scale(1.5)"), {("contrast", "error")}),
        (
            '<p style="background: #000; color: #fff">On <b style="position: absolute; top: 30mm">off',
            {("contrast", "error")},
        ),
        (
            '<div style="border-top: 20mm solid black"></div><p style="margin-top: -12mm">On a border',
            {("contrast", "error")},
        ),
        ("<style>@page { background: black }</style><p>On the page", {("contrast", "error")}),
        ('<p aria-hidden="true" style="color: #eee">Watermark</p>', set()),
    ],
)
def test_text_stands_out_from_what_is_around_it(small, html, faults):
    for name, colour in {"pale": "#ddeeffff", "dark": "#101828ff", "clear": "#00000000"}.items():
        small.write(f"{ASSETS}{name}.png", saved(Image.new("RGBA", (9, 9), colour)))
    small.write(SHEET, html)
    assert found(small) == faults


def test_plain_pages_are_judged_without_being_drawn(small, monkeypatch):
    monkeypatch.delattr("tablepack.typeset.legibility.rasterise")
    small.write(CARDS, f"cards: [{{title: Long, text: {'Keep the lights on. ' * 11}}}]")
    assert found(small) == set()


def test_a_warning_about_a_page_can_be_waived(small):
    small.write("fonts/blocks.ttf", block_font("Blocks", "日本"))
    small.write(GUIDE, "# 日\n\nA **本** word.")
    assert found(small) == {("missing-style", "warning")}
    small.replace(GUIDE, "A **", "<!-- waive missing-style: the kanji stand out anyway -->\nA **")
    assert found(small) == set()
    small.replace(GUIDE, "**", "")
    assert found(small) == {("idle-waiver", "warning")}


def test_hebrew_prints_in_order_or_is_refused(small):
    small.write("fonts/blocks.ttf", block_font("Blocks", "אבג"))
    small.write(GUIDE, "א **ב** ג.")
    text = guide_page(small).get_textpage()
    lefts = {text.get_text_range(n, 1): text.get_charbox(n)[0] for n in range(text.count_chars())}
    assert lefts["א"] > lefts["ב"] > lefts["ג"]
    for mixed in ("א one **two** three ג", "Say א **ב** now"):
        small.write(GUIDE, mixed)
        assert ("text-order", "error") in found(small)


@pytest.mark.parametrize(
    "inside",
    [
        '<foreignObject width="90" height="50"><div xmlns="http://www.w3.org/1999/xhtml">A</div></foreignObject>',
        "<flowRoot><flowPara>Boiler room</flowPara></flowRoot>",
        '<image href="a.svg" width="9" height="9"/>',
    ],
)
def test_a_drawing_that_would_not_be_whole_is_refused_by_name(small, inside):
    small.write(ASSETS + "a.svg", SVG.format(inside))
    small.write(GUIDE, "# Guide\n\n![](a.svg)")
    [fault] = small.build_faults()
    assert (fault["code"], fault["file"], fault["line"], "`a.svg`" in fault["message"]) == (
        "bad-asset",
        GUIDE,
        3,
        True,
    )


def test_sound_pictures_print(small):
    small.write(ASSETS + "grey.png", saved(Image.new("I;16", (60, 60), 77 * 257)))
    small.write(ASSETS + "ref.png", saved(Image.new("RGB", (60, 60), (0, 128, 128))))
    small.write(ASSETS + "a.svg", SVG.format('<image href="ref.png" width="60" height="60"/>'))
    small.write(GUIDE, "![](grey.png) ![](a.svg)")
    small.replace(CARDS, "title: Analyst", 'title: "![](ref.png) Analyst"')
    colours = {colour: count for count, colour in guide_page(small).render().to_pil().getcolors(1 << 24)}
    assert colours[77, 77, 77] > 1000 < colours[0, 128, 128]


def test_a_shared_photograph_is_held_once(small):
    photograph = saved(Image.frombytes("RGB", (600, 400), random.Random(1).randbytes(720_000)), "JPEG")
    small.write(ASSETS + "photo.jpg", photograph)
    cards = [{"title": f"Card {n}", "text": "![](photo.jpg)"} for n in range(45)]
    small.edit(CARDS, lambda deck: deck.update(cards=cards))
    assert len(small.html("night-watch")["roles"]) < len(photograph)
    with pikepdf.open(small.build("--paper=a4").pack("night-watch").path("roles")) as pdf:
        streams = [each for each in pdf.objects if isinstance(each, pikepdf.Stream)]
        assert [each.read_raw_bytes() for each in streams if each.get("/Subtype") == "/Image"] == [photograph]


def test_css_is_parsed_as_css(small):
    small.replace(GAME, "format: 1", 'format: 1\nstylesheet: a.css\npalette: {main: "#008080"}')
    small.write("templates/a.css", '@import url(b.css);\nq::after { content: "url(x) @font-face /*" }')
    small.write("templates/b.css", ".framed { border: 9mm solid var( --main, #ff0000) }")
    small.write(SHEET, '<p class="framed">A</p><div style="height: 9mm; background: var(--accent)"></div>')
    colours = {
        colour for count, colour in guide_page(small).render().to_pil().getcolors(1 << 24) if count > 999
    }
    assert {(0, 128, 128), (0xB2, 0x3A, 0x1E)} <= colours and (255, 0, 0) not in colours


def test_every_font_of_a_collection_prints(small):
    collection = TTCollection()
    collection.fonts = [TTFont(io.BytesIO(block_font(*each))) for each in [("One", "甲"), ("Two", "乙")]]
    collection.save(both := io.BytesIO())
    small.write("fonts/both.ttc", both.getvalue())
    small.write(GUIDE, "甲 and 乙")
    small.replace(GAME, "title: Night Watch", "title: Night 乙")
    page = guide_page(small).get_textpage()
    text = page.get_text_range()
    assert "甲 and 乙" in text and "Night 乙 ·" in text
    boxes = [page.get_charbox(text.index("甲") + offset) for offset in (0, 6)]
    assert all(right - left > 3 for left, _, right, _ in boxes)


def test_a_no_break_hyphen_prints_and_holds_its_word_together(small):
    small.replace(GAME, "title: Night Watch", "title: Night\u2011Watch")
    small.write(GUIDE, " ".join(["electronic\u2011mail", "a"] * 40))
    text = guide_page(small).get_textpage().get_text_range().replace("\u2060", "")
    assert text.count("electronic-mail") == 40


def test_a_code_block_is_set_in_monospace(small):
    small.write(GUIDE, "```\niiii|\nWWWW|\n```")
    page = guide_page(small).get_textpage()
    bars = [page.get_charbox(n)[0] for n in range(page.count_chars()) if page.get_text_range(n, 1) == "|"]
    assert bars == [pytest.approx(bars[1])] * 2


def test_a_hash_in_a_code_block_wraps(small):
    small.write(GUIDE, f"```\n{'9f' * 64}\n```\n\nOr `{'8e' * 64}`.")
    assert "9f" * 64 in small.build("--paper=a4").pack("night-watch").text("guide").replace(" ", "")


@pytest.mark.parametrize("length", [390, 2_000])
def test_an_overflow_says_about_how_much_to_cut(small, length):
    small.write(CARDS, f"cards: [{{title: T, text: {'word ' * length}}}]")
    [fault] = small.build_faults()
    cut = int(fault["hint"].split()[2].replace(",", ""))
    assert length - 160 < cut < length + 100
    small.write(CARDS, f"cards: [{{title: T, text: {'word ' * max(length - cut, 1)}}}]")
    assert found(small) == set()


def test_a_font_that_does_not_load_is_named(tmp_path):
    from tablepack.diagnostics import ContentError
    from tablepack.render.fonts import Fonts
    from tablepack.typeset.job import TypesetJob

    with pytest.raises(ContentError, match=r"gone\.ttf does not load"):
        TypesetJob(
            "", "", ("Words",), False, (), Fonts((str(tmp_path / "gone.ttf"),), (), ()), (99, 99), (0, 0)
        ).run()
