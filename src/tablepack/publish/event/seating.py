"""Which variant each table of an event plays, and with how many players."""

from collections.abc import Sequence
from dataclasses import dataclass

from tablepack.diagnostics import ContentError, Diagnostic, Faults
from tablepack.extension import DataPath, Variant
from tablepack.locale.formatters import formatted, plural, spans
from tablepack.model.document import Document
from tablepack.model.game import Game
from tablepack.model.variants import admits, axis_key
from tablepack.publish.event.head_count import MOST_TABLES, nearest_head_counts, share
from tablepack.resolve.game import ResolvedGame
from tablepack.resolve.selection import select
from tablepack.wording import suggest


@dataclass(frozen=True)
class Table:
    label: str
    players: int
    plays: ResolvedGame


def seat(game: Game, event: Document) -> list[Table]:
    choices = select([game])
    room = _axis_values(game, event, ())
    if "people" in event.data:
        return _from_head_count(event, _matching(choices, room))
    tables: dict[str, Table] = {}
    faults = Faults()
    for index in range(len(event.data["tables"])):
        with faults.gathering():
            wanted = room | _axis_values(game, event, ("tables", index))
            table = _listed_table(event, index, _matching(choices, wanted))
            if tables.setdefault(table.label.casefold(), table) is not table:
                message = f"two tables are labelled “{table.label}”, so their sheets could not be told apart"
                raise _fault(event, ("tables", index, "label"), message, "give each a label of its own")
    faults.raise_any()
    return list(tables.values())


def _axis_values(game: Game, event: Document, at: DataPath) -> dict[str, str | int]:
    values = dict((event.data["tables"][at[1]] if at else event.data)["variant"])
    faults = Faults()
    for axis, value in values.items():
        path = (*at, "variant", axis)
        with faults.gathering():
            if axis not in game.axes:
                raise _fault(event, path, f"this game has no axis `{axis}`", suggest(axis, game.axes))
            if axis_key(value) not in map(axis_key, game.axes[axis]):
                raise _fault(event, path, f"`{axis}` is never `{value}`", suggest(value, game.axes[axis]))
    faults.raise_any()
    return values


def _matching(choices: Sequence[ResolvedGame], wanted: Variant) -> list[ResolvedGame]:
    return [each for each in choices if admits(wanted, each.variant)]


def _listed_table(event: Document, index: int, choices: Sequence[ResolvedGame]) -> Table:
    entry = event.data["tables"][index]
    for each in choices:
        if each.players is None or entry["players"] in each.players:
            return Table(
                " ".join(entry.get("label", _numbered(index + 1, each)).split()), entry["players"], each
            )
    message = f"this table cannot seat {plural(entry['players'], 'player')}"
    raise _fault(event, ("tables", index, "players"), message, _what_a_table_seats(choices))


def _numbered(number: int, plays: ResolvedGame) -> str:
    return plays.game.language.say("Table %(number)s", number=number)


def _from_head_count(event: Document, choices: Sequence[ResolvedGame]) -> list[Table]:
    people = event.data["people"]
    if not _by_size(choices):
        message = "this game does not say how many can play, so a head count cannot be shared out"
        raise _fault(event, ("people",), message, "list the `tables`, or add `players` to its game.yaml")
    # One variant for the whole room is simplest to run, so variants are mixed only when none will do.
    flexible = [[each] for each in choices if each.players and len(each.players) > 1]
    for variants in map(_by_size, [*flexible, choices]):
        if sizes := share(people, variants):
            return [
                Table(_numbered(n, variants[size]), size, variants[size]) for n, size in enumerate(sizes, 1)
            ]
    nearest = nearest_head_counts(people, _by_size(choices))
    hint = f"{_what_a_table_seats(choices)}; a head count of {formatted(nearest, ['or'])} would work"
    is_too_many = people > MOST_TABLES * max(_by_size(choices))
    message = f"{plural(people, 'player')} cannot be seated" + f" at {MOST_TABLES} tables" * is_too_many
    raise _fault(event, ("people",), message, hint)


def _by_size(choices: Sequence[ResolvedGame]) -> dict[int, ResolvedGame]:
    """Map each number of players to the first variant that seats it."""
    return {size: each for each in reversed(choices) for size in each.players or () if size}


def _what_a_table_seats(choices: Sequence[ResolvedGame]) -> str:
    sizes = spans(_by_size(choices), " to ")
    return f"a table seats {formatted(sizes, ['or']) if sizes else 'nobody'}, not counting its facilitator"


def _fault(event: Document, path: DataPath, message: str, hint: str) -> ContentError:
    return ContentError(Diagnostic("bad-event", message, event.position(path), hint))
