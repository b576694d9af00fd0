"""A sample of the shipped pages looks as its reference pictures do. `make pictures` draws them again."""

import os
from pathlib import Path

import pypdfium2
import pytest
from PIL import Image, ImageChops

HERE = Path(__file__).parent
DOTS_PER_INCH = 48
MOST_CHANGED = 0.0015
"""The share of pixels that may differ. It lets reprint codes change, and a moved line exceeds it."""


def sample(game, components, **variant):
    return [pytest.param(game, variant, each, id=f"{game}/{each}") for each in components.split()]


SAMPLES = [
    *sample("night-watch", "start-here guide roles"),
    *sample(
        "change-of-details",
        "start-here script timeline key-a briefing decision-log exhibit-b exhibit-c roles name-tents injects "
        "desk-cards slides after-action-report feedback-form",
        seats=5,
    ),
    *sample(
        "one-bad-week",
        "start-here script briefing network cards slides story-map ransom-note newspaper",
        story="no-appointments",
    ),
    *sample("one-bad-week", "timeline board posts invoice action-plan", story="sent-items"),
    *sample(
        "malware-management",
        "start-here narrator-guide rules-card board role-cards decision-cards tokens slides",
        scenario="cold-chain",
        seats=5,
    ),
    *sample(
        "stop-the-line",
        "start-here vote-script case-card track-board hire-cards clue-cards slides",
        case="dry-dock",
        mode="both",
    ),
]


def drawn(pack, component):
    """Draw the component's first two pages side by side."""
    is_screen = any(file["component"] == component for file in pack.entry["screen"])
    with pypdfium2.PdfDocument(pack.path(component)) as pdf:
        numbers = range(1, len(pdf) + 1) if is_screen else pack.component(component)["pages"]
        pages = [pdf[number - 1].render(scale=DOTS_PER_INCH / 72).to_pil() for number in numbers[:2]]
    picture = Image.new("RGB", (sum(page.width for page in pages), pages[0].height), "white")
    for index, page in enumerate(pages):
        if component == "start-here":  # its reprint codes change with any page of the pack
            page.paste("white", (round(page.width * 0.87), 0, page.width, page.height))
        picture.paste(page, (index * page.width, 0))
    return picture


def changed_share(picture, reference):
    if picture.size != reference.size:
        return 1
    difference = ImageChops.difference(picture, reference.convert("RGB")).convert("L")
    return sum(difference.histogram()[48:]) / (picture.width * picture.height)


@pytest.mark.parametrize(("game", "variant", "component"), SAMPLES)
def test_a_page_looks_as_it_did(shipped, tmp_path, game, variant, component):
    picture, path = drawn(shipped.pack(game, **variant), component), HERE / game / f"{component}.png"
    share = changed_share(picture, Image.open(path)) if path.exists() else 1
    if share > MOST_CHANGED and os.environ.get("REDRAW_PICTURES"):
        path.parent.mkdir(exist_ok=True)
        picture.quantize(64, Image.Quantize.FASTOCTREE).save(path, optimize=True)
        share = changed_share(picture, Image.open(path))
    picture.save(tmp_path / path.name)
    assert share <= MOST_CHANGED, f"Compare {tmp_path / path.name} with {path}."


def test_a_page_that_moves_by_a_line_is_noticed(shipped):
    picture = drawn(shipped.pack("night-watch"), "guide")
    assert changed_share(ImageChops.offset(picture, 0, 9), picture) > MOST_CHANGED
