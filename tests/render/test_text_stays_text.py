import pytest

from tablepack.locale.language import ENGLISH
from tablepack.render.markdown import _parser, block_html

TRICKY = [
    "<b>bold</b> <script>alert('x')</script>",
    "{{ 7 * 7 }} {% if x %} {0} %s",
    "&amp; &copy; <!-- note -->",
    "[Name]: says",
    '</div></section><img src="file:///x">',
]


def test_markup_and_template_syntax_print_as_typed(small):
    cards = [{"title": "T", "text": text} for text in TRICKY]
    small.edit("content/night-watch/cards.yaml", lambda deck: deck.update(cards=cards))
    small.edit("content/night-watch/game.yaml", lambda game: game.update(title="<i>R&D</i> {{ x }}"))
    small.write("content/night-watch/guide.md", "\n\n".join(TRICKY))
    pack = small.build("--paper", "a4").pack("night-watch")
    for component in ("roles", "guide"):
        printed = pack.text(component).replace(" ", "")
        assert [
            text for text in [*TRICKY, "<i>R&D</i> {{ x }}"] if text.replace(" ", "") not in printed
        ] == []


def test_an_outside_link_prints_its_address():
    assert block_html("[Advice](https://example.org/a)", str) == "<p>Advice (https://example.org/a)</p>\n"


def test_an_extra_table_cell_is_not_dropped(small):
    small.write("content/night-watch/guide.md", "# G\n\n| a | b |\n|---|---|\n| 1 | 2 | lost |\n")
    assert [(fault["code"], fault["line"]) for fault in small.build_faults()] == [("markdown", 5)]


@pytest.mark.parametrize("text", ["Plain words, 3 of them.", 'A & B > C\'s "d"', "Wow! - # + 1. x", "Line\n"])
def test_the_shortcut_for_plain_text_agrees_with_the_parser(text):
    assert block_html(text, str) == _parser().render(text, {"language": ENGLISH, "icons": True})
