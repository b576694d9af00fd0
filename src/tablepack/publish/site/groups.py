"""How any head count splits into tables of one story, and what the room then needs."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from tablepack.publish.event.head_count import share
from tablepack.publish.site.listings import Choice, Story

MOST_PLAYERS = 60


@dataclass(frozen=True)
class Room:
    players: int
    tables: Sequence[tuple[int, int]]
    """Each pair is a number of tables and their size. There are none if the players cannot be seated."""
    packs: Sequence[tuple[int, Choice]]
    """Each pair is a number of copies and the pack to print."""

    @property
    def facilitators(self) -> int:
        return sum(count for count, _ in self.tables)

    @property
    def card(self) -> int:
        return sum(count * choice.offer.card_sheets for count, choice in self.packs)

    @property
    def paper(self) -> int:
        return sum(count * choice.offer.downloads[0].sheets for count, choice in self.packs) - self.card


def rooms_for(story: Story) -> dict[str, list[Room]]:
    """Seat every head count, once under the label of each choice that takes a range of players.

    Packs for an exact number of players are mixed in one room, under an empty label.
    """
    ways: dict[str, dict[int, Choice]] = {}
    for choice in story.choices:
        for size in (sizes := choice.offer.players or range(0)):
            ways.setdefault(choice.label if len(sizes) > 1 else "", {}).setdefault(size, choice)
    return {
        label: [_room(players, by_size) for players in range(min(by_size), MOST_PLAYERS + 1)]
        for label, by_size in ways.items()
    }


def _room(players: int, by_size: Mapping[int, Choice]) -> Room:
    sizes = share(players, [size for size in by_size if size]) or []
    choices = {by_size[size].offer.page: by_size[size] for size in sizes}
    copies = Counter(by_size[size].offer.page for size in sizes)
    tables = [(count, size) for size, count in Counter(sizes).items()]
    return Room(players, tables, [(count, choices[page]) for page, count in copies.items()])
