"""What is typed into a form in one viewer shows whole in every other, inside its box."""

import pytest
import viewers
from support import Scratch, folded

SOURCES = {
    "game.yaml": """\
format: 1
title: Flood
components: [{id: report, layout: after-action-report, source: report.yaml, audience: table}]
""",
    "report.yaml": f"""\
roles: [Warden, Clerk]
objectives: [{{text: Move the stock., moment: 1}}]
moments: [{", ".join(f"{{title: Day {n}}}" for n in range(10))}]
""",
}
LANGUAGES = {
    "organisation": "Łódź Water",
    "facilitator": "Ștefan Țîrlea, Çağrı İnce",
    "name-1": "Ελένη Ψαρρού, Юрій Ґудзь, Ђорђе",
    "name-2": "Ħal Għaxaq, Tŷ Dŵr, Þórður",
    "job-1": "Šiaulių Ķekava Őrség Říčany ẞ",
    "job-2": "„Œuvre“ – 5 € (Ø\\ŋ)",
}
LONG = {
    "plan": "Cyber incident response and continuity plan, v12.4",
    "decided-1": "First line\nSecond line\nThird line\nFourth line",
    "decided-2": "We rang the bank and asked them to stop it. " * 6 + "The end.",
}
TYPED = LANGUAGES | LONG
SHOWN = [viewers.shown_by_pdfjs, viewers.shown_by_pdfium, viewers.shown_by_poppler]


@pytest.fixture(scope="module")
def form(tmp_path_factory):
    viewers.need_viewers()
    workspace = Scratch(tmp_path_factory.mktemp("forms"))
    for name, text in SOURCES.items():
        workspace.write(f"content/flood/{name}", text)
    return workspace.build("--paper", "a4").pack("flood").path("report")


def assert_whole(saved, shown_by, typed=TYPED):
    shown = {name: folded(text) for name, text in shown_by(saved, typed).items()}
    assert shown == {name: folded(text) for name, text in typed.items()}, shown_by.__name__


@pytest.mark.parametrize(
    ("first", "second"),
    [(viewers.type_in_pdfjs, viewers.type_in_pdfium), (viewers.type_in_pdfium, viewers.type_in_pdfjs)],
)
def test_a_form_that_two_people_fill_in_turn_shows_whole_everywhere(form, tmp_path, first, second):
    first(form, LANGUAGES, tmp_path / "half.pdf")
    second(tmp_path / "half.pdf", LONG, tmp_path / "whole.pdf")
    for shown_by in SHOWN:
        assert_whole(tmp_path / "whole.pdf", shown_by)


@pytest.mark.parametrize("fill", [viewers.type_in_pdfium, viewers.fill_undrawn])
def test_a_paragraph_far_too_long_for_its_box_shrinks_to_fit(form, tmp_path, fill):
    """pdf.js is left out. It counts lines without their spacing, so it stops shrinking too soon."""
    typed = TYPED | {"decided-3": "We rang the bank and asked them to stop it. " * 14 + "The end."}
    fill(form, typed, tmp_path / "filled.pdf")
    assert_whole(tmp_path / "filled.pdf", viewers.shown_by_poppler, typed)
