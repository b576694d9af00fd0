"""Typesetting the component in view. A build sets decks in batches; here, only edited cards are set."""

from dataclasses import replace

from tablepack.pack import start_here
from tablepack.pack.edition import Edition, typeset_editions
from tablepack.pack.packs import opening_order
from tablepack.publish.preview.pickers import Choice
from tablepack.render.component import Card, Rendered
from tablepack.typeset.pieces import Draft, Leaf, Order, Piece
from tablepack.work.workshop import Workshop


class Drafter:
    def __init__(self, workshop: Workshop) -> None:
        self._workshop = workshop
        self._setting: object = None
        """All that shaped the sound cards, apart from their own HTML."""
        self._sound_cards: dict[tuple[str, str], tuple[Leaf, Leaf | None]] = {}

    def draft(self, choice: Choice) -> Draft:
        edition, renderer = choice.edition, choice.edition.renderer
        if choice.component is start_here.COMPONENT:  # it counts the pages of all the rest
            selection = [(edition.game, edition.variant)]
            [whole] = typeset_editions(renderer.workspace, selection, renderer.ink, self._workshop)
            return self._run(opening_order(whole, choice.printing))
        rendered = renderer.render(choice.component, edition.variant)
        return self._deck(rendered, edition) if rendered.cards else self._run(edition.order(rendered))

    def _deck(self, rendered: Rendered, edition: Edition) -> Draft:
        deck = rendered.component
        setting = (deck, rendered.stylesheets, edition.fonts, edition.game.manifest["language"])
        known = self._sound_cards if setting == self._setting else {}
        edited = [replace(card, copies=1) for card in rendered.cards if _html(card) not in known]
        draft = self._run(edition.order(replace(rendered, cards=edited)))
        if draft.piece is None:
            return draft
        known = known | dict(zip(map(_html, edited), draft.piece.cards, strict=True))
        if not draft.faults:
            self._setting = setting
            self._sound_cards = {html: known[html] for html in map(_html, rendered.cards)}
        cards = [known[_html(card)] for card in rendered.cards for _ in range(card.copies)]
        return Draft(Piece(deck, cards=cards), draft.faults)

    def _run(self, order: Order) -> Draft:
        return order.draft(self._workshop.run("Typesetting", order.jobs))


def _html(card: Card) -> tuple[str, str]:
    return card.front.html, card.back.html if card.back else ""
