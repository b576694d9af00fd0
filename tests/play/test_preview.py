"""The preview of a story: its map with the faults marked, and the words that are made from its keys."""

import pytest
from previewing import Preview

SOUND = """
- id: first
  options:
    - {title: Pay, change: {cash: -1}, go: last, if: cash >= 1}
    - {title: Wait}
- {id: middle}
- {id: last, end: true}
"""


@pytest.mark.parametrize(
    ("old", "new", "code"),
    [("go: last", "go: lost", "play-target"), ("end: true", "time: Noon", "play-dead-end")],
)
def test_the_map_is_drawn_with_its_fault_though_the_game_has_never_passed(story, old, new, code):
    workspace = story(SOUND.replace(old, new))
    cards = Preview(workspace, "cards", "g", is_sound=False)
    [problem] = cards.replies.view(cards.view)["problems"]
    assert (cards.view.pages, problem["map"]) == ((), {"axis.story": "one", "component": "story-map"})
    drawn = Preview(workspace, "story-map", "g", is_sound=False)
    assert (drawn.view.is_stale, drawn.words.count(code)) == (False, 1)


def test_a_fault_leads_to_the_map_of_the_story_that_has_it(story):
    workspace = story(SOUND)
    workspace.write(
        "content/g/stories/two.yaml",
        workspace.read("content/g/stories/one.yaml").replace("go: last", "go: lost"),
    )
    preview = Preview(workspace, "story-map", "g", is_sound=False, story="one")
    assert [each["axis.story"] for each in preview.view.maps.values()] == ["two"]
    assert "play-target" not in preview.words


def test_words_that_are_made_from_a_key_lead_to_that_key(story):
    workspace = story(SOUND)
    preview, lines = (
        Preview(workspace, "timeline", "g"),
        workspace.read("content/g/stories/one.yaml").split("\n"),
    )
    typed = [lines[preview.sources(word)[0]["place"]["line"] - 1].strip() for word in ("−1", "more", "Go")]
    assert typed == ["cash: -1", "if: cash >= 1", "go: last"]
