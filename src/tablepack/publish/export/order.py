"""The files of an export: a folder for each order, and in it one for each audience."""

import csv
import io
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from tablepack.cache.jobs import JobRunner
from tablepack.pack.margins import marking_of, sheet_label
from tablepack.pack.typeset_game import TypesetGame
from tablepack.publish.export.deck_pdf import deck_pdf
from tablepack.publish.export.faces import PictureJob
from tablepack.publish.names import distinct_names
from tablepack.resolve.game import ResolvedGame
from tablepack.typeset.pieces import Piece
from tablepack.typeset.request import TypesetPage

_QUANTITIES = ("deck", "width_mm", "height_mm", "stock", "front", "back", "quantity")
_ORDER = ("file", "width_mm", "height_mm", "stock", "cards_in_file", "copies", "cards", "tables")


@dataclass
class _Ordered:
    """A deck, with the numbers of the tables that each need one copy of it."""

    deck: Piece
    resolved: ResolvedGame
    tables: list[int] = field(default_factory=list)


def export_files(typeset_games: Sequence[TypesetGame], runner: JobRunner) -> dict[str, bytes]:
    """Give an order for one table of each variant. Names hold ids and numbers, so they give nothing away."""
    files = {
        f"{variant_folder(typeset.resolved)}/{path}": file
        for typeset in typeset_games
        for path, file in _files(_ordered([typeset]))
    }
    return _drawn(files, runner)


def room_order(tables: Sequence[TypesetGame], runner: JobRunner) -> tuple[dict[str, bytes], int]:
    """Give one order for every table of an event, and how many cards it comes to."""
    decks = _ordered(tables)
    rows = [
        (f"{path}.pdf", *_made_as(each.deck), cards, copies, cards * copies, " ".join(map(str, each.tables)))
        for path, each in decks.items()
        for cards, copies in [(len(each.deck.cards), len(each.tables))]
    ]
    files = _drawn(dict(_files(decks)), runner) | {"order.csv": _as_csv([_ORDER, *rows])}
    return files, sum(len(each.deck.cards) * len(each.tables) for each in decks.values())


def variant_folder(resolved: ResolvedGame) -> str:
    """Name a variant's folder. The name is the same whichever other variants are exported."""
    variants = resolved.game.variants()
    names = list(distinct_names(ResolvedGame(resolved.game, variant).name for variant in variants))
    return names[variants.index(resolved.variant)]


def _ordered(tables: Sequence[TypesetGame]) -> dict[str, _Ordered]:
    """Give each distinct deck by its path, which has no ending."""
    alike: dict[object, _Ordered] = {}
    for number, typeset in enumerate(tables, 1):
        for deck in typeset.pieces:
            faces = tuple(face and face.facts["digest"] for card in deck.cards for face in card)
            look = deck.component.name, deck.component.audience, deck.component.stock, faces
            alike.setdefault(look, _Ordered(deck, typeset.resolved)).tables.append(number)
    by_path: dict[str, _Ordered] = {}
    audiences = tables[0].resolved.game.audiences
    for audience, folder in zip(audiences, distinct_names(audiences), strict=True):
        own = [each for each in alike.values() if each.deck.component.audience == audience]
        names = distinct_names(each.deck.component.name for each in own)
        by_path |= {f"{folder}/{name}": each for name, each in zip(names, own, strict=True)}
    return by_path


def _files(decks: Mapping[str, _Ordered]) -> Iterator[tuple[str, bytes | PictureJob]]:
    rows: dict[str, list[Sequence[object]]] = {}
    for path, each in decks.items():
        (folder, name), deck, resolved = path.split("/"), each.deck, each.resolved
        # Anything on these pages would be on the finished cards, so the marking is in the title.
        title = " · ".join(filter(None, [marking_of(resolved), sheet_label(resolved, [deck])]))
        yield f"{path}.pdf", deck_pdf(deck, title, resolved.game.language.code)
        pictures, quantities = _pictures(deck, name)
        yield from ((f"{folder}/{file}", job) for file, job in pictures.items())
        rows.setdefault(folder, [_QUANTITIES]).extend(
            (name, *_made_as(deck), *faces, quantity * len(each.tables))
            for faces, quantity in quantities.items()
        )
    yield from ((f"{folder}/quantities.csv", _as_csv(own)) for folder, own in rows.items())


def _drawn(files: Mapping[str, bytes | PictureJob], runner: JobRunner) -> dict[str, bytes]:
    results = runner.run("Drawing cards", (each for each in files.values() if isinstance(each, PictureJob)))
    return {path: each if isinstance(each, bytes) else results[each.key].blob for path, each in files.items()}


def _pictures(deck: Piece, name: str) -> tuple[dict[str, PictureJob], Counter[tuple[str, str]]]:
    """Give each distinct face by its path, and count the cards that have each pair of front and back."""
    paths: dict[str, dict[PictureJob, str]] = {"front": {}, "back": {}}
    digits = max(2, len(str(len(deck.cards))))

    def path_of(face: TypesetPage | None, side: str) -> str:
        if face is None:
            return ""
        fresh = f"{name}/{name}-{side}-{len(paths[side]) + 1:0{digits}}.png"
        return paths[side].setdefault(PictureJob(face, deck.component.size), fresh)

    quantities = Counter((path_of(front, "front"), path_of(back, "back")) for front, back in deck.cards)
    return {path: job for known in paths.values() for job, path in known.items()}, quantities


def _made_as(deck: Piece) -> tuple[str, ...]:
    return (*(f"{length:g}" for length in deck.component.size), deck.component.stock)


def _as_csv(rows: Iterable[Sequence[object]]) -> bytes:
    csv.writer(table := io.StringIO()).writerows(rows)
    return table.getvalue().encode()
