"""Content that today's tablepack would read otherwise prints as it did."""

import shutil

import pytest
from support import CHECKOUT, Scratch

RELEASED = CHECKOUT / "tests/released"
CARDS = "content/night-watch/cards.yaml"


@pytest.mark.parametrize("part", ["", "content"], ids=["whole", "content alone"])
@pytest.mark.parametrize(("release", "is_word"), [("e621904", True), ("7b82840", False)])
def test_a_word_between_colons_prints_as_its_release_printed_it(tmp_path, release, is_word, part):
    shutil.copytree(RELEASED / release / part, tmp_path / "saved" / part)
    workspace = Scratch(tmp_path / "saved")
    workspace.replace(CARDS, "Keep the lights on, and vote by day.", "'Type :lock: to lock'")
    for _ in ("as saved", "upgraded"):
        assert ("Type :lock: to lock" in workspace.html("night-watch")["roles"]) == is_word
        assert workspace.run("upgrade").exit_code == 0


@pytest.mark.parametrize(
    ("file", "text"), [("content/night-watch/guide.md", "${log}"), ("templates/log.html", "<p>{{ log }}</p>")]
)
def test_a_csv_file_that_is_printed_whole_is_text(small, file, text):
    small.write("content/night-watch/log.csv", "09:00,door,open\n09:05,door\n")
    small.write(file, text)
    small.replace("content/night-watch/game.yaml", "format: 1", "format: 1\ndata: {log: {file: log.csv}}")
    if file.startswith("templates"):
        small.replace("content/night-watch/game.yaml", "guide.md", "guide.md\n    template: log.html")
    assert small.check() == []
    assert "09:00,door,open" in small.html("night-watch")["guide"]


@pytest.mark.parametrize("part", ["", "content"], ids=["whole", "content alone"])
def test_the_solution_made_for_a_marked_case_is_secret(tmp_path, part):
    shutil.copytree(RELEASED / "e621904" / part, tmp_path / "saved" / part)
    cases = Scratch(tmp_path / "saved").game("stop-the-line").documents["cases"]
    assert cases.data["dry-dock"]["solutions"][0]["operator"] == "engineer"

    def sees(audience, key):
        return all(each.visible_to(audience) for each in cases.shape.along(("dry-dock", "solutions", 0, key)))

    assert [sees("table", "operator"), sees("cell", "operator"), sees("cell", "story")] == [
        False,
        True,
        False,
    ]
