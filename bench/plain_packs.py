"""The shipped packs as a plain WeasyPrint script would set them: each pack in full, in its own process.

It is handed finished HTML, and neither checks nor imposes, so the comparison favours it.
"""

import json
import sys
from dataclasses import replace
from pathlib import Path

from bench.timing import Timing, timed
from tablepack.check.workspace import check_workspace
from tablepack.impose.printing import PAPERS
from tablepack.render.fonts import fonts_for
from tablepack.render.renderer import Look, Renderer
from tablepack.resolve.components import in_every_version
from tablepack.resolve.selection import select
from tablepack.typeset.pieces import PieceJobs
from tablepack.workspace import BUNDLED, Workspace

_SCRIPT = """
import json, os, sys
os.environ["FONTCONFIG_FILE"] = sys.argv[2]
from weasyprint import CSS, HTML
for html, css in json.load(open(sys.argv[1])):
    HTML(string=html).write_pdf(stylesheets=[CSS(string=css)])
"""


def time_plain_packs(folder: Path) -> Timing:
    workspace = Workspace(BUNDLED)
    fonts = fonts_for(workspace)
    font_folders = "".join(f"<dir>{path}</dir>" for path in {Path(file).parent for file in fonts.files})
    (folder / "fonts.conf").write_text(
        f"<fontconfig>{font_folders}<cachedir>{folder}</cachedir></fontconfig>"
    )
    seconds = 0.0
    for resolved in select(check_workspace(workspace)[0]):
        renderer, documents = Renderer(workspace, Look.of(resolved.game)), []
        for component in in_every_version(resolved.components):
            if jobs := PieceJobs(renderer.component(resolved, component), renderer).jobs:
                whole = replace(jobs[0], parts=tuple(part for job in jobs for part in job.parts))
                documents.append((whole.html, "\n".join(sheet.css for sheet in whole.stylesheets)))
        (folder / "pack.json").write_text(json.dumps(documents))
        for _ in PAPERS:
            seconds += timed(
                sys.executable, "-c", _SCRIPT, folder / "pack.json", folder / "fonts.conf"
            ).seconds
    return Timing(seconds)
