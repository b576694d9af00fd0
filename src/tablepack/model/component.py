"""One thing to print, as it is in one variant."""

from dataclasses import dataclass

from tablepack.extension import DataPath
from tablepack.locale.language import Language
from tablepack.model.sizes import SHEET_SIZE, SLIDE_SIZE

START_HERE = "start-here"
"""The id of the component that tablepack adds to every pack."""
PLAY_PAGE = "facilitator-play-page.html"
"""The name of the page that a game with steps of play is run from."""


@dataclass(frozen=True)
class Component:
    id: str
    title: str
    kind: str
    audience: str
    stock: str
    layout: str = ""
    template: str = ""
    """It is empty unless the game gives one of its own."""
    size: tuple[float, float] = SHEET_SIZE
    """Width and height in millimetres, after cutting."""
    copies: int = 1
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
    overleaf: bool = False
    """On paper, it carries on from the sheet before it."""
    preview: bool | str = True
    versions: int = 1
    version: int = 1
    """Which of its versions this is."""
    screen: bool = False
    """It joins the pack as it was typeset, and is in no print job."""
    singly: bool = False
    revealed: str = ""
    """This is `in-play` or `to-one-player`, or empty if its audience may see it from the start."""

    @property
    def is_deck(self) -> bool:
        return self.kind == "deck"

    @property
    def is_slides(self) -> bool:
        return self.screen and self.size == SLIDE_SIZE

    @property
    def is_tagged(self) -> bool:
        return self.accessible or self.screen or self.singly

    @property
    def name(self) -> str:
        """The id, with the version if there are several."""
        return f"{self.id}-version-{self.version}" if self.versions > 1 else self.id

    def title_in(self, language: Language) -> str:
        numbered = language.say("%(title)s, version %(number)s", title=self.title, number=self.version)
        return numbered if self.versions > 1 else self.title
