"""The exact odds of any game that has steps of play, as a balance report."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

from tablepack.check.play import named, too_many
from tablepack.diagnostics import ContentError
from tablepack.extension import Balance, Measure, Odds
from tablepack.layouts.briefs import playing_of
from tablepack.model.game import Game
from tablepack.play import odds as exact
from tablepack.play.explorer import Explorer, TooManyStates
from tablepack.play.proof import alike
from tablepack.play.steps import Play
from tablepack.resolve.game import ResolvedGame
from tablepack.resolve.selection import select

_STRATEGIES = {
    "random": "Picks evenly among the open options.",
    "advised": "Picks evenly among the options to take, or else those not to avoid, and enters what is best.",
    "best": "Knows the whole story, and gives the best ending its greatest chance.",
}
_LEFT_OUT = [
    "How often the facilitator judges a `when` true. It holds half the time here.",
    "How likely each of the facilitator’s cases is, where it gives no `chance`. They are even here.",
    "Interruptions, and a timer that runs out while the table has an option to pick.",
]


@dataclass(frozen=True)
class VariantOdds:
    resolved: ResolvedGame
    version: int | None
    """It is None if the game has no versions."""
    play: Play
    chances: Mapping[str, Mapping[int, float]]
    """By strategy, then by the place of each ending, the best first."""

    @property
    def story(self) -> str:
        axes = self.resolved.game.config.axes
        return " · ".join(v for k, v in self.resolved.labels.items() if axes[k].folder) or self.resolved.title

    @property
    def table(self) -> str:
        axes, version = self.resolved.game.config.axes, [f"version {self.version}"] * bool(self.version)
        return (
            " · ".join([*(v for k, v in self.resolved.labels.items() if not axes[k].folder), *version])
            or "any"
        )


def play_odds(game: Game) -> Iterator[VariantOdds]:
    for resolved in select([game]):
        for version in range(1, resolved.versions + 1):
            if (play := playing_of(resolved, version).play).steps:
                try:
                    yield VariantOdds(
                        resolved, version if resolved.versions > 1 else None, play, _odds(play)[0]
                    )
                except TooManyStates as error:
                    raise ContentError(too_many(game, play, error)) from None


@lru_cache(maxsize=16)  # variants often play alike
def _odds(play: Play) -> tuple[dict[str, dict[int, float]], list[tuple[int, int, int]]]:
    explorer = Explorer(play)
    odds = exact.Odds(play, explorer)
    return {strategy: odds.chances(strategy) for strategy in exact.STRATEGIES}, list(alike(explorer))


def as_json(found: Sequence[VariantOdds]) -> dict[str, object]:
    rows = [
        {
            "variant": dict(each.resolved.variant) | ({"version": each.version} if each.version else {}),
            "strategy": strategy,
            "chances": {each.play.steps[place].id: round(chance, 4) for place, chance in chances.items()},
        }
        for each in found
        for strategy, chances in each.chances.items()
    ]
    return {"odds": rows, "alike": list(dict.fromkeys(f"{m.name}: {m.value}" for m in _alike(found)))}


def as_reports(found: Sequence[VariantOdds]) -> list[Balance]:
    """Make a report for each set of endings, which is usually one for each story."""
    groups: dict[tuple[str, ...], list[VariantOdds]] = {}
    for each in found:
        endings = (each.play.steps[place] for place in each.chances["random"])
        groups.setdefault(tuple(step.words("title") or step.id for step in endings), []).append(each)
    return [
        Balance(
            endings,
            [
                Odds(each.story, each.table, name, list(own.values()))
                for each in group
                for name, own in each.chances.items()
            ],
            _STRATEGIES,
            "Exact: every choice and every roll is weighed, with no sampling.",
            _LEFT_OUT,
            list(dict.fromkeys(_alike(group))),
        )
        for endings, group in groups.items()
    ]


def _alike(found: Sequence[VariantOdds]) -> Iterator[Measure]:
    for each in found:
        for place, *pair in _odds(each.play)[1]:
            step = each.play.steps[place]
            options = " and ".join(named(step.options[option]) for option in pair)
            yield Measure(
                f"{each.story}, at {named(step)}", f"{options} come to the same", "Every choice matters"
            )
