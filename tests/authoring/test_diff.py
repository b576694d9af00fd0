import io
import re
import shutil
import subprocess

import pytest
from markdown_it import MarkdownIt
from PIL import Image
from support import Scratch, page_texts, with_data

from tablepack.authoring.changes.pack_names import name_packs
from tablepack.authoring.changes.rules import RuleChange, rule_changes

GAME = "content/night-watch/"


def git(folder, *arguments):
    identity = ["-c", "user.name=Test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false"]
    command = ["git", "-C", folder, *identity, *arguments]
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


def commit(scratch):
    git(scratch.root, "add", "content")
    git(scratch.root, "commit", "-m", "Save")


@pytest.fixture
def repo(tmp_path):
    """A committed workspace, in a sub-folder of its repository."""
    scratch = Scratch.with_games(tmp_path / "repository" / "our games é", "night-watch")
    git(scratch.root.parent, "init")
    commit(scratch)
    return scratch


def diff(scratch, *arguments):
    result = scratch.run("diff", "--jobs", "1", *(arguments or ("HEAD", "--paper", "a4")))
    assert result.exit_code == 0, result.output
    return result.stdout


def rows(text):
    return [re.split(r"\s{3,}", line.strip()) for line in text.splitlines() if line.startswith("  ")]


def pictures(scratch):
    return sorted(scratch.root.glob("build/diff/pages/*.png"))


def numbered_cards(count, **extra):
    cards = [{"id": f"c{n}", "title": f"Card {n}", "text": "Wait.", **extra} for n in range(count)]
    return lambda deck: deck.update(cards=cards)


def test_a_rule_change_gives_both_values_the_page_and_its_pictures(repo):
    repo.replace(GAME + "rules.yaml", "5", "7")
    assert rows(diff(repo, "HEAD")) == [
        ["Rule", "Was", "Now"],
        ["day_minutes", "5", "7"],
        ["Component", "Reprint", "Packs"],
        ["Guide", "facilitator-paper.pdf, page 2", "all 2 packs"],
    ]
    assert "7 minutes" in page_texts(repo.build().pack("night-watch").path("guide"))[1]
    before, after = (Image.open(io.BytesIO(path.read_bytes())) for path in pictures(repo))
    assert before.size == after.size
    assert before.tobytes() != after.tobytes()
    index = repo.read("build/diff/index.html")
    assert all(f'src="pages/{path.name}"' in index for path in pictures(repo))
    assert index.count("<rect") == 2, "the number on each side, and not the stamp"

    repo.replace(GAME + "rules.yaml", "7", "5 # a comment prints nothing")
    assert "nothing needs reprinting" in diff(repo)
    assert pictures(repo) == []
    assert (repo.root / "build/manifest.json").exists()


def test_an_enlarged_page_keeps_its_outlines(repo, browser):
    repo.replace(GAME + "rules.yaml", "5", "7")
    diff(repo)
    with browser.new_context() as context:
        page = context.new_page()
        page.goto((repo.root / "build/diff/index.html").as_uri())
        outline = page.locator(".after rect")
        small = outline.bounding_box()["height"]
        page.get_by_label("Enlarge").check()
        assert outline.bounding_box()["height"] == pytest.approx(2 * small, rel=0.1)


def test_the_working_tree_and_the_repository_are_left_alone(repo):
    repo.replace(GAME + "rules.yaml", "5", "6")
    git(repo.root, "add", "content")
    repo.replace(GAME + "rules.yaml", "6", "7")

    def files():
        paths = (path for path in repo.root.parent.rglob("*") if path.is_file())
        return {path: path.read_bytes() for path in paths if not path.is_relative_to(repo.root / "build")}

    before = files()
    assert ["day_minutes", "5", "7"] in rows(diff(repo))
    assert files() == before


