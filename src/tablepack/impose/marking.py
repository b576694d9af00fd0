"""A game's marking on a page that is not imposed: a slide, a form, or a tagged copy of a sheet or a card."""

from tablepack.impose.operators import centred, in_points
from tablepack.model.component import Component
from tablepack.pdf.label_font import LabelFont
from tablepack.typeset.request import BLEED

_POINTS = 9.5
_HEIGHT = 4.2
_PADDING = 2.5
_GAP = 0.4
_UNPRINTABLE = 5.0


def marking_tab(marking: str, component: Component, font: LabelFont) -> str:
    """Draw it at the head of the typeset page, in the strip that the layout checks keep clear of text."""
    (width, height), length = component.size, _length(marking, font)
    if component.is_deck:  # a card has no such strip, so it is given room above
        middle, top = BLEED + width / 2, BLEED + height + _GAP + _HEIGHT
    else:  # only an upright sheet's strip is deep enough to keep it where any printer reaches
        middle, top = width / 2, height - _GAP - (_UNPRINTABLE if width < height else 0)
    area = middle - length / 2, top - _HEIGHT, length, _HEIGHT
    return f"q 1 g 0 G 0.6 w {in_points(*area)} re B 0 g {centred(marking, area, _POINTS, font)} Q"


def room_round_card(marking: str, deck: Component, font: LabelFont) -> tuple[float, float]:
    """Give the millimetres that the tab needs at each side of a card, and above it."""
    return max(0, (_length(marking, font) - deck.size[0]) / 2 + _GAP), _HEIGHT + 2 * _GAP


def _length(marking: str, font: LabelFont) -> float:
    return font.width(marking, _POINTS) + 2 * _PADDING
