"""Before and after pictures, and the web page that shows them."""

import io
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from tablepack.authoring.changes import summary
from tablepack.authoring.changes.comparison import GameChanges
from tablepack.authoring.changes.pack_names import PackId, name_pack
from tablepack.authoring.changes.sheets import PagePair, PrintedPage
from tablepack.authoring.page_picture import PagePicture
from tablepack.jobs.runner import JobRunner
from tablepack.pack.pdfs import PdfRequest, impose_jobs
from tablepack.workspace import BUNDLED

_DPI = 90
_STRIP = 12
"""Pictures are compared in strips of this many pixels, about a line of text."""


@dataclass(frozen=True)
class _Picture:
    file: str
    png: bytes
    pixels: tuple[int, int]
    number: int


def gallery(title: str, games: Sequence[GameChanges], runner: JobRunner) -> dict[str, bytes]:
    """index.html and its pictures, by name."""
    shown = {
        (game.game, reprint): _distinct(packs) for game in games for reprint, packs in game.reprints.items()
    }
    pages = [page for pairs in shown.values() for _, pair in pairs for page in pair if page]
    pictures = dict(zip(map(id, pages), _pictures(pages, runner), strict=True))
    figures: dict[object, dict[str, list[object]]] = {}
    for key, pairs in shown.items():
        for pack, (old, new) in pairs:
            before, after = pictures.get(id(old)), pictures.get(id(new))
            marks = list(_differences(before, after)) if before and after else []
            figures.setdefault(key, {}).setdefault(name_pack(pack), []).append((before, after, marks))
    loader = FileSystemLoader(BUNDLED / "templates" / "diff")
    environment = Environment(
        loader=loader, autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    index = environment.get_template("index.html").render(
        title=title, games=games, figures=figures, instruction=summary.instruction, nothing=summary.NOTHING
    )
    return {picture.file: picture.png for picture in pictures.values()} | {"index.html": index.encode()}


def _distinct(packs: Mapping[PackId, Sequence[PagePair]]) -> list[tuple[PackId, PagePair]]:
    """A change that looks the same in several packs is pictured in the first."""
    first: dict[object, tuple[PackId, PagePair]] = {}
    for pack, pairs in packs.items():
        for pair in pairs:
            first.setdefault(tuple(page.looks if page else None for page in pair), (pack, pair))
    return list(first.values())


def _pictures(pages: Sequence[PrintedPage], runner: JobRunner) -> list[_Picture]:
    jobs = {id(page.job): PdfRequest(page.job, page.typeset.renderer) for page in pages}
    impositions = dict(zip(jobs, impose_jobs(list(jobs.values()), runner), strict=True))
    wanted = [
        PagePicture.of(p.job, impositions[id(p.job)], p.number, p.typeset.renderer.fonts, _DPI) for p in pages
    ]
    results = runner.run("Drawing pages", wanted)
    return [
        _Picture(f"pages/{picture.key[:16]}.png", results[picture.key].blob, picture.pixels, page.number)
        for page, picture in zip(pages, wanted, strict=True)
    ]


def _differences(before: _Picture, after: _Picture) -> Iterator[tuple[int, int, int, int]]:
    """A box round each run of lines that differ: left, top, width and height, in pixels."""
    from PIL import Image, ImageChops

    if before.pixels != after.pixels:
        return
    difference = ImageChops.difference(*(Image.open(io.BytesIO(each.png)) for each in (before, after)))
    width, height = after.pixels
    strips = [
        (top, difference.crop((0, top, width, top + _STRIP)).getbbox()) for top in range(0, height, _STRIP)
    ]
    for _, run in groupby(strips, lambda strip: strip[1] is None):
        if boxes := [(box[0], top + box[1], box[2], top + box[3]) for top, box in run if box]:
            left, right = min(box[0] for box in boxes), max(box[2] for box in boxes)
            yield left, boxes[0][1], right - left, boxes[-1][3] - boxes[0][1]
