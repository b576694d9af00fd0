"""Rendered components to typeset pieces: the jobs for a sheet or a deck, and what they make."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from html import escape

from tablepack import limits
from tablepack.cache.store import Result
from tablepack.diagnostics import ContentError, Diagnostic, has_errors
from tablepack.model.component import Component
from tablepack.model.sizes import LEAST_SLIDE_POINTS
from tablepack.render.rendered import Fragment, Rendered
from tablepack.render.renderer import Renderer
from tablepack.render.stylesheet import Stylesheet
from tablepack.typeset.batches import batches
from tablepack.typeset.blame import Blame
from tablepack.typeset.job import TypesetJob
from tablepack.typeset.request import BLEED, Facts, TypesetPage

CARD_SAFE = 3.0
_SHEET_INSET = (5.0, 11.0)
"""The head and foot of a sheet are kept clear for its labels."""
_MARKUP = re.compile(r"<style\b.*?</style>|<[^>]*>|\s+", re.DOTALL)


@dataclass(frozen=True)
class Piece:
    component: Component
    pages: Sequence[TypesetPage] = ()
    cards: Sequence[tuple[TypesetPage, TypesetPage | None]] = ()
    """Each physical card has its front and its back here."""
    warnings: Sequence[Diagnostic] = ()


@dataclass(frozen=True)
class Attempt:
    """A piece as it came out, faults and all."""

    piece: Piece | None
    """This is None if layout was abandoned, or the pages cannot be matched to the cards."""
    faults: Sequence[tuple[TypesetPage | None, Diagnostic]]


class PieceJobs:
    """The jobs that one rendered component needs, and the piece that their results make."""

    def __init__(self, rendered: Rendered, renderer: Renderer) -> None:
        self.rendered, self._blame = rendered, Blame(rendered, renderer.look.origin)
        component = rendered.component
        self._refuse_huge_text()
        classes = f"{renderer.ink} {component.kind}" + ("" if component.is_deck else f" sheet-{component.id}")
        head = f'<!DOCTYPE html><html lang="{renderer.look.language.code}"><meta charset="utf-8">'
        head += f"<title>{escape(rendered.title)}: {escape(component.title)}</title>"
        sheets = (*rendered.stylesheets, _geometry(component))

        def job(parts: Sequence[str], size: tuple[float, float], inset: tuple[float, float]) -> TypesetJob:
            pictures = renderer.assets.used_in([*parts, *(sheet.css for sheet in sheets)])
            kind = component.is_tagged, component.screen, LEAST_SLIDE_POINTS * component.is_slides
            html, fit = (
                (head, classes, tuple(parts), component.is_deck),
                (rendered.fits, component.page_budget),
            )
            return TypesetJob(*html, sheets, renderer.fonts, size, inset, *kind, pictures, *fit)

        self._faces = {self._face(card.front, "front"): card.front for card in rendered.cards}
        self._faces |= {self._face(card.back, "back"): card.back for card in rendered.cards if card.back}
        if rendered.body:
            inset = _SHEET_INSET if component.size[0] < component.size[1] else _SHEET_INSET[::-1]
            parts = rendered.parts if rendered.parts and component.is_slides else [rendered.body.html]
            self.jobs = [job([part], component.size, inset) for part in parts]
        else:
            size, safe = (component.size[0] + 2 * BLEED, component.size[1] + 2 * BLEED), BLEED + CARD_SAFE
            self.jobs = [job(batch, size, (safe, safe)) for batch in batches(list(self._faces))]

    def piece(self, results: Mapping[str, Result]) -> Piece:
        attempt = self.attempt(results)
        diagnostics = [diagnostic for _, diagnostic in attempt.faults]
        if has_errors(diagnostics) or attempt.piece is None:
            raise ContentError(*diagnostics)
        return replace(attempt.piece, warnings=diagnostics)

    def attempt(self, results: Mapping[str, Result]) -> Attempt:
        if not self.jobs:
            return Attempt(self._assembled([]), [])
        own = [(job.key, results[job.key]) for job in self.jobs]
        pages = [
            TypesetPage(key, result.blob, *page)
            for key, result in own
            for page in enumerate(result.facts["pages"])
        ]
        fragments = [self.rendered.body] if self.rendered.body else list(self._faces.values())
        explained = self._blame.explain(_joined([result.facts for _, result in own]), fragments)
        faults = [(None if page is None else pages[page], diagnostic) for page, diagnostic in explained]
        return Attempt(self._assembled(pages), faults)

    def _assembled(self, pages: Sequence[TypesetPage]) -> Piece | None:
        component = self.rendered.component
        if not component.is_deck:
            return Piece(component, pages=pages) if pages else None
        if len(self._faces) != len(pages):
            return None
        by_html = dict(zip(self._faces, pages, strict=True))
        cards = []
        for card in self.rendered.cards:
            back = by_html[self._face(card.back, "back")] if card.back else None
            cards += [(by_html[self._face(card.front, "front")], back)] * card.copies
        return Piece(component, cards=cards)

    def _face(self, fragment: Fragment, side: str) -> str:
        deck = self.rendered.component.id
        return f'<section class="face {side} deck-{deck}"><div class="trim">{fragment.html}</div></section>'

    def _refuse_huge_text(self) -> None:
        component = self.rendered.component
        pages = component.page_budget or limits.PAGES
        most = limits.CARD_CHARACTERS if component.is_deck else pages * limits.PAGE_CHARACTERS
        for fragment in self.rendered.fragments:
            if len(fragment.html) > most and len(_MARKUP.sub("", fragment.html)) > most:
                raise ContentError(self._blame.too_long(fragment, most))
            if fragment.html.count("<tr") > limits.TABLE_ROWS:
                raise ContentError(self._blame.past_limit(fragment, f"{limits.TABLE_ROWS:,} table rows"))


def _joined(parts: Sequence[Facts]) -> Facts:
    """Join the facts of several jobs, as if they had been typeset together."""
    whole = Facts(pages=[], faults=[])
    for part in parts:
        if not part["pages"]:  # its layout was abandoned
            return part
        for fault in part["faults"]:
            if fault["page"] is not None:
                whole["faults"].append({**fault, "page": len(whole["pages"]) + fault["page"]})
            elif fault not in whole["faults"]:
                whole["faults"].append(fault)
        whole["pages"] += part["pages"]
    return whole


def _geometry(component: Component) -> Stylesheet:
    """The sizes that imposition relies on. It comes last, so it wins."""
    width, height = component.size
    if not component.is_deck:
        return Stylesheet("", f"@page {{ size: {width}mm {height}mm }}")
    outer = f"{width + 2 * BLEED}mm", f"{height + 2 * BLEED}mm"
    return Stylesheet(
        "",
        f"""
        @page {{ size: {outer[0]} {outer[1]} !important; margin: 0 !important }}
        html, body {{ margin: 0 !important; padding: 0 !important }}
        h1, h2 {{ bookmark-level: none }}
        body > .face {{
          width: {outer[0]} !important; height: {outer[1]} !important; padding: {BLEED}mm !important;
          box-sizing: border-box; position: relative; overflow: hidden; break-before: page;
        }}
        .face > .trim {{ width: {width}mm !important; height: {height}mm !important; box-sizing: border-box }}
        """,
    )
