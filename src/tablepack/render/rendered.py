"""A component as it comes out of its template."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from tablepack.extension import DataPath
from tablepack.layouts.layout import Layout
from tablepack.model.component import Component
from tablepack.model.document import Text
from tablepack.model.sizes import Fit
from tablepack.render.stylesheet import Stylesheet


@dataclass(frozen=True)
class Fragment:
    """The HTML of one sheet or one face of a card, with the designer's words that went into it."""

    html: str
    name: str
    path: DataPath
    printed: Sequence[Text]


@dataclass(frozen=True)
class Card:
    front: Fragment
    back: Fragment | None
    copies: int
    item: object = field(default=None, compare=False, repr=False)
    """The card was made from this record."""


@dataclass(frozen=True)
class Rendered:
    component: Component
    title: str
    """This is the title of the whole that it is part of, such as the game."""
    layout: Layout
    """It names the template that was used, which may be the component's own."""
    stylesheets: tuple[Stylesheet, ...]
    fits: tuple[Fit, ...]
    body: Fragment | None = None
    parts: Sequence[str] = ()
    """The body's HTML, in the parts that can be typeset apart. It is empty if there are none."""
    cards: Sequence[Card] = field(default_factory=list)

    @property
    def fragments(self) -> list[Fragment]:
        faces = [face for card in self.cards for face in (card.front, card.back) if face]
        return [self.body] if self.body else faces
