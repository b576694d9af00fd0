"""The files of an export: a folder for each variant, and in it one for each audience."""

import csv
import io
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import count

from tablepack.cache.jobs import JobRunner
from tablepack.pack.margins import marking_of, sheet_label
from tablepack.pack.typeset_game import TypesetGame
from tablepack.publish.export.deck_pdf import deck_pdf
from tablepack.publish.export.faces import PictureJob
from tablepack.resolve.game import ResolvedGame
from tablepack.typeset.pieces import Piece
from tablepack.typeset.request import TypesetPage
from tablepack.wording import slug

_COLUMNS = ("deck", "width_mm", "height_mm", "stock", "front", "back", "quantity")


def export_files(typeset_games: Sequence[TypesetGame], runner: JobRunner) -> dict[str, bytes]:
    """Give each file by its path. Names hold ids and numbers only, so they give away nothing on a card."""
    files: dict[str, bytes] = {}
    pictures: dict[str, PictureJob] = {}
    for typeset in typeset_games:
        home, audiences = variant_folder(typeset.resolved), typeset.resolved.game.audiences
        for audience, side in zip(audiences, _distinct_names(audiences), strict=True):
            decks = [piece for piece in typeset.pieces if piece.component.audience == audience]
            rows: list[Sequence[object]] = []
            for deck, name in zip(decks, _distinct_names(deck.component.name for deck in decks), strict=True):
                # Anything on these pages would be on the finished cards, so the marking is in the title.
                title = " · ".join(
                    filter(None, [marking_of(typeset.resolved), sheet_label(typeset.resolved, [deck])])
                )
                files[f"{home}/{side}/{name}.pdf"] = deck_pdf(
                    deck, title, typeset.resolved.game.language.code
                )
                paths, quantities = _pictures(deck, name)
                pictures |= {f"{home}/{side}/{path}": job for path, job in paths.items()}
                about = (name, *(f"{length:g}" for length in deck.component.size), deck.component.stock)
                rows += [(*about, *faces, quantity) for faces, quantity in quantities.items()]
            if rows:
                csv.writer(table := io.StringIO()).writerows([_COLUMNS, *rows])
                files[f"{home}/{side}/quantities.csv"] = table.getvalue().encode()
    results = runner.run("Drawing cards", pictures.values())
    return files | {path: results[job.key].blob for path, job in pictures.items()}


def variant_folder(resolved: ResolvedGame) -> str:
    """Name a variant's folder. The name is the same whichever other variants are exported."""
    variants = resolved.game.variants()
    names = list(_distinct_names(ResolvedGame(resolved.game, variant).name for variant in variants))
    return names[variants.index(resolved.variant)]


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


def _distinct_names(texts: Iterable[str]) -> Iterator[str]:
    """Make file names that differ even where letter case does not count."""
    taken: set[str] = set()
    for stem in (slug(text) or "unnamed" for text in texts):
        candidates = (f"{stem}-{number}" if number > 1 else stem for number in count(1))
        taken.add(name := next(each for each in candidates if each not in taken))
        yield name
