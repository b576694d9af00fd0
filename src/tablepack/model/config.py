"""game.yaml as typed objects, with references still as typed. schemas/game.json describes each field."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields
from typing import Any, Literal, Self

from tablepack.extension import DataPath
from tablepack.model.document import Text
from tablepack.model.variants import as_list

GAME_FILE = "game.yaml"
"""Its name, and the first step of the path of anything in it."""

Count = int | Text
"""A number, or a reference to one."""


@dataclass(frozen=True, kw_only=True)
class Entry:
    path: DataPath
    given: frozenset[str] = frozenset()
    """The keys that are set."""
    only: Mapping[str, Any] | None = None

    @classmethod
    def of(cls, data: Mapping[str, Any], path: DataPath, /, **parts: Any) -> Self:
        """`data` fits its schema, though it may have unknown keys."""
        known = {each.name for each in fields(cls)} - {"path", "given"}
        own = {key: _placed(value, (*path, key)) for key, value in data.items() if key in known}
        return cls(path=path, given=frozenset(data), **own | parts)


@dataclass(frozen=True, kw_only=True)
class ReadingEntry(Entry):
    schema: Text | None = None
    secret: Sequence[Text] | Text | Mapping[str, Sequence[Text]] = ()
    reveal: Sequence[Text] | Text = ()

    @property
    def secret_fields(self) -> dict[Text, Sequence[Text]]:
        """Each with who may see it, besides the facilitator."""
        if isinstance(self.secret, Mapping):
            return {Text(name, (*self.path, "secret", name)): who for name, who in self.secret.items()}
        return dict.fromkeys(as_list(self.secret), ())


@dataclass(frozen=True, kw_only=True)
class DataEntry(ReadingEntry):
    file: Text | None = None
    folder: Text | None = None
    audiences: Sequence[Text] | None = None


@dataclass(frozen=True, kw_only=True)
class Axis(Entry):
    title: Text | None = None
    values: Sequence[Text | int] | None = None
    folder: str | None = None
    """Its `from`."""
    range: Text | None = None
    label: Text | None = None
    labels: Mapping[str, Text] = field(default_factory=dict)
    summaries: Mapping[str, Text] = field(default_factory=dict)
    first_game: Text | int | None = None


@dataclass(frozen=True, kw_only=True)
class Players(Entry):
    min: Count
    max: Count


@dataclass(frozen=True, kw_only=True)
class Thing(Entry):
    text: Text


@dataclass(frozen=True, kw_only=True)
class Step(Entry):
    minutes: Count
    what: Text


@dataclass(frozen=True, kw_only=True)
class ComponentEntry(ReadingEntry):
    id: str
    kind: Literal["deck", "sheet"]
    audience: str
    title: Text | None = None
    layout: str = ""
    source: Text | None = None
    source_from: Text | None = None
    """A source is a file, or else this path to a part of the game's data."""
    is_optional: bool = False
    """Such a component is left out of a variant that lacks the part."""
    needs_source: bool = True
    grouped: bool = False
    """Its cards may be in groups."""
    template: Text | None = None
    each: str = "source.cards"
    size: str | Mapping[str, float] = "poker"
    gutter: float = 0
    shared_back: bool = False
    deal: bool = False
    copies: Count = 1
    versions: Count = 1
    pages: int | None = None
    sides: int = 1
    orientation: str = "portrait"
    preview: bool | Literal["front"] = True
    accessible: bool | None = None
    singly: bool = False
    revealed: str | None = None
    screen: bool = False
    read_first: bool | int = False
    reference: bool = False
    overleaf: bool = False
    stock: str | None = None
    hand_out: Text | None = None


@dataclass(frozen=True, kw_only=True)
class DeclaredCheck(Entry):
    id: str
    says: Text
    expect: Text
    each: Text | None = None
    severity: Literal["error", "warning"] = "error"


@dataclass(frozen=True, kw_only=True)
class GameConfig(Entry):
    title: Text
    summary: Text | None = None
    language: str
    listed: bool
    category: Text | None = None
    playtested: bool | None = None
    accessible: bool
    icons: bool
    extension: Text | None = None
    stylesheet: Text | None = None
    palette: Mapping[str, str]
    data: Mapping[str, DataEntry]
    axes: Mapping[str, Axis]
    audiences: Mapping[str, Text]
    """Each side's title."""
    players: Sequence[Players]
    intro: Text | None
    bring: Sequence[Thing]
    run_sheet: Sequence[Step]
    components: Sequence[ComponentEntry]
    marking: Text | None = None
    logo: Text | None = None
    play: Text | None = None
    tracks_from: Text | None = None
    computed: Mapping[str, Text] = field(default_factory=dict)
    checks: Sequence[DeclaredCheck]


def game_config(data: Mapping[str, Any]) -> GameConfig:
    def items(holder: Mapping[str, Any], *path: str) -> list[tuple[Any, DataPath]]:
        return [(item, (GAME_FILE, *path, index)) for index, item in enumerate(holder.get(path[-1], ()))]

    start = data["start_here"]
    return GameConfig.of(
        data,
        (GAME_FILE,),
        data={name: DataEntry.of(each, (GAME_FILE, "data", name)) for name, each in data["data"].items()},
        axes={
            name: Axis.of(each, (GAME_FILE, "axes", name), folder=each.get("from"))
            for name, each in data["axes"].items()
        },
        audiences={
            name: Text(each["title"], (GAME_FILE, "audiences", name, "title"))
            for name, each in data["audiences"].items()
        },
        players=[Players.of(*each) for each in items(data, "players")],
        intro=_placed(start.get("intro"), (GAME_FILE, "start_here", "intro")),
        bring=[
            Thing(text=Text(item, path), path=path) if isinstance(item, str) else Thing.of(item, path)
            for item, path in items(start, "start_here", "bring")
        ],
        run_sheet=[Step.of(*each) for each in items(start, "start_here", "run_sheet")],
        checks=[DeclaredCheck.of(*each) for each in items(data, "checks")],
        components=[_component(*each) for each in items(data, "components")],
        tracks_from=_borrowed(data.get("tracks"), (GAME_FILE, "tracks")),
    )


def _component(data: Mapping[str, Any], path: DataPath) -> ComponentEntry:
    if borrowed := _borrowed(source := data.get("source"), (*path, "source")):
        is_optional = bool(isinstance(source, dict) and source.get("optional"))
        return ComponentEntry.of(data, path, source=None, source_from=borrowed, is_optional=is_optional)
    return ComponentEntry.of(data, path)


def _borrowed(value: object, path: DataPath) -> Text | None:
    return Text(value["from"], (*path, "from")) if isinstance(value, dict) else None


def _placed(value: Any, path: DataPath) -> Any:
    if isinstance(value, dict):
        return {key: _placed(child, (*path, key)) for key, child in value.items()}
    if isinstance(value, list):
        return tuple(_placed(item, (*path, index)) for index, item in enumerate(value))
    return Text(value, path) if isinstance(value, str) else value
