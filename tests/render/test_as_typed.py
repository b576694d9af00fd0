"""Every character typed is printed, or is markup that plainly took effect, or draws a message."""

import html
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tablepack.diagnostics import ContentError
from tablepack.model.shape import Shape
from tablepack.render.markdown import block_html, inline_html
from tablepack.render.plain_markup import LostText
from tablepack.sources.yaml_file import parse_yaml

SIGNS = [
    "+ 2 Gold\n- 1 Health",
    "- 2 Gold\n- 1 Health",
    "+ Fast\n\n- Loud",
    "Roll a d6:\n1. Rain\n3. Fog\n6. Storm",
    "1) Rain\n2) Fog",
    ">10: win",
    "> 10: win",
    "Deal X*2 now and X*3 later.",
    "(a+b)*(c+d)*2, or 2**3 and 2**4",
    "# of players: 4",
    "Date: __/__/____",
    "Score (__) of (__)",
    "___",
    "~~~ Night falls ~~~",
    "~~~ Night\nfalls",
    r"\\files\hr and C:\*.exe",
    "[player](s)",
    "Cost\n-",
    "#",
    "Mask *.corp and mail.*",
    "Block *@acme.com and admin@*",
    "Scan 10.0.*.* and *.*",
    "Wipe /var/*/logs/* and *-prod or dev-*",
    "Copy **/*.js and src/**/a or lib/**",
    "Card 4111-****-****-1234, until **/**/26",
    "Try p***word, s***et, j**n and m**y",
]


def words(markup):
    return html.unescape(re.sub("<[^>]*>", " ", markup)).split()


@pytest.mark.parametrize("text", SIGNS)
def test_signs_print_as_typed(text):
    assert "".join(words(block_html(text, str))) == "".join(text.split())


def test_they_reach_the_paper_in_order(small):
    cards = [{"title": "T", "text": text} for text in SIGNS]
    small.edit("content/night-watch/cards.yaml", lambda deck: deck.update(cards=cards))
    page = small.build("--paper", "a4").pack("night-watch").text("roles").replace(" ", "")
    assert [text for text in SIGNS if "".join(text.split()) not in page] == []


@pytest.mark.parametrize(
    ("text", "markup"),
    [
        ("1. a\n1. b", "<ol><li>a</li><li>b</li></ol>"),
        ("1. a\n2. b", "<ol><li>a</li><li>b</li></ol>"),
        ("- a\n  * b", "<ul><li>a<ul><li>b</li></ul></li></ul>"),
        ("> said", "<blockquote><p>said</p></blockquote>"),
        (
            "*a* _b_ __c__ un**d**o **2**",
            "<p><em>a</em> <em>b</em> <strong>c</strong> un<strong>d</strong>o <strong>2</strong></p>",
        ),
        ("# night watch\n\nText", '<h1 id="night-watch">night watch</h1><p>Text</p>'),
        ("Title\n===", '<h1 id="title">Title</h1>'),
        ("```sh\na * b\n```", '<pre><code class="language-sh">a * b</code></pre>'),
        ("***", "<hr />"),
        (
            "*Go.* *-1 Cash* *...or* **.exe** ***now***",
            "<p><em>Go.</em> <em>-1 Cash</em> <em>...or</em> <strong>.exe</strong> "
            "<em><strong>now</strong></em></p>",
        ),
        ("#\xa0Title\n-\xa0a\xa0b", '<h1 id="title">Title</h1><ul><li>a\xa0b</li></ul>'),
        (r"\*a\* **C:\temp**", r"<p>*a* <strong>C:\temp</strong></p>"),
        ("[A](https://example.org/a%20b?q=x%26y)", "<p>A (https://example.org/a%20b?q=x%26y)</p>"),
        (
            "[a](#b) [c](component:d)",
            '<p><a href="#b">a</a> <span class="xref" data-component="d">c</span></p>',
        ),
    ],
)
def test_ordinary_markdown_keeps_working(text, markup):
    assert block_html(text, str).replace("\n", "") == markup


OPENINGS = [
    "",
    "",
    "+ 2 ",
    "- 1 ",
    "+1 ",
    "-3 ",
    "* 2 ",
    ">",
    ">= 4 ",
    "> 9 ",
    "# of ",
    "#1 ",
    "3. ",
    "6) ",
    "~~~ ",
]
PHRASES = [
    "Gold",
    "d6",
    "X*2",
    "2*3*4",
    "n**2",
    "__/__",
    "____",
    "£__",
    "50%",
    "1-3:",
    "<5",
    "a_b_c",
    "&c",
    "!",
]
PHRASES += [
    "[name]",
    "[x](s)",
    r"\\host\share",
    r"C:\_old",
    "(a)*(b)",
    "~5",
    "|",
    "=",
    "?",
    "&lt;",
    "!!Run",
    "#3",
    "*.corp",
    "logs/*",
    "*@acme.com",
]
LINES = st.tuples(st.sampled_from(OPENINGS), st.lists(st.sampled_from(PHRASES), min_size=1, max_size=5))
GAME_TEXT = st.lists(LINES.map(lambda line: line[0] + " ".join(line[1])), min_size=1, max_size=4).map(
    "\n".join
)


@settings(max_examples=600)
@given(GAME_TEXT)
def test_game_like_text_prints_whole(text):
    for render in (block_html, inline_html):
        assert "".join(words(render(text, str))) == "".join(text.split())


@settings(max_examples=600)
@given(st.text("ab12 \n*_#>-+`~[]()|\\.=!", max_size=30))
def test_no_letter_or_digit_vanishes_from_any_text(text):
    try:
        markup = block_html(text, str)
    except LostText:
        return
    counted = "1" * markup.count("<li>") + "2" * markup.count("<li>")
    assert all((markup + counted).count(sign) >= text.count(sign) for sign in "ab12")


@settings(max_examples=600)
@given(LINES.map(lambda line: line[0] + " ".join(line[1])))
def test_unquoted_yaml_keeps_the_text_or_says_why_not(text):
    try:
        document, faults = parse_yaml(
            f"text: {text}\n", "f.yaml", Shape([{"additionalProperties": {"type": "string"}}])
        )
    except ContentError:
        return
    value = document.data["text"]
    # Validation refuses whatever is empty, or is not text.
    assert faults or value == text or not value or not isinstance(value, str)
