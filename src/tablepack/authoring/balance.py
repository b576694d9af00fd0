"""A game's odds as a table for the terminal, and as a report with charts."""

from collections.abc import Sequence
from dataclasses import astuple, replace
from typing import Any

from rich import box
from rich.table import Table
from rich.text import Text

from tablepack.authoring.balance_charts import Charts, percent
from tablepack.cache.jobs import JobRunner
from tablepack.extension import Balance, Odds
from tablepack.impose.printing import Printing
from tablepack.model.config import GAME_FILE
from tablepack.model.game import Game
from tablepack.pack.margins import marking_of
from tablepack.pack.standalone import StandaloneSheet, house_look, print_sheets
from tablepack.render.renderer import Renderer
from tablepack.resolve.game import ResolvedGame
from tablepack.workspace import Workspace


def error_note(balance: Balance) -> str:
    if widest := max((odds.error for odds in balance.odds), default=0):
        return f"Sampling error: at most ±{widest * 100:.1f} points, with 95% confidence."
    return "Sampling error: none."


def odds_tables(balance: Balance) -> list[Table]:
    """Tabulate each story, then the measures. Cells are `Text`, so that brackets are not read as markup."""
    tables = []
    for story in _stories(balance):
        title = Text(f"{story['title']}: chance of each ending, %", style="bold")
        table = Table("Play", "Table", title=title, title_justify="left", box=box.SIMPLE_HEAD, pad_edge=False)
        for ending in balance.endings:
            table.add_column(Text(ending), justify="right", overflow="fold")
        for strategy, rows in story["strategies"].items():
            for odds in rows:
                table.add_row(*map(Text, [strategy, odds.table, *map(percent, odds.chances)]))
        tables.append(table)
    if balance.measures:
        tables.append(aims := Table("Design aim", "Found", "Aim", box=box.SIMPLE_HEAD, pad_edge=False))
        for measure in balance.measures:
            aims.add_row(*map(Text, astuple(measure)))
    return tables


def as_json(balance: Balance) -> dict[str, object]:
    """An extension names its stories, tables and endings in words."""
    rows = [
        {
            "variant": {"story": odds.story, "table": odds.table},
            "strategy": odds.strategy,
            "chances": {
                name: round(each, 4) for name, each in zip(balance.endings, odds.chances, strict=True)
            },
        }
        for odds in balance.odds
    ]
    return {"odds": rows}


def balance_pdf(
    workspace: Workspace, game: Game, reports: Sequence[Balance], printing: Printing, runner: JobRunner
) -> bytes:
    game_title = _filled_in(game, game.config.title)
    house = Renderer(workspace, house_look(game, game.config.palette))
    parts = [
        (each, _stories(each), Charts(each, house.colours["main"]), error_note(each)) for each in reports
    ]
    variables = {"title": game_title, "reports": parts, "percent": percent}
    title = " ".join(f"{game_title} · Balance report".split())
    marking = marking_of(ResolvedGame(game, game.variants()[0]))
    sheet = StandaloneSheet("balance", title, printing, variables, marking=marking)
    return print_sheets(house, [sheet], runner)[0]


def with_references_filled(game: Game, balance: Balance) -> Balance:
    """An extension names stories and endings as they were typed."""
    stories = {odds.story: _filled_in(game, odds.story) for odds in balance.odds}
    return replace(
        balance,
        endings=[_filled_in(game, ending) for ending in balance.endings],
        odds=[replace(odds, story=stories[odds.story]) for odds in balance.odds],
    )


def _filled_in(game: Game, text: str) -> str:
    """The report covers every variant, so the first stands for them all."""
    return ResolvedGame(game, game.variants()[0]).private.expand(text, (GAME_FILE,))


def _stories(balance: Balance) -> list[dict[str, Any]]:
    return [
        {"title": title, "tables": _grouped(odds, "table"), "strategies": _grouped(odds, "strategy")}
        for title, odds in _grouped(balance.odds, "story").items()
    ]


def _grouped(odds: Sequence[Odds], field: str) -> dict[str, list[Odds]]:
    """The groups keep the extension's own order."""
    groups: dict[str, list[Odds]] = {}
    for each in odds:
        groups.setdefault(getattr(each, field), []).append(each)
    return groups
