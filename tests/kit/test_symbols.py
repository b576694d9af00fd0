import json
import re

import pytest
from support import CHECKOUT

from tablepack.layouts.parts.icons import ICONS
from tablepack.render.markdown import block_html, inline_html


@pytest.mark.parametrize("to_html", [block_html, inline_html])
@pytest.mark.parametrize(
    ("text", "drawn"),
    [
        ("Take ♠♥\ufe0f♦♣", ["spade", "heart", "diamond", "club"]),
        ("**★☆** and [★]", ["star", "star outline", "star"]),
        ("Gain :shield::id-card:.", ["shield", "id card"]),
        ("At 10:30:15, user:key:1 is :unknown:", []),
        ("Write `:shield:`", []),
    ],
)
def test_symbols_and_known_names_are_drawn(to_html, text, drawn):
    html = to_html(text, str)
    assert re.findall("<title>(.*?)</title>", html) == drawn
    assert not re.search("[♠♥♦♣★☆\ufe0f]", html)


def test_the_schema_offers_exactly_the_icons_that_exist():
    schema = json.loads((CHECKOUT / "schemas/kit/parts/icon.json").read_bytes())
    assert schema["enum"] == sorted(ICONS)
