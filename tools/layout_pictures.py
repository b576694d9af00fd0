"""Draws the pictures in docs/layouts.md from the examples on that page."""

import json
import re
import subprocess
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

import pypdfium2
import yaml
from PIL import Image, ImageChops, ImageOps

from tablepack.layouts.parts.icons import ICONS

DOCS = Path(__file__).resolve().parents[1] / "docs"
GAME, VARIANT = "lights-out", "--only=seats=4"
_EXAMPLE = re.compile(r"```yaml\n# (\S+)\n(.*?)```", re.DOTALL)
_PIXELS_PER_MM = 3.2
_EXPORTED_PIXELS_PER_MM, _EXPORTED_BLEED = 300 / 25.4, 38
_FACES = {
    "cards": (4, 1),
    "role-cards": (1, 1),
    "name-tents": (2, 0),
    "tokens": (4, 0),
    "inject-cards": (1, 1),
}
"""How many fronts and backs to show of each deck."""


def example_files() -> dict[str, str]:
    """The page's examples by file name, and a sheet of every icon."""
    files = dict(_EXAMPLE.findall((DOCS / "layouts.md").read_text(encoding="utf-8")))
    cells = [f":{name}: {name}" for name in sorted(ICONS)]
    rows = ["|" + "|".join(cells[start : start + 6]) + "|" for start in range(0, len(cells), 6)]
    files["icons.yaml"] = json.dumps({"blocks": [{"text": "\n".join(["| " * 7, "|-" * 6 + "|", *rows])}]})
    files["game.yaml"] += "  - {id: icons, layout: handout, source: icons.yaml, audience: table}\n"
    return files


def pictures(root: Path) -> Iterator[tuple[str, Image.Image]]:
    files = example_files()
    (root / "content" / GAME).mkdir(parents=True)
    for name, text in files.items():
        (root / "content" / GAME / name).write_text(text, encoding="utf-8")
    for command in (["build", "--paper=a4"], ["export"]):
        subprocess.run([sys.executable, "-m", "tablepack", "-C", root, *command, GAME, VARIANT], check=True)
    [pack] = json.loads((root / "build/manifest.json").read_bytes())["packs"]
    first_pages = {
        component["id"]: (root / "build" / file["path"], component["pages"][0])
        for file in pack["files"]
        for component in file["components"]
    }
    screen = {file["component"]: file["path"] for file in pack["screen"]}
    for component in yaml.safe_load(files["game.yaml"])["components"]:
        name, layout = component["id"], component["layout"]
        if layout in _FACES:
            fronts, backs = (
                sorted(root.glob(f"build/export/**/{name}-{s}-*.png")) for s in ("front", "back")
            )
            yield layout, _side_by_side(fronts[: _FACES[layout][0]] + backs[: _FACES[layout][1]])
        elif name in screen:
            yield layout, _screen_page(root / "build" / screen[name])
        else:
            yield "icons" if name == "icons" else layout, _printed_area(*first_pages[name])


def _side_by_side(paths: Sequence[Path]) -> Image.Image:
    faces = [ImageOps.crop(Image.open(path).convert("RGB"), _EXPORTED_BLEED) for path in paths]
    faces = [_framed(ImageOps.scale(face, _PIXELS_PER_MM / _EXPORTED_PIXELS_PER_MM)) for face in faces]
    step = faces[0].width + 8
    row = Image.new("RGB", (step * len(faces) - 8, faces[0].height), "white")
    for index, face in enumerate(faces):
        row.paste(face, (index * step, 0))
    return row


def _printed_area(path: Path, page: int) -> Image.Image:
    """The page without its labels at the head and foot, or the blank paper under its text."""
    with pypdfium2.PdfDocument(path) as pdf:
        image = pdf[page - 1].render(scale=_PIXELS_PER_MM * 25.4 / 72, crop=(0, 55, 0, 55)).to_pil()
    image = image.convert("RGB")
    inked = ImageChops.invert(image).getbbox()
    return _framed(ImageOps.expand(image.crop(inked), 14, "white"))


def _screen_page(path: Path) -> Image.Image:
    with pypdfium2.PdfDocument(path) as pdf:
        return _framed(pdf[0].render(scale=560 / pdf[0].get_width()).to_pil().convert("RGB"))


def _framed(image: Image.Image) -> Image.Image:
    return ImageOps.expand(image, 1, "#b4b9be")


if __name__ == "__main__":
    (DOCS / "layouts").mkdir(exist_ok=True)
    with TemporaryDirectory() as folder:
        for layout_name, picture in pictures(Path(folder)):
            small = picture.quantize(96, Image.Quantize.FASTOCTREE)
            small.save(DOCS / "layouts" / f"{layout_name}.png", optimize=True)
