"""The preview's pickers: the options of each, and the game, paper and component that they select."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from tablepack.diagnostics import Diagnostic
from tablepack.impose.printing import PAPER_NAMES, Printing
from tablepack.model.component import Component
from tablepack.model.game import Game
from tablepack.pack import start_here
from tablepack.pack.typeset_game import TypesetGame
from tablepack.render.renderer import Renderer
from tablepack.resolve.components import in_every_version
from tablepack.resolve.game import ResolvedGame
from tablepack.wording import titled

Wanted = Mapping[str, str]
"""This has a value for any of `game`, `axis.NAME`, `paper` and `component`.

One that does not exist gives way to the first on offer, unless `keep` is there too.
"""


@dataclass(frozen=True)
class Picker:
    name: str
    title: str
    options: list[tuple[str, str]]
    """Each value comes with its label."""
    value: str
    is_gone: bool = False
    """This is true if the value was kept, though it no longer exists."""


@dataclass(frozen=True)
class Picked:
    typeset: TypesetGame
    printing: Printing
    component: Component
    pickers: list[Picker]
    """If any `is_gone`, the other fields hold defaults, which must not be drawn."""
    faults: Sequence[Diagnostic] = ()
    """The game's checks found these, and the map marks them."""


def pick(name: str, labels: Mapping[str, str], wanted: Wanted) -> Picker:
    title, uses = titled(name.removeprefix("axis.")), Counter(labels.values())
    options = [(value, f"{label} ({value})" if uses[label] > 1 else label) for value, label in labels.items()]
    if (value := wanted.get(name, "")) in labels:
        return Picker(name, title, options, value)
    if value and "keep" in wanted:
        return Picker(name, title, [(value, f"{value} (gone)"), *options], value, is_gone=True)
    return Picker(name, title, options, next(iter(labels), ""))


def choose(game: Game, renderer: Renderer, wanted: Wanted) -> Picked:
    variant = {
        axis: next((value for value in values if str(value) == wanted.get(f"axis.{axis}")), values[0])
        for axis, values in game.axes.items()
    }
    unfinished = {stem for stems in game.drafts.values() for stem in stems}
    typeset, axes = TypesetGame(ResolvedGame(game, variant), renderer), []
    for axis, values in game.axes.items():
        labels = {
            str(each): ResolvedGame(game, variant | {axis: each}).labels[axis]
            for each in values
            if each not in unfinished
        }
        labels |= {
            stem: f"{titled(stem)} (draft)"
            for stem in game.drafts.get(game.config.axes[axis].folder or "", ())
        }
        axes.append(pick(f"axis.{axis}", labels, wanted))
    components = {each.name: each for each in in_every_version(typeset.resolved.components)}
    components[start_here.COMPONENT.name] = start_here.COMPONENT
    paper = pick("paper", PAPER_NAMES, wanted)
    component = pick(
        "component", {name: each.title_in(game.language) for name, each in components.items()}, wanted
    )
    printing = Printing(next(iter(PAPER_NAMES)) if paper.is_gone else paper.value)
    return Picked(
        typeset, printing, components.get(component.value, start_here.COMPONENT), [*axes, paper, component]
    )
