"""A component as game.yaml declares it for one variant, and as it comes out of its template."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from tablepack import limits
from tablepack.diagnostics import ContentError, Diagnostic, Position
from tablepack.extension import DataPath
from tablepack.game import Game
from tablepack.render.assets import Assets
from tablepack.render.stylesheet import Stylesheet
from tablepack.validate.view import Text, path_of

CARD_SIZES = {"poker": (63, 88), "bridge": (57, 88), "tarot": (70, 120), "a6": (105, 148), "a5": (148, 210)}
SHEET_SIZE = (210.0, 279.4)
"""What A4 and Letter share, so that a sheet is typeset once and breaks alike on both."""
MOST_VERSIONS = 20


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


@dataclass(frozen=True)
class Rendered:
    component: Component
    stylesheets: tuple[Stylesheet, ...]
    assets: Assets
    template_at: Position
    body: Fragment | None = None
    cards: Sequence[Card] = field(default_factory=list)

    @property
    def fragments(self) -> list[Fragment]:
        faces = [face for card in self.cards for face in (card.front, card.back) if face]
        return [self.body] if self.body else faces


def declared(entries: Iterable[Mapping[str, Any]], game: Game) -> list[Component]:
    """The components that one variant prints, each in its first version."""
    components = [component for entry in entries if (component := _component(entry, game)).copies]
    if faults := [fault for each in components for fault in _faults(each, components, game)]:
        raise ContentError(*faults)
    return components


def in_every_version(components: Iterable[Component]) -> list[Component]:
    return [replace(each, version=number + 1) for each in components for number in range(each.versions)]


def _faults(component: Component, components: Sequence[Component], game: Game) -> Iterator[Diagnostic]:
    def fault(key: str, message: str, hint: str) -> Diagnostic:
        return Diagnostic("bad-component", message, game.position((*component.path, key)), hint)

    for key in ("reference", "read_first") if component.is_deck else ("gutter",):
        if getattr(component, key):
            yield fault(key, f"`{key}` means nothing on a {component.kind}", "remove it")
    count = component.versions
    if not 1 <= count <= MOST_VERSIONS:
        yield fault("versions", f"`versions` comes to {count}", f"give a number from 1 to {MOST_VERSIONS}")
    elif count > 1:
        first = next(each for each in components if each.versions > 1)
        if component.audience == "table":
            message = f"`{component.id}` is for the table, so its versions would give away which was drawn"
            yield fault("versions", message, "move what differs to a component for another audience")
        elif count != first.versions:
            message = f"`{component.id}` has {count} versions, but `{first.id}` has {first.versions}"
            yield fault("versions", message, "one number is drawn for the whole pack, so give both the same")
        elif "version" in game.data:
            message = "this game has its own `version`, which would hide the number of each version"
            yield fault("versions", message, "give that entry another name")


def _component(entry: Mapping[str, Any], game: Game) -> Component:
    is_deck = entry["kind"] == "deck"
    size = entry.get("size", "poker")
    width, height = CARD_SIZES[size] if isinstance(size, str) else (size["width"], size["height"])
    if not is_deck:
        width, height = reversed(SHEET_SIZE) if entry.get("orientation") == "landscape" else SHEET_SIZE
    return Component(
        id=str(entry["id"]),
        title=entry.get("title") or titled(entry["id"]),
        kind=str(entry["kind"]),
        audience=str(entry["audience"]),
        stock=str(entry.get("stock", "card" if is_deck else "paper")),
        template=str(entry.get("template", f"shared/plain-{entry['kind']}.html")),
        size=(float(width), float(height)),
        copies=whole_number(entry, "copies", game),
        each=str(entry.get("each", Component.each)),
        shared_back=entry.get("shared_back", False),
        page_budget=entry.get("pages"),
        sides=entry.get("sides", 1),
        accessible=entry.get("accessible", False),
        hand_out=entry.get("hand_out", ""),
        path=path_of(entry),
        gutter=float(entry.get("gutter", 0)),
        read_first=limits.PAGES if entry.get("read_first") is True else int(entry.get("read_first", 0)),
        reference=entry.get("reference", False),
        versions=whole_number(entry, "versions", game),
    )


def titled(name: str) -> str:
    return name.replace("-", " ").replace("_", " ").capitalize()


def whole_number(entry: Mapping[str, Any], key: str, game: Game) -> int:
    """A count that may have been written as a reference. It is 1 if it is left out."""
    value = str(entry.get(key, 1))
    if not value.isdecimal() or len(value) > 9:
        message = f"`{key}` comes to `{value[:40]}`, which is not a whole number"
        position = game.position((*path_of(entry), key))
        raise ContentError(Diagnostic("bad-value", message, position, "give a number, or refer to one"))
    if key == "copies" and int(value) > limits.COPIES:
        message = f"`copies` comes to {value}, past the limit of {limits.COPIES}"
        raise ContentError(Diagnostic("limit", message, game.position((*path_of(entry), key)), "print fewer"))
    return int(value)
