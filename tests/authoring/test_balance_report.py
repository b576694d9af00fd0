from dataclasses import replace

import pypdfium2
import pytest
from support import folded, page_texts

from tablepack.authoring.balance_charts import percent
from tablepack.extension import Balance, Extension, Odds

REPORT = Balance(
    endings=["Saved", "[bold]Scraped", "<Lost>"],
    odds=[
        Odds("Flood", "4 seats", "careful", [0.75, 0.25, 0.0], 0.012),
        Odds("Flood", "4 seats", "random", [0.25, 0.0001, 0.7499], 0.021),
    ],
    strategies={"careful": "Thinks first.", "random": "Tosses a coin."},
    method="A thousand games.",
    left_out=["Bluffing."],
)


@pytest.fixture
def result(small, monkeypatch):
    monkeypatch.setattr(
        "tablepack.load.game.installed_extension", lambda *_: Extension(balance=lambda _: REPORT)
    )
    return small.run("balance", "night-watch")


def test_the_table_and_the_pdf_give_figures_method_error_and_omissions(small, result):
    assert result.exit_code == 0, result.output
    in_pdf = " ".join(page_texts(small.root / "build/balance/night-watch.pdf"))
    for text in (folded(result.stdout), in_pdf):
        for words in ("75.0 25.0 0", "25.0 <0.1 75.0", "[bold]Scraped", "<Lost>", "A thousand games."):
            assert words in text
        assert "±2.1 points" in text
        assert "Bluffing." in text


def test_bars_are_drawn_to_scale(small, result):
    with pypdfium2.PdfDocument(small.root / "build/balance/night-watch.pdf") as pdf:
        paths = pdf[1].get_objects([pypdfium2.raw.FPDF_PAGEOBJ_PATH])
        boxes = [path.get_bounds() for path in paths]
    # Nothing else on the page is both as tall as a bar and wider than a swatch.
    bars = [(left, right) for left, bottom, right, top in boxes if 20 < top - bottom < 40 < right - left]
    start, end = min(left for left, _ in bars), max(right for _, right in bars)
    shares = {round((right - start) / (end - start) * 20) / 20 for left, right in bars if left < start + 2}
    assert shares == {0.75, 0.25}


@pytest.mark.parametrize(
    ("chance", "shown"), [(0, "0"), (1e-7, "<0.1"), (0.4567, "45.7"), (0.9999, ">99.9"), (1 - 1e-15, "100")]
)
def test_rounding_hides_no_rare_ending(chance, shown):
    assert percent(chance) == shown


def test_a_game_without_a_model_says_so(small):
    result = small.run("balance", "night-watch")
    assert result.exit_code == 2
    assert "has no steps of play" in result.output
    assert not (small.root / "build").exists()


def test_a_reference_in_a_title_is_filled_in(small, monkeypatch):
    report = replace(REPORT, odds=[replace(REPORT.odds[0], story="Flood in ${day_minutes}")])
    monkeypatch.setattr(
        "tablepack.load.game.installed_extension", lambda *_: Extension(balance=lambda _: report)
    )
    small.replace("content/night-watch/game.yaml", "Night Watch", "Watch ${day_minutes}")
    assert "Flood in 5" in small.run("balance", "night-watch").stdout
    in_pdf = " ".join(page_texts(small.root / "build/balance/night-watch.pdf"))
    assert "Watch 5" in in_pdf
    assert "${" not in in_pdf


def test_the_report_carries_the_games_marking(small, result):
    small.replace("content/night-watch/game.yaml", "format: 1", "format: 1\nmarking: Acme only")
    assert small.run("balance", "night-watch").exit_code == 0
    pages = page_texts(small.root / "build/balance/night-watch.pdf")
    assert pages and all("acme only" in page.lower() for page in pages)