def test_only_the_edited_cards_sheet_is_reprinted_with_its_back(repo):
    repo.edit(GAME + "cards.yaml", numbered_cards(20, back="Night"))
    commit(repo)
    repo.replace(GAME + "cards.yaml", "Card 10", "Card ten")
    assert rows(diff(repo))[1:] == [["Roles", "table-card.pdf, pages 3-4", "A4"]]
    assert len(pictures(repo)) == 2, "the back looks the same"


def test_packs_that_share_a_change_are_named_together(repo):
    repo.edit(GAME + "game.yaml", lambda game: game.update(axes={"seats": {"values": [4, 5, 6, 7]}}))
    repo.edit(GAME + "cards.yaml", lambda deck: deck["cards"][0].update(only={"seats": [5, 6]}))
    commit(repo)
    repo.replace(GAME + "cards.yaml", "Analyst", "Auditor")
    repo.edit(GAME + "game.yaml", lambda game: game.update(axes={"seats": {"values": [4, 5, 6, 8]}}))
    text = diff(repo)
    assert rows(text)[1:] == [["Roles", "table-card.pdf, pages 1-2", "seats 5/6"]]
    assert "New packs, to print whole: seats 8." in text
    assert "Packs removed: seats 7." in text
    assert "nothing needs reprinting" in diff(repo, "HEAD", "--only", "seats=4", "--paper", "a4")


def test_more_copies_another_stock_and_a_removed_component(repo):
    def change(game):
        game["components"][1].update(copies=2)
        game["components"].pop(0)

    repo.edit(GAME + "game.yaml", change)
    found = rows(diff(repo))
    assert ["Guide", "facilitator-paper.pdf, page 3, new", "A4"] in found
    assert ["Roles", "nothing; take out 1 old sheet", "A4"] in found
    commit(repo)
    repo.edit(GAME + "game.yaml", lambda game: game["components"][0].update(stock="card"))
    assert ["Guide", "facilitator-card.pdf, pages 1-2", "A4"] in rows(diff(repo))


def test_games_that_come_and_go(repo):
    (repo.root / GAME).rename(repo.root / "content/day-watch")
    text = diff(repo)
    assert "day-watch\n\nThis game is new" in text
    assert "night-watch\n\nThis game has been removed" in text
    assert "day-watch" not in diff(repo, "HEAD", "night-watch")


def test_a_revision_from_before_the_workspace(repo):
    git(repo.root, "rm", "-r", "--cached", "content")
    git(repo.root, "commit", "-m", "Empty")
    assert "This game is new" in diff(repo)


@pytest.mark.parametrize("fault", ["${no_such_rule}", "W" * 60])
def test_a_revision_that_does_not_build_still_gives_its_rules(repo, fault):
    repo.replace(GAME + "cards.yaml", "Keep the", fault)
    commit(repo)
    repo.replace(GAME + "cards.yaml", fault, "Keep the")
    repo.replace(GAME + "rules.yaml", "5", "7")
    text = diff(repo)
    assert "The revision does not build (content/night-watch/cards.yaml:12" in text
    assert ["day_minutes", "5", "7"] in rows(text)


def test_a_broken_working_tree_is_reported_away_from_the_summary(repo):
    repo.write(GAME + "rules.yaml", "day_minutes: [")
    result = repo.run("diff", "HEAD", "--format", "markdown")
    assert (result.exit_code, result.stdout) == (1, "")
    assert "content/night-watch/rules.yaml:" in result.stderr


def test_designers_text_stays_text(repo):
    text = r"a|b \| `c` **d** <img src=x> [e](f) ~~g~~ &amp; _h_"
    repo.edit(GAME + "rules.yaml", lambda rules: rules.update({"<b>": text}))
    repo.edit(GAME + "game.yaml", lambda game: game["components"][1].update(title="<i>*Guide*</i>"))
    markdown = diff(repo, "HEAD", "--paper", "a4", "--format", "markdown")
    assert markdown == repo.read("build/diff/summary.md")
    tokens = MarkdownIt().enable(["table", "strikethrough"]).parse(markdown)
    spans = [span for token in tokens for span in token.children or ()]
    assert {span.type for span in spans} == {"text"}
    assert {text, "<b>", "<i>*Guide*</i>"} <= {span.content for span in spans}
    index = repo.read("build/diff/index.html")
    assert "&lt;img src=x&gt;" in index
    assert "<i>*Guide" not in index


