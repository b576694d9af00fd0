"""The sizes of cards, sheets and slides, in millimetres."""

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
