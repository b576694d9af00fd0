"""What makes WeasyPrint quicker leaves its output alone."""

import subprocess
import sys
from contextlib import nullcontext

import pytest
from support import CHECKOUT

from tablepack.render.fonts import fonts_for
from tablepack.typeset import engine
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


@pytest.mark.parametrize("style", STYLES)
def test_the_pdf_is_the_same_to_the_byte_without_shortcuts(monkeypatch, style):
    css = f"p {{ {style} }} .first::first-line {{ font-size: 14pt }}"
    css += ".first::first-letter { font-weight: 900 }"
    body = "".join(f'<p style="width: {width}mm">{TEXT}' for width in (12, 31, 47, 80))
    body += f'<p class="first">{TEXT}</p><svg width="90" height="20"><text y="15">Waving</text></svg>'
    html = f'<html lang="en-GB"><style>{css}</style><body style="font: 10pt Source Sans Pro">{body}'
    job = TypesetJob(html, (), fonts_for(Workspace(CHECKOUT)), (210, 297), (0, 0))
    quick = job.run()
    monkeypatch.setattr(engine, "shortcuts", lambda _: nullcontext())
    assert job.run() == quick


def test_the_fonttools_subsetter_loads_only_without_harfbuzz_subset():
    script = """
import sys
from tablepack.typeset.engine import weasyprint
assert "fontTools.subset" not in sys.modules
weasyprint.pdf.fonts.harfbuzz_subset = None
from tablepack.render.fonts import fonts_for
from tablepack.typeset.job import TypesetJob
from tablepack.workspace import BUNDLED, Workspace
html = '<p style="font-family: Source Sans Pro">Words'
result = TypesetJob(html, (), fonts_for(Workspace(BUNDLED)), (210, 297), (0, 0)).run()
assert sys.modules["fontTools.subset"].__file__
print(result.facts["faults"], len(result.blob) < 20_000)
"""
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=False)
    assert result.stdout == "[] True\n", result.stderr