def test_a_long_text_is_cut_to_where_it_changed(repo):
    repo.edit(GAME + "rules.yaml", lambda rules: rules.update(note="Wait. " * 50 + "Vote by day."))
    commit(repo)
    repo.edit(GAME + "rules.yaml", lambda rules: rules.update(note="Wait. " * 50 + "Vote by night."))
    _, old, new = rows(diff(repo))[1]
    assert re.fullmatch(r"….{10,30}by day\.", old)
    assert re.fullmatch(r"….{10,30}by night\.", new)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["nonesuch"], "git knows no revision `nonesuch`"),
        (["--", "--all"], "git knows no revision `--all`"),
        (["HEAD..HEAD"], "git knows no revision"),
        (["HEAD^{tree}"], "git knows no revision"),
        (["HEAD", "night-witch"], "did you mean `night-watch`?"),
        (["HEAD", "--only", "seats=4"], "There is no axis `seats`"),
    ],
)
def test_misuse_is_explained(repo, arguments, words):
    result = repo.run("diff", *arguments)
    assert result.exit_code == 2
    assert words in result.stderr


def test_without_a_repository_or_without_git(repo, monkeypatch):
    shutil.rmtree(repo.root.parent / ".git")
    monkeypatch.setenv("GIT_CEILING_DIRECTORIES", str(repo.root.parent))
    assert "git finds no repository" in repo.run("diff", "HEAD").stderr
    monkeypatch.setenv("PATH", "")
    assert "needs git" in repo.run("diff", "HEAD").stderr


def test_list_items_are_matched_by_id(small):
    first, second = {"id": "a", "cost": 1}, {"id": "b", "cost": 2}
    versions = [{"risks": [second], "dice": [6, 8]}, {"risks": [first, second], "dice": [6, 9]}]
    changes = rule_changes(*(with_data(small.game("night-watch"), "rules", each) for each in versions))
    assert changes == [
        RuleChange("risks.(order)", "[b]", "[a, b]"),
        RuleChange("risks.a.id", None, "a"),
        RuleChange("risks.a.cost", None, "1"),
        RuleChange("dice", "[6, 8]", "[6, 9]"),
    ]


def test_a_ragged_set_of_packs_is_named_exactly():
    packs = [(("case", case), ("mode", mode)) for case in "abc" for mode in ("quick", "full")]
    assert name_packs(packs[:3], packs) == "case a; case b, mode quick"
    assert name_packs(packs[::2], packs) == "mode quick"


def test_a_shared_sheet_a_version_and_reference_are_each_named(repo):
    tokens = {"id": "tokens", "kind": "deck", "audience": "table", "size": {"width": 40, "height": 20}}
    sheet = {"kind": "sheet", "audience": "facilitator", "source": "note.md"}
    more = [
        {**tokens, "source": "tokens.yaml"},
        {**sheet, "id": "answer", "versions": 2},
        {**sheet, "id": "rulings", "reference": True},
    ]
    repo.edit(GAME + "game.yaml", lambda game: game["components"].extend(more))
    repo.write(GAME + "tokens.yaml", "cards: [{title: Key, back: Up}]")
    repo.write(GAME + "note.md", "Old")
    commit(repo)
    repo.replace(GAME + "tokens.yaml", "Key", "Lock")
    repo.write(GAME + "note.md", "New")
    assert [row[:2] for row in rows(diff(repo))[1:]] == [
        ["Answer, version 1", "facilitator-paper-1.pdf, page 1"],
        ["Answer, version 2", "facilitator-paper-2.pdf, page 1"],
        ["Rulings (only if you printed it)", "facilitator-reference.pdf, page 1"],
        ["Roles + Tokens", "table-card.pdf, pages 1-2"],
    ]
