"""The patches leave WeasyPrint's output alone, and apply only where they may."""

from importlib import import_module

import pytest
from support import CHECKOUT

from tablepack.render.fonts import fonts_for
from tablepack.render.stylesheet import Stylesheet
from tablepack.typeset.engine import weasyprint
from tablepack.typeset.job import TypesetJob
from tablepack.typeset.patches import PATCHES, patched
from tablepack.workspace import Workspace

TEXT = (
    "An office <b>firewall</b>, <i>waving</i> at Αθήνα; in\u00adcompre\u00adhen\u00adsibil\u00adity "
    "and a-very-long-hyphenated-name, Supercalifragilisticexpialidocious \u202edesrever\u202c "
    "no\u00a0break\tafter a tab,\nafter a line end<br>and\u2028a separator. <u>The fifth line.</u> "
)
STYLES = [
    "",
    "text-align: justify",
    "text-align: right; direction: rtl",
    "letter-spacing: 0.1em; word-spacing: 0.3em",
    "hyphens: auto",
    "overflow-wrap: anywhere",
    "word-break: break-all",
    "white-space: pre-wrap",
    "white-space: pre-line",
    "white-space: nowrap; overflow: hidden; text-overflow: ellipsis",
    "line-clamp: 2",
    "font-variant: small-caps oldstyle-nums",
    "position: fixed",
    "display: table-cell",
]


HEADS = '@page :first { @top-center { content: "Running head" } }'


@pytest.fixture(autouse=True)
def switched_on(monkeypatch):
    monkeypatch.delenv("TABLEPACK_PATCHES", raising=False)


def job_for(body, css=""):
    html = f'<html lang="en-GB"><body style="font: 10pt Source Sans Pro">{body}'
    return TypesetJob(html, (Stylesheet("", css),), fonts_for(Workspace(CHECKOUT)), (210, 297), (0, 0))


def same_unpatched(job, monkeypatch):
    quick = job.run()
    monkeypatch.setenv("TABLEPACK_PATCHES", "off")
    assert job.run() == quick
    return quick


def applied():
    def targets():
        return [getattr(import_module(patch.module), patch.name) for patch in PATCHES]

    before = targets()
    with patched(job_for("")):
        during = targets()
    assert targets() == before
    return [was is not now for was, now in zip(before, during, strict=True)]


@pytest.mark.parametrize("style", STYLES)
def test_the_pdf_is_the_same_to_the_byte_without_patches(monkeypatch, style):
    css = f"p {{ {style} }} .first::first-line {{ font-size: 14pt }}"
    css += ".first::first-letter { font-weight: 900 }"
    body = "".join(f'<p style="width: {width}mm">{TEXT}' for width in (12, 31, 47, 80))
    body += f'<p class="first">{TEXT}</p><svg width="90" height="20"><text y="15">Waving</text></svg>'
    same_unpatched(job_for(f"<style>{css}</style>{body}"), monkeypatch)


@pytest.mark.parametrize(("kind", "words"), [("sheet", 3), ("face front", 1)])
def test_running_heads_print_on_sheets_and_not_on_cards_either_way(monkeypatch, kind, words):
    result = same_unpatched(job_for(f'<section class="{kind}">Word</section>', HEADS), monkeypatch)
    assert result.facts["pages"][0]["words"] == words


def test_every_patch_applies_to_the_pinned_weasyprint():
    """After an upgrade, run this file with the new version in `tested_on`, and measure again."""
    assert all(applied())


def test_the_switch_turns_every_patch_off(monkeypatch):
    monkeypatch.setenv("TABLEPACK_PATCHES", "off")
    assert not any(applied())


@pytest.mark.parametrize("version", ["70.1", "70.0.1", "70"])
def test_no_patch_applies_to_another_version(monkeypatch, version):
    monkeypatch.setattr(weasyprint, "__version__", version)
    assert not any(applied())
