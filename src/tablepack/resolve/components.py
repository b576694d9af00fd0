"""The components that one variant prints, and the cards of each deck."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from tablepack import limits
from tablepack.diagnostics import ContentError, Diagnostic
from tablepack.model.component import Component
from tablepack.model.config import GAME_FILE, ComponentEntry
from tablepack.model.game import Game
from tablepack.model.sizes import CARD_SIZES, SHEET_SIZE, SLIDE_SIZE
from tablepack.resolve.paths import NotThere
from tablepack.resolve.scope import Scope
from tablepack.resolve.view import GroupMember, Spoiler, View
from tablepack.wording import titled

MOST_VERSIONS = 20


def declared(scope: Scope) -> list[Component]:
    """Each in its first version."""
    components = [_component(entry, scope) for entry in scope.printed_entries()]
    components = [each for each in components if each.copies]
    if faults := [fault for each in components for fault in _version_faults(each, components, scope.game)]:
        raise ContentError(*faults)
    return components


def in_every_version(components: Iterable[Component]) -> list[Component]:
    return [replace(each, version=number + 1) for each in components for number in range(each.versions)]


def cards_of(deck: ComponentEntry, scope: Scope) -> list[tuple[Any, int]]:
    """Each item of the deck's `each`, with its number of copies."""
    own = {} if (source := scope.source_of(deck.path)) is None else {"source": source}
    try:
        value, hint = scope.find(deck.each, own, scope.names), "name a list, such as `source.cards`"
    except NotThere as error:
        value, hint = None, error.hint
    if not isinstance(value, list | tuple | Mapping):
        message = f"`{deck.id}` takes its cards from `{deck.each}`, which is not a list"
        raise ContentError(
            Diagnostic("bad-component", message, scope.game.position((*deck.path, "each")), hint)
        )
    items = list(value.values() if isinstance(value, Mapping) else value)
    each = _copies(deck.copies, scope)
    cards = [
        (item, each * (_copies(item.get("copies", 1), scope) if isinstance(item, Mapping) else 1))
        for item in (_ungrouped(items) if deck.grouped else items)
    ]
    if sum(copies for _, copies in cards) > limits.CARDS:
        message = f"`{deck.id}` comes to more than the limit of {limits.CARDS:,} cards"
        hint = "print fewer copies, or split the deck"
        raise ContentError(Diagnostic("limit", message, scope.game.position(deck.path), hint))
    return cards


class Decks(Mapping[str, list[Any]]):
    """Each deck under its id, with `_` for `-`: an item for each physical card that this variant prints."""

    def __init__(self, scope: Scope) -> None:
        self._scope, self._cards = scope, dict[str, list[Any]]()
        self._names = [_name(each) for each in scope.game.config.components if each.kind == "deck"]

    def __getitem__(self, name: str) -> list[Any]:
        scope = self._scope
        if name not in self._cards:
            decks = [each for each in scope.printed_entries() if _name(each) == name]
            if scope.audience != "facilitator" and {each.audience for each in decks} - {
                scope.audience,
                "table",
            }:
                raise Spoiler((name,), scope)
            self._cards[name] = []  # a deck whose `each` names the deck itself is empty, and not endless
            try:
                cards = [item for deck in decks for item, n in cards_of(deck, scope) for _ in range(n)]
            finally:
                del self._cards[name]
            self._cards[name] = cards
        return self._cards[name]

    def __contains__(self, name: object) -> bool:
        return name in self._names

    def __iter__(self) -> Iterator[str]:
        return iter(self._names)

    def __len__(self) -> int:
        return len(self._names)


def _name(deck: ComponentEntry) -> str:
    return deck.id.replace("-", "_")


def _ungrouped(items: Iterable[Any]) -> Iterator[Any]:
    for item in items:
        if isinstance(item, View) and isinstance(members := item.get("cards"), list):
            yield from _ungrouped(
                GroupMember(each, item) if isinstance(each, View) else each for each in members
            )
        else:
            yield item


def _copies(value: Any, scope: Scope) -> int:
    if (copies := scope.whole_number(value)) > limits.COPIES:
        message = f"`copies` comes to {copies}, past the limit of {limits.COPIES}"
        raise ContentError(Diagnostic("limit", message, scope.position_of(value), "print fewer"))
    return copies


def _component(entry: ComponentEntry, scope: Scope) -> Component:
    size = (
        CARD_SIZES[entry.size] if isinstance(entry.size, str) else (entry.size["width"], entry.size["height"])
    )
    if entry.kind == "sheet":
        size = {"landscape": SHEET_SIZE[::-1], "widescreen": SLIDE_SIZE}.get(entry.orientation, SHEET_SIZE)
    return Component(
        id=str(entry.id),
        title=_title(entry, scope),
        kind=str(entry.kind),
        audience=str(entry.audience),
        stock=str(entry.stock or ("card" if entry.kind == "deck" else "paper")),
        layout=str(entry.layout),
        template=str(entry.template or ""),
        size=(float(size[0]), float(size[1])),
        copies=_copies(entry.copies, scope),
        shared_back=entry.shared_back,
        page_budget=entry.pages,
        sides=entry.sides,
        accessible=scope.game.config.accessible if entry.accessible is None else entry.accessible,
        screen=entry.screen or entry.orientation == "widescreen",
        singly=entry.singly,
        revealed=_revealed(entry),
        hand_out=scope.text(entry.hand_out),
        path=entry.path,
        gutter=float(entry.gutter),
        read_first=limits.PAGES if entry.read_first is True else int(entry.read_first),
        reference=entry.reference,
        overleaf=entry.overleaf,
        preview=entry.preview,
        versions=scope.whole_number(entry.versions),
    )


def _title(entry: ComponentEntry, scope: Scope) -> str:
    """A title that was typed is translated with the rest of the game. Any other is a phrase."""
    if entry.title and scope.game.documents[GAME_FILE].values.get(entry.title.path[1:]):
        return scope.text(entry.title)
    return scope.game.language.gettext(entry.title or titled(entry.id))


def _version_faults(
    component: Component, components: Sequence[Component], game: Game
) -> Iterator[Diagnostic]:
    def fault(message: str, hint: str) -> Diagnostic:
        return Diagnostic("bad-component", message, game.position((*component.path, "versions")), hint)

    count = component.versions
    if not 1 <= count <= MOST_VERSIONS:
        yield fault(f"`versions` comes to {count}", f"give a number from 1 to {MOST_VERSIONS}")
    elif count > 1:
        first = next(each for each in components if each.versions > 1)
        if component.audience == "table":
            message = f"`{component.id}` is for the table, so its versions would give away which was drawn"
            yield fault(message, "move what differs to a component for another audience")
        elif count != first.versions:
            message = f"`{component.id}` has {count} versions, but `{first.id}` has {first.versions}"
            yield fault(message, "one number is drawn for the whole pack, so give both the same")
        elif "version" in game.data:
            message = "this game has its own `version`, which would hide the number of each version"
            yield fault(message, "give that entry another name")


def _revealed(entry: ComponentEntry) -> str:
    """What is kept off the site is also kept from the players at first, unless the game says otherwise."""
    revealed = entry.revealed or ("from-the-start" if entry.preview else "in-play")
    return "" if revealed == "from-the-start" else str(revealed)
