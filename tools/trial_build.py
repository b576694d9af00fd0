"""Build a small game in a font of its own, as a designer would, to try a system's Pango and fontconfig."""

import argparse
import shutil
import subprocess
import sys
import tempfile
from importlib.resources import files
from pathlib import Path

import pikepdf
import pypdfium2
from fontTools.ttLib import TTFont

from tablepack.workspace import BUNDLED

FAMILY = "Trial Face"
_POSTSCRIPT_NAME = "TrialFace-Regular"
_GUIDE = "Deal one card to each player"
_LOADED_LIBRARIES = """
from pathlib import Path
from weasyprint.text.ffi import pango
print(pango.pango_version(), *Path("/proc/self/maps").read_text().splitlines(), sep="\\n")
"""


def make_workspace(root: Path) -> None:
    game = shutil.copytree(BUNDLED / "content/night-watch", root / "content/night-watch")
    with (game / "game.yaml").open("a", encoding="utf-8") as manifest:
        manifest.write("stylesheet: trial.css\n")
    (root / "templates").mkdir()
    (root / "templates/trial.css").write_text(f'p {{ font-family: "{FAMILY}" }}', encoding="utf-8")
    (root / "fonts").mkdir()
    with TTFont(str(files("font_source_serif_pro") / "files/SourceSerifPro-Regular.ttf")) as font:
        names = {1: FAMILY, 3: _POSTSCRIPT_NAME, 4: FAMILY, 6: _POSTSCRIPT_NAME, 16: FAMILY}
        for record in font["name"].names:
            record.string = names.get(record.nameID, record.string)
        font.save(root / "fonts/trial.ttf")


def build(root: Path, start: Path) -> None:
    """From nothing, so that no cache stands in for the libraries."""
    shutil.rmtree(root / "build", ignore_errors=True)
    folder = root.relative_to(start) if root.is_relative_to(start) else root
    command = [sys.executable, "-m", "tablepack", "-C", str(folder), "build", "--paper=a4", "--jobs=2"]
    if status := subprocess.run(command, cwd=start).returncode:
        sys.exit(f"The build from {start} ended with status {status}.")


def check_guide(root: Path) -> None:
    """The PDF that holds the guide's paragraph embeds the workspace's font."""
    guides = [path for path in root.glob("build/**/*.pdf") if _GUIDE in _text_of(path)]
    if not guides:
        sys.exit(f"No PDF says “{_GUIDE}”.")
    for guide in guides:
        with pikepdf.open(guide) as pdf:
            dictionaries = [each for each in pdf.objects if isinstance(each, pikepdf.Dictionary)]
            embedded = sorted(str(each.FontName) for each in dictionaries if "/FontFile2" in each)
        if not any(FAMILY in name.replace("-", " ") for name in embedded):
            sys.exit(f"{guide.name} does not use {FAMILY}. Its fonts are {embedded}.")


def _text_of(path: Path) -> str:
    with pypdfium2.PdfDocument(path) as document:
        return " ".join(page.get_textpage().get_text_range() for page in document)


def check_libraries(folder: Path) -> None:
    """The loader would quietly take the system's copy of any library that the folder lacks."""
    command = [sys.executable, "-c", _LOADED_LIBRARIES]
    version, *loaded = subprocess.check_output(command, text=True).splitlines()
    for library in ("libpango-1.0", "libfontconfig"):
        if not any(f"{folder}/{library}" in line for line in loaded):
            sys.exit(f"{library} was not loaded from {folder}.")
    print(f"Pango {int(version) // 10000}.{int(version) // 100 % 100} and fontconfig load from {folder}.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--own-libraries", action="store_true", help="on Linux, require this Python's Pango")
    if parser.parse_args().own_libraries:
        check_libraries(Path(sys.prefix).resolve() / "lib")
    with tempfile.TemporaryDirectory() as scratch:
        root = Path(scratch, "our games é").resolve()
        make_workspace(root)
        # fontconfig treats a font under the current folder differently, so each font takes a turn there.
        starts = {
            "inside the workspace": root,
            "above the workspace": root.parent,
            "above the bundled fonts": Path(sys.prefix).parent,
        }
        for place, start in starts.items():
            build(root, start)
            check_guide(root)
            print(f"Built from {place}, in {FAMILY}.", flush=True)


if __name__ == "__main__":
    main()
