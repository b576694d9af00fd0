"""Nothing is clipped, dropped or substituted silently."""

import io
import socket

import pytest
from PIL import Image

CARDS = "content/night-watch/cards.yaml"
GAME = "content/night-watch/game.yaml"
GUIDE = "content/night-watch/guide.md"


def png():
    Image.effect_mandelbrot((90, 60), (-2, -1, 1, 1), 30).save(output := io.BytesIO(), "PNG")
    return output.getvalue()


@pytest.mark.parametrize(
    ("text", "code", "words"),
    [
        ("word " * 300, "overflow", "overflows by"),
        ("W" * 40, "overflow", "too wide"),
        ("word " * 9000, "overflow", "more than"),
        ("A 漢 here", "missing-glyph", "U+6F22"),
        ("A 🎲 here", "missing-glyph", "U+1F3B2"),
    ],
    ids=["long", "wide", "huge", "han", "emoji"],
)
def test_a_bad_card_is_named_with_its_line(small, text, code, words):
    small.replace(CARDS, "Each night, lock one player out. Look helpful by day.", text)
    [fault] = small.build_faults()
    assert (fault["code"], fault["file"], fault["line"]) == (code, CARDS, 8)
    assert "“Insider”" in fault["message"]
    assert words in fault["message"]
    assert small.build_faults() == [fault], "a warm build repeats it"


def test_every_length_of_card_is_either_whole_or_refused(small):
    cards = [{"title": f"N{n}", "text": "word " * n + "END"} for n in range(80, 230, 6)]
    small.edit(CARDS, lambda deck: deck.update(cards=cards))
    faults = " ".join(fault["message"] for fault in small.build_faults())
    fitting = [card for card in cards if f"“{card['title']}”" not in faults]
    assert fitting and fitting == cards[: len(fitting)]
    small.edit(CARDS, lambda deck: deck.update(cards=fitting))
    assert small.build("--paper", "a4").pack("night-watch").text("roles").count("END") == len(fitting)


def test_a_page_budget_names_the_section(small):
    small.replace(GAME, "source: guide.md", "source: guide.md\n    pages: 1")
    small.write(GUIDE, "# Guide\n\n## Nights\n\n" + "".join(f"Line {n} here.\n\n" for n in range(60)))
    [fault] = small.build_faults()
    assert (fault["code"], fault["file"]) == ("page-budget", GUIDE)
    assert "“Nights”" in fault["message"]
    assert f"“{small.read(GUIDE).splitlines()[fault['line'] - 1]}”" in fault["message"]


def test_lists_quotes_and_tables_raise_no_false_alarm(small):
    small.write(
        GUIDE, "# G\n\n1. one\n\n   more\n10. two\n    - deep\n\n> said\n\n| a | b |\n|-|-|\n| `c` | *d* |\n"
    )
    assert "deep" in small.build("--paper", "a4").pack("night-watch").text("guide")


def test_a_wide_word_on_a_sheet(small):
    small.write(GUIDE, "# Guide\n\n## Nights\n\nFine.\n\n" + "W" * 66)
    [fault] = small.build_faults()
    assert (fault["code"], fault["line"]) == ("overflow", 7)
    assert "“Nights”" in fault["message"]


@pytest.mark.parametrize(
    ("html", "code"),
    [
        ('<div style="height: 10mm">{{ "word " * 200 }}</div>', "overflow"),
        ('<div style="height: 10mm; overflow: hidden">{{ "word " * 200 }}</div>', "overflow"),
        ('<div style="position: absolute; top: 240mm">{{ "word " * 300 }}</div>', "overflow"),
        ('<p style="max-lines: 1; continue: discard">{{ "word " * 99 }}</p>', "overflow"),
        ('<p>Under</p><p style="position: absolute; top: 0">Over</p>', "overflow"),
        ('<p style="font-family: Comic Sans MS">x</p>', "missing-font"),
        ('<p style="colour: red">x</p>', "typesetting"),
        ('<a href="#nowhere">x</a>', "broken-link"),
        ("<p>{{ nothing }}</p>", "template"),
        ("<p>{% if %}</p>", "template"),
        ("<img src=\"{{ asset('none.png') }}\">", "bad-asset"),
    ],
)
def test_faults_that_a_template_can_cause(small, html, code):
    small.write("templates/shared/plain-sheet.html", html)
    assert {fault["code"] for fault in small.build_faults()} == {code}


def test_bad_css_has_its_line(small):
    small.replace(GAME, "format: 1", "format: 1\nstylesheet: mine.css")
    small.write("templates/mine.css", "/* a\nnote */\np { colour: red }")
    assert [(f["code"], f["file"], f["line"]) for f in small.build_faults()] == [
        ("bad-css", "templates/mine.css", 3)
    ]


@pytest.mark.parametrize(
    "content", [None, b"not a picture", png()[: len(png()) // 2]], ids=["missing", "text", "cut short"]
)
def test_a_missing_or_damaged_picture(small, content):
    if content:
        small.write("content/night-watch/assets/map.png", content)
    small.write(GUIDE, "# Guide\n\n![Map](map.png)\n")
    assert [(f["code"], f["file"], f["line"]) for f in small.build_faults()] == [("bad-asset", GUIDE, 3)]


def test_a_damaged_font(small):
    small.write("fonts/mine.ttf", b"\0\1\0\0 broken")
    assert [(f["code"], f["file"]) for f in small.build_faults()] == [("bad-asset", "fonts/mine.ttf")]


@pytest.mark.parametrize("way", ["markdown", "link", "template", "svg", "css"])
def test_no_file_outside_the_asset_folders_is_read(small, way):
    small.write("private.png", png())
    private = small.root / "private.png"
    image = f'<image href="{private.as_uri()}" width="9" height="9"/>'
    drawing = f'<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9">{image}</svg>'
    small.write("content/night-watch/assets/a.svg", drawing)
    (small.root / "content/night-watch/assets/link.png").symlink_to(private)
    if way == "template":
        small.write("templates/shared/plain-sheet.html", f'<img src="{private.as_uri()}">')
    elif way == "css":
        small.replace(GAME, "format: 1", "format: 1\nstylesheet: mine.css")
        small.write("templates/mine.css", "p { background: url(../private.png) }")
    else:
        name = {"markdown": "../../../private.png", "link": "link.png", "svg": "a.svg"}[way]
        small.write(GUIDE, f"![x]({name})")
    assert {fault["code"] for fault in small.build_faults()} == {"bad-asset"}


def test_the_network_is_never_touched(small):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        address = f"http://127.0.0.1:{listener.getsockname()[1]}/x"
        html = f'<link rel="stylesheet" href="{address}.css"><img src="{address}.png">'
        small.write("templates/shared/plain-sheet.html", html)
        assert {fault["code"] for fault in small.build_faults()} == {"bad-asset"}
        listener.setblocking(False)
        with pytest.raises(BlockingIOError):
            listener.accept()


def test_a_games_own_running_header_is_printed(small):
    small.replace(GAME, "format: 1", "format: 1\nstylesheet: mine.css")
    small.write("templates/mine.css", '@page { margin-top: 30mm; @top-left { content: "Running head" } }')
    assert "Running head" in small.build("--paper", "a4").pack("night-watch").text("guide")
