"""`make bench`: every contender once a round, so that a busy moment hits them all alike."""

import os
import shutil
import statistics
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click

from bench.checkout import RELEASE, Checkout, unpacked_release
from bench.deck import Deck
from bench.games import Games
from bench.plain_packs import time_plain_packs
from bench.serving import serving
from bench.timing import Contender, Timing, timed
from tablepack.workspace import BUNDLED

PLAIN, PLAIN_PACKS = "Plain WeasyPrint, 200 cards", "Plain WeasyPrint, each pack"
COLD, EDITED, UNCHANGED = "200 cards, cold", "One card edited, new process", "Nothing changed"
SERVED, LARGE, ALL_PACKS = "One card edited under `serve`", "2,000 cards, cold", "Every shipped pack, cold"
THEN = f", at {RELEASE}"
TO_RELEASE = dict.fromkeys([COLD, EDITED, UNCHANGED, SERVED, LARGE], 1.1) | {
    "Both games, cold": 0.7,
    "`timer_minutes` changed": 0.4,
    "One word of a case changed": 0.5,
    "`site`, nothing changed": 0.1,
}
TO_OTHERS = {
    COLD: (PLAIN, 0.9),
    EDITED: (PLAIN, 0.5),
    UNCHANGED: (PLAIN, 0.15),
    SERVED: (PLAIN, 0.1),
    LARGE: (COLD, 11),
    ALL_PACKS: (PLAIN_PACKS, 0.25),
}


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


@contextmanager
def decks(checkout: Checkout, folder: Path) -> Iterator[dict[str, Contender]]:
    deck, served, large = Deck(folder / "a", 200), Deck(folder / "b", 200), Deck(folder / "c", 2000)

    def build(each: Deck, cold: bool = False) -> Timing:
        return checkout.run(each.folder, "build", "--paper", "a4", cold=cold)

    def edited() -> Timing:
        deck.edit_one_card()
        return build(deck)

    with serving(checkout, served) as save:
        yield {
            COLD: lambda: build(deck, cold=True),
            EDITED: edited,
            UNCHANGED: lambda: build(deck),
            SERVED: save,
            LARGE: lambda: build(large, cold=True),
        }


def paired(then: dict[str, Contender], now: dict[str, Contender]) -> dict[str, Contender]:
    return {name: each for work in now for name, each in [(work + THEN, then[work]), (work, now[work])]}


def interleaved(contenders: dict[str, Contender], rounds: int) -> dict[str, list[Timing]]:
    timings: dict[str, list[Timing]] = {}
    for number in range(rounds):
        for name, contender in contenders.items():
            click.echo(f"Round {number + 1} of {rounds}: {name}", err=True)
            timings.setdefault(name, []).append(contender())
    return timings


def print_table(timings: dict[str, list[Timing]]) -> None:
    medians = {name: statistics.median(run.seconds for run in runs) for name, runs in timings.items()}

    def judged(name: str, against: str, most: float) -> str:
        ratio = medians[name] / medians[against]
        return f"{ratio:.2f} ({most}: {'met' if ratio <= most else 'missed'})"

    click.echo(f"| Work | Median, s | Range, s | Peak, MB | At {RELEASE}, s | To {RELEASE} | To WeasyPrint |")
    click.echo("|---|--:|--:|--:|--:|---|---|")
    for name, runs in timings.items():
        if not name.endswith(THEN):
            seconds, peak = sorted(run.seconds for run in runs), max(run.megabytes for run in runs)
            cells = [
                name,
                f"{medians[name]:.2f}",
                f"{seconds[0]:.2f}–{seconds[-1]:.2f}",
                str(round(peak) or ""),
            ]
            if name in TO_RELEASE:
                cells += [f"{medians[name + THEN]:.2f}", judged(name, name + THEN, TO_RELEASE[name])]
            else:
                cells += ["", ""]
            cells.append(judged(name, *TO_OTHERS[name]) if name in TO_OTHERS else "")
            click.echo(f"| {' | '.join(cells)} |")


@click.command()
@click.option("--rounds", default=15, show_default=True, help="Rounds on the decks.")
@click.option("--game-rounds", default=3, show_default=True, help="Rounds on the two full games.")
@click.option(
    "--pack-rounds", default=1, show_default=True, help="Rounds on the shipped packs: minutes each."
)
def main(rounds: int, game_rounds: int, pack_rounds: int) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        then, now = Checkout(unpacked_release(folder / "release")), Checkout(BUNDLED)
        then.compile()
        now.compile()
        shipped = folder / "shipped"
        shutil.copytree(BUNDLED / "content", shipped / "content")
        with decks(then, folder / "then") as old, decks(now, folder / "now") as new:
            check = {"`check`, every shipped game": lambda: now.run(shipped, "check", "--strict")}
            timings = interleaved(rivals(Deck(folder / "rivals", 200)) | paired(old, new) | check, rounds)
        games = paired(Games(then, folder / "then").contenders(), Games(now, folder / "now").contenders())
        packs: dict[str, Contender] = {
            PLAIN_PACKS: lambda: time_plain_packs(folder),
            ALL_PACKS: lambda: now.run(shipped, "build", cold=True),
        }
        print_table(timings | interleaved(games, game_rounds) | interleaved(packs, pack_rounds))


if __name__ == "__main__":
    main()
