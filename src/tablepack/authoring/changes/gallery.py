"""Before and after pictures, and the web page that shows them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from tablepack.authoring.changes import summary
from tablepack.authoring.changes.comparison import GameChanges
from tablepack.authoring.changes.pack_names import PackId, name_pack
from tablepack.authoring.changes.sheets import PagePair, PrintedPage
from tablepack.authoring.differences import differences
from tablepack.authoring.page_picture import PagePicture, page_pictures
from tablepack.authoring.page_words import Area
from tablepack.cache.jobs import JobRunner
from tablepack.workspace import BUNDLED


@dataclass(frozen=True)
class _Figure:
    picture: PagePicture
    outlines: Sequence[Area]

    @property
    def file(self) -> str:
        return f"pages/{self.picture.key[:16]}.png"

    @property
    def width(self) -> int:
        return self.picture.pixels[0]

    @property
    def height(self) -> int:
        return self.picture.pixels[1]

    @property
    def frames(self) -> list[tuple[int, ...]]:
        """Each outline's left, top, width and height in pixels, with a little room around the words."""
        x, y = self.picture.pixels
        exact = ((a.left * x - 3, a.top * y - 1, a.width * x + 6, a.height * y + 2) for a in self.outlines)
        return [tuple(map(round, frame)) for frame in exact]


class _Figures(NamedTuple):
    before: _Figure | None
    after: _Figure | None

    @property
    def has_only_moved(self) -> bool:
        return all(figure and not figure.outlines for figure in self)


def gallery(title: str, games: Sequence[GameChanges], runner: JobRunner) -> dict[str, bytes]:
    """Make index.html and its pictures, and return each by its file name."""
    figures = {
        (game.game, reprint): _distinct(packs, runner)
        for game in games
        for reprint, packs in game.reprints.items()
    }
    rows = [row for packs in figures.values() for pack in packs.values() for row in pack]
    pictures = {figure.file: figure.picture for row in rows for figure in row if figure}
    drawn = runner.run("Drawing pages", pictures.values())
    loader = FileSystemLoader(BUNDLED / "templates" / "diff")
    environment = Environment(
        loader=loader, autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    index = environment.get_template("index.html").render(
        title=title, games=games, figures=figures, instruction=summary.instruction, nothing=summary.NOTHING
    )
    return {file: drawn[each.key].blob for file, each in pictures.items()} | {"index.html": index.encode()}


def _distinct(packs: Mapping[PackId, Sequence[PagePair]], runner: JobRunner) -> dict[str, list[_Figures]]:
    """A change that looks the same in several packs is pictured in the first."""
    shown: dict[str, list[_Figures]] = {}
    seen: set[object] = set()
    for pack, pairs in packs.items():
        looks = [tuple(page.looks if page else None for page in pair) for pair in pairs]
        if not seen.issuperset(looks):
            for look, row in zip(looks, _outlined(pairs, runner), strict=True):
                if look not in seen:
                    seen.add(look)
                    shown.setdefault(name_pack(pack), []).append(row)
    return shown


def _outlined(pairs: Sequence[PagePair], runner: JobRunner) -> list[_Figures]:
    """The pages are compared together, since words and cards move from one to the next."""
    sides = [_pictures(side, runner) for side in zip(*pairs, strict=True)]
    outlines = differences(*([each for each in side if each] for side in sides))
    return [
        _Figures(*(each and _Figure(each, at[each.key]) for each, at in zip(row, outlines, strict=True)))
        for row in zip(*sides, strict=True)
    ]


def _pictures(pages: Sequence[PrintedPage | None], runner: JobRunner) -> list[PagePicture | None]:
    """The pages must all come from one PDF."""
    drawn = next((page_pictures(page.pdf, runner) for page in pages if page), {})
    return [drawn[page.number] if page else None for page in pages]
