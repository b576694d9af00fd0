"""`make bench`: every contender once a round, so that a busy moment hits them all alike."""

import compileall
import os
import shutil
import statistics
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

import click

from bench.deck import Deck
from bench.games import RELEASE, Games, unpacked_release
from bench.plain_packs import time_plain_packs
from bench.timing import TABLEPACK, Timing, serving, timed
from tablepack.jobs.cache import PACKAGE
from tablepack.workspace import BUNDLED

Contender = Callable[[], Timing]

PLAIN, COLD, PLAIN_PACKS = "Plain WeasyPrint, 200 cards", "tablepack, cold", "Plain WeasyPrint, each pack"
TARGETS = {
    COLD: (PLAIN, 0.9),
    "One card edited, new process": (PLAIN, 0.5),
    "Nothing changed": (PLAIN, 0.15),
    "One card edited under `serve`": (PLAIN, 0.1),
    "2,000 cards, cold": (COLD, 11),
    "Every shipped pack, cold": (PLAIN_PACKS, 0.25),
}
TARGETS |= {
    work: (f"{work}, at {RELEASE}", most)
    for work, most in [
        ("Both games, cold", 0.7),
        ("`timer_minutes` changed", 0.4),
        ("One word of a case changed", 0.5),
        ("`site`, nothing changed", 0.1),
    ]
}


def build(workspace: Path, out: Path, *options: str, cold: bool = False) -> Timing:
    if cold:
        shutil.rmtree(out, ignore_errors=True)
    return timed(TABLEPACK, "-C", workspace, "build", "--out", out, *options)


def rivals(deck: Deck) -> dict[str, Contender]:
    html, pdf = deck.folder / "deck.html", deck.folder / "rival.pdf"
    weasyprint = "import sys, weasyprint; weasyprint.HTML(sys.argv[1]).write_pdf(sys.argv[2])"
    typst = (
        "import sys, typst; typst.compile(*sys.argv[1:3], font_paths=sys.argv[3:], ignore_system_fonts=True)"
    )
    chromium = ["chromium", "--headless", "--disable-gpu", "--no-first-run", "--no-pdf-header-footer"]
    chromium += ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
    chromium += ["--no-sandbox"] * (os.geteuid() == 0) + [f"--user-data-dir={deck.folder / 'profile'}"]
    return {
        PLAIN: lambda: timed(sys.executable, "-c", weasyprint, html, pdf),
        "Headless Chromium": lambda: timed(*chromium, f"--print-to-pdf={pdf}", html.as_uri()),
        "Typst": lambda: timed(sys.executable, "-c", typst, deck.folder / "deck.typ", pdf, deck.fonts),
    }


def games_beside_release(folder: Path) -> dict[str, Contender]:
    then = Games(unpacked_release(folder / "release"), folder / "then").contenders()
    contenders: dict[str, Contender] = {}
    for work, now in Games(BUNDLED, folder / "now").contenders().items():
        contenders |= {f"{work}, at {RELEASE}": then[work], work: now}
    return contenders


def interleaved(contenders: dict[str, Contender], rounds: int) -> dict[str, list[Timing]]:
    timings: dict[str, list[Timing]] = {}
    for number in range(rounds):
        for name, contender in contenders.items():
            click.echo(f"Round {number + 1} of {rounds}: {name}", err=True)
            timings.setdefault(name, []).append(contender())
    return timings


def print_table(timings: dict[str, list[Timing]]) -> None:
    medians = {name: statistics.median(run.seconds for run in runs) for name, runs in timings.items()}
    click.echo("| Work | Median, s | Range, s | Peak, MB | Ratio | Target |\n|---|--:|--:|--:|--:|---|")
    for name, runs in timings.items():
        seconds, peak = sorted(run.seconds for run in runs), max(run.megabytes for run in runs)
        ratio = verdict = ""
        if name in TARGETS:
            against, most = TARGETS[name]
            ratio = f"{medians[name] / medians[against]:.2f}"
            verdict = f"{most}: {'met' if medians[name] <= most * medians[against] else 'MISSED'}"
        spread = f"{seconds[0]:.2f}–{seconds[-1]:.2f}"
        click.echo(f"| {name} | {medians[name]:.2f} | {spread} | {round(peak) or ''} | {ratio} | {verdict} |")


@click.command()
@click.option("--rounds", default=15, show_default=True, help="Rounds on the decks.")
@click.option("--game-rounds", default=3, show_default=True, help="Rounds on the two full games.")
@click.option(
    "--pack-rounds", default=1, show_default=True, help="Rounds on the shipped packs: minutes each."
)
def main(rounds: int, game_rounds: int, pack_rounds: int) -> None:
    compileall.compile_dir(PACKAGE, quiet=1)  # as pip does on installing, and did for the rivals
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        deck, served, large = Deck(folder / "a", 200), Deck(folder / "b", 200), Deck(folder / "c", 2000)

        def rebuild(each: Deck, cold: bool = False) -> Timing:
            return build(each.folder, each.folder / "build", "--paper", "a4", cold=cold)

        def edited() -> Timing:
            deck.edit_one_card()
            return rebuild(deck)

        with serving(served) as save:
            ours: dict[str, Contender] = {
                COLD: lambda: rebuild(deck, cold=True),
                "One card edited, new process": edited,
                "Nothing changed": lambda: rebuild(deck),
                "One card edited under `serve`": save,
                "2,000 cards, cold": lambda: rebuild(large, cold=True),
                "`check`, every shipped game": lambda: timed(TABLEPACK, "-C", BUNDLED, "check", "--strict"),
            }
            timings = interleaved(rivals(deck) | ours, rounds)
        timings |= interleaved(games_beside_release(folder), game_rounds)
        packs: dict[str, Contender] = {
            PLAIN_PACKS: lambda: time_plain_packs(folder),
            "Every shipped pack, cold": lambda: build(BUNDLED, folder / "packs", cold=True),
        }
        print_table(timings | interleaved(packs, pack_rounds))


if __name__ == "__main__":
    main()
