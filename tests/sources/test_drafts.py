"""Whether a story is a draft is read from its parsed value, even while the rest does not parse."""

import pytest

from tablepack.diagnostics import ContentError
from tablepack.sources.drafts import stated_draft


def stated(tmp_path, text, encoding="utf-8"):
    (path := tmp_path / "story.yaml").write_bytes(text.encode(encoding))
    return stated_draft(path, "story.yaml")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
@pytest.mark.parametrize("rest", ["title: Fine", "title: [never closed"])
@pytest.mark.parametrize("line", ['draft: "true"', "draft : true", '"draft": Yes  # for now', "draft: on"])
def test_any_spelling_of_true(tmp_path, line, rest, encoding):
    assert stated(tmp_path, f"{rest}\r\n{line}\r\n", encoding) is True


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("{title: A, draft: true}", True),
        ("draft: false", False),
        ('text: "The memo said\ndraft: true"', None),
        ("letter:\n  draft: true", None),
    ],
)
def test_only_the_files_own_key_counts(tmp_path, text, meant):
    assert stated(tmp_path, text) is meant


def test_any_other_value_is_an_error(tmp_path):
    with pytest.raises(ContentError) as error:
        stated(tmp_path, "title: A\ndraft: nearly")
    assert str(error.value.diagnostics[0].position) == "story.yaml:2:8"


def test_an_edition_can_finish_its_parents_draft(small):
    guide = "{id: guide, kind: sheet, source: guide.md, audience: table}"
    data = f"data: {{stories: {{folder: stories}}}}\ncomponents: [{guide}]"
    small.write("content/parent/guide.md", "Play.")
    small.write("content/parent/game.yaml", f"format: 1\ntitle: T\n{data}")
    small.write("content/parent/stories/done.yaml", "title: Done")
    small.write("content/parent/stories/next.yaml", 'title: Next\ndraft: "true"')
    small.write("content/child/game.yaml", "format: 1\nextends: parent")
    small.write("content/child/stories/next.yaml", "draft: false")
    assert list(small.game("parent").data["stories"]) == ["done"]
    assert list(small.game("child").data["stories"]) == ["done", "next"]
