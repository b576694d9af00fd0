"""One thing to print, as it is in one variant."""

from dataclasses import dataclass

from tablepack.extension import DataPath

CARD_SIZES: dict[str, tuple[float, float]] = {
    "poker": (63, 88),
    "bridge": (57, 88),
    "tarot": (70, 120),
    "a6": (105, 148),
    "a5": (148, 210),
}
SHEET_SIZE = (210.0, 279.4)
"""What A4 and Letter share, so that a sheet is typeset once and breaks alike on both."""
START_HERE = "start-here"
"""The id of the component that tablepack adds to every pack."""


@dataclass(frozen=True)
class Component:
    id: str
    title: str
    kind: str
    audience: str
    stock: str
    template: str
    size: tuple[float, float] = SHEET_SIZE
    """Width and height in millimetres, after cutting."""
    copies: int = 1
    each: str = "source.cards"
    shared_back: bool = False
    page_budget: int | None = None
    sides: int = 1
    accessible: bool = False
    hand_out: str = ""
    path: DataPath = ()
    gutter: float = 0.0
    read_first: int = 0
    """How many of its pages, at most, the facilitator must read beforehand."""
    reference: bool = False
    preview: bool | str = True
    versions: int = 1
    version: int = 1
    """Which of its versions this is."""

    @property
    def is_deck(self) -> bool:
        return self.kind == "deck"

    @property
    def name(self) -> str:
        """The id, with the version if there are several."""
        return f"{self.id}-version-{self.version}" if self.versions > 1 else self.id

    @property
    def full_title(self) -> str:
        return f"{self.title}, version {self.version}" if self.versions > 1 else self.title
