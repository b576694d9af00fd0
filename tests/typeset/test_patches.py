"""The patches leave WeasyPrint's output alone, and apply only where they may."""

import ctypes.util
import platform
import sys

import pytest
from support import CHECKOUT

from tablepack.render.fonts import fonts_for
from tablepack.render.stylesheet import Stylesheet
from tablepack.typeset import patches
from tablepack.typeset.engine import weasyprint
from tablepack.typeset.job import TypesetJob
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


@pytest.fixture
def tested_python(monkeypatch):
    monkeypatch.setattr(platform, "python_version", lambda: patches.CPYTHON)
    monkeypatch.setattr(sys, "platform", "linux")


def applied():
    def targets():
        return {"margins": weasyprint.layout.make_margin_boxes, "search": ctypes.util.find_library}

    before = targets()
    with patches.without_unused_margin_boxes(job_for("")), patches.without_library_search():
        during = targets()
    assert targets() == before
    return {name for name in before if before[name] is not during[name]}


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


def test_the_patches_apply_to_the_pinned_versions_unless_switched_off(tested_python, monkeypatch):
    """After an upgrade, name the new versions in `patches`, run this file, and measure again."""
    assert applied() == {"margins", "search"}
    monkeypatch.setenv("TABLEPACK_PATCHES", "off")
    assert applied() == set()


@pytest.mark.parametrize(
    ("package", "left"), [("weasyprint", set()), ("cffi", {"margins"}), ("python", {"margins"})]
)
def test_no_patch_applies_to_another_version(tested_python, monkeypatch, package, left):
    newer = [n.replace(".dist", ".1.dist") if n.startswith(f"{package}-") else n for n in patches.installed()]
    monkeypatch.setattr(patches, "installed", lambda: newer)
    if package == "python":
        monkeypatch.setattr(platform, "python_version", lambda: "3.11.8")
    assert applied() == left
