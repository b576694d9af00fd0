"""One variant of a game, with game.yaml's references filled in and its `only` applied."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from tablepack.diagnostics import ContentError, Diagnostic
from tablepack.extension import DataPath, Variant
from tablepack.model.component import Component
from tablepack.model.document import Text
from tablepack.model.game import Game
from tablepack.resolve.components import Decks, cards_of, declared
from tablepack.resolve.computed import Computed, Reworded
from tablepack.resolve.scope import Scope
from tablepack.wording import one_line, slug, titled


@dataclass(frozen=True)
class TimedStep:
    what: str
    starts: int
    minutes: int


def implied_label(axis: str, value: str | int) -> str:
    """Word a value of an axis that game.yaml gives no label."""
    return f"${{variant.{axis}}} {axis}" if isinstance(value, int) else titled(value)


class ResolvedGame:
    """What it says of itself is in the table's view, and so may be shown to anyone. Start here's own words,
    which are `intro`, `bring` and `run_sheet`, are in the facilitator's."""

    scope_class = Scope

    def __init__(self, game: Game, variant: Variant) -> None:
        self.game, self.variant = game, variant
        source = game.original and ResolvedGame(game.original, variant)
        self.opened: set[DataPath] = source.opened if source else set()
        self.views = {each: self.scope_class(game, variant, each, self.opened) for each in game.audiences}
        for scope in self.views.values():
            scope.written = source.views[scope.audience] if source else scope
            scope.computed, scope.decks = Reworded(scope) if source else Computed(scope), Decks(scope)
        self.public, self.private = self.views["table"], self.views["facilitator"]

    @property
    def name(self) -> str:
        """For file names."""
        parts = (
            f"{value}-{axis}" if isinstance(value, int) else value for axis, value in self.variant.items()
        )
        language = [self.game.language.code] if self.game.language.code != self.game.written_in[0] else []
        return "-".join(slug(part) or "pack" for part in (self.game.id, *parts, *language))

    @cached_property
    def title(self) -> str:
        return one_line(self.public.text(self.game.config.title))

    @cached_property
    def labels(self) -> dict[str, str]:
        """How this variant's value on each axis is printed."""
        labels = {}
        for name, value in self.variant.items():
            axis = self.game.config.axes[name]
            given = self.public.text(axis.labels.get(str(value)) or axis.label) or self._picked(name, "title")
            implied = Text(self.game.language.gettext(implied_label(name, value)), axis.path)
            labels[name] = one_line(str(given or self.public.text(implied)))
        return labels

    def summary_of(self, axis: str) -> str:
        """Of this variant's value on an axis."""
        given = self.game.config.axes[axis].summaries.get(str(self.variant[axis]))
        summary = self.public.text(given) or self._picked(axis, "summary")
        return summary if isinstance(summary, str) else ""

    @property
    def cover_picture(self) -> str:
        """The file in assets/ that this variant's story names, or else empty."""
        for axis in self.variant:
            if isinstance(name := self._picked(axis, "cover_picture"), Text):
                return Text(name.written, name.path)
            if name is not None:
                position, hint = self.public.position_of(self.public.picked[axis]), "name a file in assets/"
                raise ContentError(Diagnostic("wrong-type", "`cover_picture` should be text", position, hint))
        return ""

    def audience_title(self, audience: str) -> str:
        say = self.game.language.say
        usual = {"facilitator": say("Facilitator"), "table": say("Table")}.get(audience, titled(audience))
        return str(self.public.text(self.game.config.audiences.get(audience))) or usual

    @cached_property
    def players(self) -> range | None:
        """The numbers of players that this variant seats, if the game says."""
        for entry in self.public.applying(self.game.config.players):
            fewest, most = map(self.public.whole_number, (entry.min, entry.max))
            if fewest > most:
                message = f"`min` is {fewest} players, which is more than the `max` of {most}"
                raise ContentError(
                    Diagnostic("bad-value", message, self.game.position(entry.path), "swap them")
                )
            return range(fewest, most + 1)
        return None

    @property
    def intro(self) -> str:
        return self.private.text(self.game.config.intro)

    @property
    def bring(self) -> list[str]:
        return [self.private.text(thing.text) for thing in self.private.applying(self.game.config.bring)]

    @property
    def run_sheet(self) -> list[TimedStep]:
        steps: list[TimedStep] = []
        for step in self.private.applying(self.game.config.run_sheet):
            starts = sum(earlier.minutes for earlier in steps)
            steps.append(
                TimedStep(self.private.text(step.what), starts, self.private.whole_number(step.minutes))
            )
        return steps

    @cached_property
    def components(self) -> list[Component]:
        return declared(self.public)

    @property
    def versions(self) -> int:
        return max((each.versions for each in self.components), default=1)

    def names_for(self, component: Component) -> dict[str, Any]:
        """The data that a component's template can use, in its audience's view."""
        scope = self.views[component.audience]
        names = {"version": component.version, **scope.names}
        names["game"] = {"id": self.game.id, "title": scope.text(self.game.config.title)}
        names["game"] |= {"logo": self.game.config.logo or "", "language": self.game.language.code}
        names["component"] = {key: getattr(component, key) for key in ("id", "title", "audience", "size")}
        if (source := scope.source_of(component.path)) is not None:
            names["source"] = source
        return names

    def cards(self, deck: Component) -> list[tuple[Any, int]]:
        """Each item that the deck prints, with its number of copies."""
        entry = next(each for each in self.game.config.components if each.path == deck.path)
        return cards_of(entry, self.views[deck.audience])

    def _picked(self, axis: str, key: str) -> object:
        file = self.public.picked.get(axis)
        return file[key] if isinstance(file, Mapping) and key in list(file) else None
