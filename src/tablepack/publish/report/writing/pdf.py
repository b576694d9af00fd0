"""The report as a tagged PDF."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import replace

from tablepack.cache.jobs import JobRunner
from tablepack.diagnostics import ContentError, Diagnostic, Position
from tablepack.layouts.layout import Layout
from tablepack.model.component import Component
from tablepack.model.game import Game
from tablepack.pdf.jobs import TaggedJob
from tablepack.publish.report.blocks import Document, Picture, Section
from tablepack.publish.report.sections.summary import MOST_ROWS, summary
from tablepack.publish.report.subject import Subject
from tablepack.render.colours import colours_for
from tablepack.render.rendered import Rendered
from tablepack.render.renderer import Look, Renderer
from tablepack.typeset.pieces import Piece, PieceJobs

_TEMPLATE = Layout("report/report.html", "report/report.css")
_SPARE = 14.0
"""The summary leaves this many millimetres of its page free, as Word sets it a little differently."""
_SIGNS = ("So", "Sk", "Sm")
_UNSEEN = re.compile("[\ufe0e\ufe0f\u20e3\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f]")
"""These only say how to draw an emoji."""


class Press:
    """Typesets a report in its game's colours, with the game's fonts and logo."""

    def __init__(self, game: Game, subject: Subject, paper: tuple[float, float], runner: JobRunner) -> None:
        own = colours_for(game.config.palette, "colour")
        palette = {
            "main": subject.main,
            "accent": subject.accent,
            "band": own["main"],
            "stripe": own["accent"],
        }
        self.renderer = Renderer(game.workspace, replace(Look.of(game), palette=palette, stylesheet=None))
        self._subject, self._paper, self._runner = subject, paper, runner

    def one_page_summary(self) -> Section:
        """Shorten the summary's lists until it is measured to fit."""
        subject, size = self._subject, (self._paper[0], self._paper[1] - _SPARE)
        for most in range(MOST_ROWS, -1, -1):
            section = summary(subject, most)
            if len(self._typeset({"report": {"sections": [section]}, "has_cover": False}, size).pages) == 1:
                return section
        position = subject.returns.findings.summary_position or Position(subject.returns.findings.file)
        hint = "cut it to about 400 words, and move the rest into a finding"
        raise ContentError(Diagnostic("page-budget", "this summary is too long for one page", position, hint))

    def pdf(self, document: Document) -> bytes:
        names = {"report": document, "has_cover": True, "logo": self.renderer.look.logo or ""}
        job = TaggedJob(document.name, self._typeset(names, self._paper).pages, are_cards=False)
        return self._runner.run("Writing PDFs", [job])[job.key].blob

    def svg(self, picture: Picture) -> bytes:
        rendered = self._rendered(Layout("report/picture.html"), {"picture": picture}, self._paper)
        return rendered.fragments[0].html.encode()

    def refuse_unprintable(self, texts: Iterable[tuple[str, str]]) -> None:
        """`texts` has the words from each file. A letter that no font has cannot be put any other way."""
        faults = [
            Diagnostic(
                "missing-glyph",
                f"this uses {letter} (U+{ord(letter):04X}), which the fonts lack",
                Position(file),
                "add a .ttf, .otf or .ttc font that has it to fonts/",
            )
            for file, text in texts
            for letter in [c for c in self._lacking(text) if unicodedata.category(c) not in _SIGNS][:1]
        ]
        if faults:
            raise ContentError(*faults)

    def _typeset(self, names: dict[str, object], size: tuple[float, float]) -> Piece:
        jobs = PieceJobs(self._rendered(_TEMPLATE, names, size), self.renderer)
        return jobs.piece(self._runner.run("Typesetting", jobs.jobs))

    def _rendered(self, layout: Layout, names: dict[str, object], size: tuple[float, float]) -> Rendered:
        """People put emoji in their feedback. One that the fonts lack prints as its name."""
        component = Component("report", "", "sheet", "table", "paper", size=size, accessible=True)
        rendered = self.renderer.render(component, self._subject.game_title, layout, names)
        [body] = rendered.fragments
        signs = (each for each in self._lacking(body.html) if unicodedata.category(each) in _SIGNS)
        named = {ord(each): f"[{unicodedata.name(each).lower()}]" for each in signs}
        return replace(rendered, body=replace(body, html=_UNSEEN.sub("", body.html).translate(named)))

    def _lacking(self, text: str) -> list[str]:
        return self.renderer.fonts.lacking(_UNSEEN.sub("", text).replace("\u2011", "-"))
