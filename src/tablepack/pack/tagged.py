"""Tagged copies of what is printed: for screen readers, and to send or show on a call."""

from collections import Counter
from collections.abc import Iterator, Sequence

from tablepack.cache.jobs import JobRunner
from tablepack.impose.drawing import filled_blank
from tablepack.impose.label_font import LabelFont, LabelFontJob
from tablepack.impose.screen_job import ScreenJob
from tablepack.impose.tagged_blanks import Blank, FilledScreenJob
from tablepack.pack.packs import Pack
from tablepack.pack.pdfs import sheet_label
from tablepack.pack.screen import ScreenFile, Written, file_name, written
from tablepack.pack.stamps import blanks
from tablepack.pack.typeset_game import TypesetGame
from tablepack.render.renderer import card_name
from tablepack.resolve.game import ResolvedGame
from tablepack.typeset.pieces import Piece
from tablepack.typeset.request import TypesetPage
from tablepack.wording import one_line, slug


def tagged_files(packs: Sequence[Pack], runner: JobRunner) -> Written:
    """For each pack: Start here, each `accessible` component, and each card that can be sent singly."""
    return written([[*_start_here(pack, runner), *_pieces(pack.typeset)] for pack in packs], runner)


def _start_here(pack: Pack, runner: JobRunner) -> Iterator[ScreenFile]:
    """Its name gives the printing, which no other piece depends on."""
    component, [page] = pack.start_here.component, pack.start_here.pages
    if not component.accessible:
        return
    typeset, words = pack.typeset, blanks(pack.typeset)
    font_job = LabelFontJob.covering(typeset.renderer.fonts, "".join(words.values()))
    font = LabelFont(runner.run("Preparing labels", [font_job])[font_job.key])
    titles = {f"stamp-{each.id}": f"{each.title}: " for each in typeset.resolved.components}
    filled = [
        Blank(filled_blank(words[name], x, component.size[1] - y, font), titles.get(name, "") + words[name])
        for name, (x, y) in page.facts["anchors"].items()
        if name in words
    ]
    title = sheet_label(typeset.resolved, [pack.start_here])
    job = FilledScreenJob(title, [page], filled, font.result)
    yield ScreenFile(file_name(component, pack.printing.name), component, job)


def _pieces(typeset: TypesetGame) -> Iterator[ScreenFile]:
    """Their titles name no variant, so the variants that print a piece alike share its file."""
    resolved = typeset.resolved
    for piece in typeset.pieces:
        component = piece.component
        if component.accessible and not component.screen:
            who = resolved.audience_title(component.audience)
            title = one_line(f"{resolved.title} · {component.title_in(resolved.game.language)} · {who}")
            pages = piece.pages or list(dict.fromkeys(face for card in piece.cards for face in card if face))
            yield ScreenFile(
                file_name(component), component, ScreenJob(title, pages, are_cards=component.is_deck)
            )
        for card, pages in _singles(piece, resolved) if component.singly else ():
            job = ScreenJob(f"{resolved.title} · {component.title} · {card}", pages, are_cards=True)
            yield ScreenFile(file_name(component, slug(card)), component, job, card)


def _singles(deck: Piece, resolved: ResolvedGame) -> Iterator[tuple[str, list[TypesetPage]]]:
    """Each distinct card's number and name, with its front, and its back if that is its own."""
    items = [item for item, copies in resolved.cards(deck.component) for _ in range(copies)]
    distinct = dict(zip(deck.cards, items, strict=True))
    backs = Counter(back for _, back in distinct)
    for number, ((front, back), item) in enumerate(distinct.items(), 1):
        pages = [front, back] if back and backs[back] == 1 else [front]
        yield f"{number:0{len(str(len(distinct)))}} {one_line(card_name(item))[:40]}".strip(), pages
