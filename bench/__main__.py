"""`make bench`: every contender once a round, so that a busy moment hits them all alike."""

import os
import shutil
import statistics
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

import click

from bench.checkout import Checkout, unpacked
from bench.deck import Deck
from bench.games import Games
from bench.plain_packs import time_plain_packs
from bench.serving import serving
from bench.story import write_story
from bench.timing import Contender, Timing, timed
from tablepack.workspace import BUNDLED

PLAIN = "Plain WeasyPrint, 200 cards"
COLD, EDITED, UNCHANGED = "200 cards, cold", "One card edited, new process", "Nothing changed"
SERVED, LARGE = "One card edited under `serve`", "2,000 cards, cold"
THEN = " (the other commit)"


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


def paired(now: dict[str, Contender], then: dict[str, Contender]) -> dict[str, Contender]:
    """Put each work of the other commit, if there is one, just before today's."""
    pairs = [[(work + THEN, then[work])] if then else [] for work in now]
    return dict(
        each for work, before in zip(now, pairs, strict=True) for each in [*before, (work, now[work])]
    )


def interleaved(contenders: dict[str, Contender], rounds: int) -> dict[str, list[Timing]]:
    timings: dict[str, list[Timing]] = {}
    for number in range(rounds):
        for name, contender in contenders.items():
            click.echo(f"Round {number + 1} of {rounds}: {name}", err=True)
            timings.setdefault(name, []).append(contender())
    return timings


def print_table(timings: dict[str, list[Timing]], other: str | None) -> None:
    medians = {name: statistics.median(run.seconds for run in runs) for name, runs in timings.items()}
    click.echo("| Work | Median, s | Range, s | Peak, MB |" + (f" At {other}, s | Ratio |" if other else ""))
    click.echo("|---|--:|--:|--:|" + "--:|--:|" * bool(other))
    for name, runs in timings.items():
        if not name.endswith(THEN):
            seconds, peak = sorted(run.seconds for run in runs), max(run.megabytes for run in runs)
            cells = [
                name,
                f"{medians[name]:.2f}",
                f"{seconds[0]:.2f}–{seconds[-1]:.2f}",
                str(round(peak) or ""),
            ]
            if then := medians.get(name + THEN):
                cells += [f"{then:.2f}", f"{medians[name] / then:.2f}"]
            click.echo(f"| {' | '.join(cells)} |")


@click.command()
@click.option("--rounds", default=9, show_default=True, help="Rounds on the decks and the checks.")
@click.option("--game-rounds", default=3, show_default=True, help="Rounds on the two full games.")
@click.option("--site-rounds", default=1, show_default=True, help="Rounds on their site: minutes each.")
@click.option(
    "--pack-rounds", default=1, show_default=True, help="Rounds on the shipped packs: minutes each."
)
@click.option("--against", metavar="COMMIT", help="Time this commit too, in the same rounds.")
def main(rounds: int, game_rounds: int, site_rounds: int, pack_rounds: int, against: str | None) -> None:
    with tempfile.TemporaryDirectory() as scratch, ExitStack() as stack:
        folder, now = Path(scratch), Checkout(BUNDLED)
        then = Checkout(unpacked(against, folder / "commit")) if against else None
        for checkout in filter(None, [now, then]):
            checkout.compile()
        shipped, story = folder / "shipped", folder / "story"
        shutil.copytree(BUNDLED / "content", shipped / "content")
        write_story(story)
        new_decks = stack.enter_context(decks(now, folder / "now"))
        old_decks = stack.enter_context(decks(then, folder / "then")) if then else {}
        checks: dict[str, Contender] = {
            "`check`, every shipped game": lambda: now.run(shipped, "check", "--strict"),
            "`check`, a story of forty steps": lambda: now.run(story, "check"),
        }
        timings = interleaved(
            rivals(Deck(folder / "rivals", 200)) | paired(new_decks, old_decks) | checks, rounds
        )
        new, old = Games(now, folder / "now"), Games(then, folder / "then") if then else None
        timings |= interleaved(paired(new.builds(), old.builds() if old else {}), game_rounds)
        timings |= interleaved(paired(new.sites(), old.sites() if old else {}), site_rounds)
        packs: dict[str, Contender] = {
            "Plain WeasyPrint, each pack": lambda: time_plain_packs(folder),
            "Every shipped pack, cold": lambda: now.run(shipped, "build", cold=True),
        }
        print_table(timings | interleaved(packs, pack_rounds), against)


if __name__ == "__main__":
    main()
