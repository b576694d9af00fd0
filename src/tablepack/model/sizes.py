"""The sizes of cards, sheets and slides, in millimetres, and the ways in which text is fitted to them."""

from dataclasses import dataclass

CARD_SIZES: dict[str, tuple[float, float]] = {
    "poker": (63, 88),
    "bridge": (57, 88),
    "tarot": (70, 120),
    "a6": (105, 148),
    "a5": (148, 210),
}
SHEET_SIZE = (210.0, 279.4)
"""What A4 and Letter share, so that a sheet is typeset once and breaks alike on both."""
SLIDE_SIZE = (338.667, 190.5)
"""16:9, at the size that presentation programs use, so that a point means what it does there."""
LEAST_SLIDE_POINTS = 18


@dataclass(frozen=True)
class Fit:
    """One way to set a page: with these classes on its body, and its type scaled, down to a least size."""

    classes: str = ""
    scale: float = 1
    least_points: float = 0
    most_pages: int | None = None
    """This way is passed over if it takes more pages than this."""
    last_page_share: float = 0
    """This way is passed over if its last page has less than this share of the words on its fullest."""
