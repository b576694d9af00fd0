"""A translation that does not fit is set in smaller type. The source language never is."""

import pypdfium2
import pytest
from pseudo import CODE, pseudo, pseudo_translate

HOME = "content/night-watch/"
LINE = "Keep watch over the plant all night and report what you see. "


def sizes(path, word):
    """In points, of each place where the word prints."""
    with pypdfium2.PdfDocument(path) as pdf:
        pages = [page.get_textpage() for page in pdf]
        found = [(page, hit[0]) for page in pages for hit in iter(page.search(word).get_next, None)]
        return {round(0.75 * pypdfium2.raw.FPDFText_GetFontSize(page, at), 1) for page, at in found}


@pytest.fixture
def full(small):
    """With one card and a one-page sheet that English nearly fills."""
    small.write("templates/tight.html", "{% block front %}<p>{{ card.text }}</p>{% endblock %}")
    small.write(HOME + "cards.yaml", f"cards:\n- text: Long. {LINE * 14}\n- text: Brief.")
    small.write(HOME + "guide.md", f"## The night\n\n{LINE * 68}\n\nSee [above](#the-night).")

    def change(game):
        for component in game["components"]:
            component.update({"template": "tight.html"} if component["kind"] == "deck" else {"pages": 1})

    small.edit(HOME + "game.yaml", change)
    return small


def test_only_what_would_overflow_is_set_smaller(full):
    pseudo_translate(full, "night-watch")
    pack = full.build("--language", CODE, "--paper=a4").pack("night-watch")
    assert sizes(pack.path("roles"), pseudo("Brief")) == {9}
    assert 6.5 <= max(sizes(pack.path("roles"), pseudo("Long"))) < 9
    assert len(pack.page_texts("guide")) == 1


def test_the_same_length_is_refused_in_the_source_language(full):
    for name in ("cards.yaml", "guide.md"):
        full.replace(HOME + name, LINE, pseudo(LINE))
    assert {fault["code"] for fault in full.build_faults()} == {"overflow", "page-budget"}


def test_a_translated_label_is_cut_short_and_keeps_its_other_parts(small):
    small.replace(HOME + "game.yaml", "title: Night Watch", f"title: {'Night Watch ' * 8}")
    pseudo_translate(small, "night-watch")
    text = small.build("--language", CODE, "--paper=a4").pack("night-watch").text("roles")
    assert f"… · {pseudo('Roles')} · {pseudo('Table')}" in text
