"""A template is compiled once, and what is kept of it suits every game and language."""

import os
import tempfile

import pytest
from jinja2 import Environment

GAME = """format: 1
title: Note
language: {}
components: [{{id: note, kind: sheet, audience: table, template: note.html}}]
"""


@pytest.fixture
def notes(small, tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    small.write("templates/note.html", "<p>{{ 3|words }}, {{ ['a', 'b']|listed }}</p>")
    for language in ("en", "de"):
        small.write(f"content/{language}/game.yaml", GAME.format(language))
    return small


def test_a_filter_on_a_constant_follows_each_games_language(notes):
    assert [notes.html(name)["note"] for name in ("en", "de")] == [
        "<p>three, a and b</p>",
        "<p>drei, a und b</p>",
    ]


def test_it_is_compiled_again_only_when_its_text_changes(notes, monkeypatch):
    compiled, generate = [], Environment._generate
    monkeypatch.setattr(
        Environment,
        "_generate",
        lambda *given, **named: compiled.append(given[2]) or generate(*given, **named),
    )
    assert notes.html("en") == notes.html("en")
    assert compiled == ["note.html"]
    notes.write("templates/note.html", "<p>Changed</p>")
    assert notes.html("en")["note"] == "<p>Changed</p>"


def test_a_build_goes_on_where_they_cannot_be_kept_privately(notes, tmp_path):
    (tmp_path / f"_jinja2-cache-{os.getuid()}").write_text("in the way")
    assert notes.html("en")["note"] == "<p>three, a and b</p>"
