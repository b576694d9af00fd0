"""What counts as a change to a page."""

import pytest
from previewing import GAME, Preview

from tablepack.authoring.differences import differences


def outlined(workspace, component, edit):
    """The words in each outline: before, and after."""
    before = [page.picture for page in Preview(workspace, component).view.pages]
    edit()
    after = [page.picture for page in Preview(workspace, component).view.pages]
    return [
        [
            " ".join(word.text for word in page.words if area.holds(*word.area.centre))
            for page in pages
            for area in outlines[page.key]
        ]
        for pages, outlines in zip((before, after), differences(before, after), strict=True)
    ]


def test_a_new_card_is_outlined_and_those_that_it_pushed_along_are_not(small):
    cards = [{"title": f"Card {n}", "text": "Wait.", "back": "Back"} for n in range(10)]
    small.edit(GAME + "cards.yaml", lambda deck: deck.update(cards=cards))
    new = {"title": "New", "text": "Go.", "back": "Back"}
    was, now = outlined(
        small, "roles", lambda: small.edit(GAME + "cards.yaml", lambda deck: deck["cards"].insert(0, new))
    )
    assert (was, [words.split()[0] for words in now]) == ([], ["New", "Back"])


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("Step 3 ", "Fresh.\n\nStep 3 ", [[""], ["Fresh."]]),
        ("Step 3 is", "Step 3 was", [["is"], ["was"]]),
        ("Step 3 is", "Step 3 *is*", [["is to wait."], ["is to wait."]]),
    ],
)
def test_text_that_only_flows_on_is_not_outlined_and_nor_is_the_stamp(small, old, new, expected):
    small.write(GAME + "guide.md", "".join(f"Step {n} is to wait.\n\n" for n in range(45)))
    assert outlined(small, "guide", lambda: small.replace(GAME + "guide.md", old, new)) == expected
