"""Typesetting the component in view. A build sets decks in batches; here, only edited cards are set."""

from dataclasses import replace

from tablepack.authoring.preview.pickers import Picked
from tablepack.cache.jobs import JobRunner
from tablepack.pack import start_here
from tablepack.pack.opening import typeset_openings
from tablepack.pack.typeset_game import typeset_variants
from tablepack.render.rendered import Card, Rendered
from tablepack.render.renderer import Renderer
from tablepack.typeset.pieces import Attempt, Piece, PieceJobs
from tablepack.typeset.request import TypesetPage


class Typesetter:
    def __init__(self, runner: JobRunner) -> None:
        self._runner = runner
        self._setting: object = None
        """The remembered cards were typeset with this deck, stylesheets, fonts and language."""
        self._faultless_cards: dict[tuple[str, str], tuple[TypesetPage, TypesetPage | None]] = {}

    def attempt(self, choice: Picked) -> tuple[Rendered, Attempt]:
        typeset, renderer = choice.typeset, choice.typeset.renderer
        if choice.component is start_here.COMPONENT:  # it counts the pages of all the rest
            [whole] = typeset_variants(renderer.workspace, [typeset.resolved], renderer.ink, self._runner)
            [opening] = typeset_openings([(whole, choice.printing)], self._runner)
            return opening.jobs.rendered, opening.jobs.attempt(opening.results)
        rendered = renderer.component(typeset.resolved, choice.component, faults=choice.faults)
        attempt = (
            self._deck(rendered, renderer) if rendered.cards else self._run(PieceJobs(rendered, renderer))
        )
        return rendered, attempt

    def _deck(self, rendered: Rendered, renderer: Renderer) -> Attempt:
        deck = rendered.component
        setting = (deck, rendered.stylesheets, renderer.fonts, renderer.look.language.code)
        known = self._faultless_cards if setting == self._setting else {}
        edited = [replace(card, copies=1) for card in rendered.cards if _html(card) not in known]
        attempt = self._run(PieceJobs(replace(rendered, cards=edited), renderer))
        if attempt.piece is None:
            return attempt
        known = known | dict(zip(map(_html, edited), attempt.piece.cards, strict=True))
        if not attempt.faults:
            self._setting = setting
            self._faultless_cards = {html: known[html] for html in map(_html, rendered.cards)}
        cards = [known[_html(card)] for card in rendered.cards for _ in range(card.copies)]
        return Attempt(Piece(deck, cards=cards), attempt.faults)

    def _run(self, wanted: PieceJobs) -> Attempt:
        return wanted.attempt(self._runner.run("Typesetting", wanted.jobs))


def _html(card: Card) -> tuple[str, str]:
    return card.front.html, card.back.html if card.back else ""
