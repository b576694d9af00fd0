"""Edits that a designer is likely to make reach the page, and still build."""

import re

import pytest
from geometry import ink
from support import CHECKOUT, warm_cache

GAME = "stop-the-line"
FOLDER = f"content/{GAME}"
CASES = ["dry-dock", "night-release", "winter-appeal"]
NEW_NAMES = ["Zoë O’Neill", "Bartholomew Featherstonehaugh", "Ana Quiroga"]


@pytest.mark.parametrize("case", CASES)
def test_renamed_and_reordered_hires_keep_their_own_stories(workspace, case):
    old_names = []

    def rename(data):
        for hire, name in zip(data["hires"], NEW_NAMES, strict=True):
            old_names.extend(hire["name"].split())
            hire["name"] = name
        data["hires"].reverse()

    workspace.edit(f"{FOLDER}/cases/{case}.yaml", rename)
    pages = workspace.html(GAME, case=case, mode="company")
    assert re.findall(rf"\b({'|'.join(old_names)})\b", " ".join(pages.values())) == []
    assert re.findall(r'class="profile">(\w+)', pages["hire-cards"]) == ["Ana", "Bartholomew", "Zoë"]


@pytest.mark.slow
def test_a_roomier_game_still_builds(workspace):
    def lengthen(case):
        for hire, name in zip(case["hires"], NEW_NAMES, strict=True):
            hire["name"] = name
            hire["answers"] = {"payee": {"pension": {"truth": True, "line": "Yes. The letter came."}}}
            for clue in hire["clues"]:
                clue["text"] += " Nobody has asked why."

    question = {"id": "pension", "text": "Have you joined the pension scheme under your own name?"}
    workspace.edit(f"{FOLDER}/questions.yaml", lambda data: data["banks"]["payee"].append(question))
    workspace.edit(f"{FOLDER}/rules.yaml", lambda rules: rules.update(stage_minutes=20))
    for case in CASES:
        workspace.edit(f"{FOLDER}/cases/{case}.yaml", lengthen)
    pack = workspace.build(GAME, "--only=case=dry-dock", "--only=mode=both", "--paper=a4").pack(GAME)
    assert pack.text("cell-brief").count(f"{question['text']} Yes. The letter came.") == 3
    assert pack.text("clue-cards").count("asked why.") == 18


@pytest.mark.slow
def test_the_ink_saver_halves_the_ink_even_without_backs(workspace):
    def used(style):
        only = ["--only=case=dry-dock", "--only=mode=company", "--paper=a4", "--sides=fronts"]
        pack = workspace.build(GAME, *only, f"--ink={style}").pack(GAME)
        return ink([pack.folder / file["path"] for file in pack.entry["files"]])

    workspace.keep_to_paper(GAME)
    warm_cache(workspace.root / "build")
    assert used("saver") <= used("colour") / 2


def test_the_skeleton_of_a_new_case_renders_and_lacks_only_clues(workspace):
    skeleton = (CHECKOUT / "templates" / GAME / "new/case.yaml").read_text("utf-8")
    workspace.write(
        f"{FOLDER}/cases/new.yaml", skeleton.replace("draft: true\n", "").replace("__TITLE__", "New")
    )
    assert workspace.codes(GAME) == {"clue-mix", "follow-up-mix"}
    for mode in ("company", "comrades", "both"):
        pages = workspace.html(GAME, case="new", mode=mode)
        assert re.search(r"Operator</p>\s*<p[^>]*>002 Ben Second", pages["case-card"])
    assert "Yes. There is nothing odd there." in workspace.html(GAME, case="new", mode="company")["case-card"]


def test_a_case_saved_with_one_solution_prints_under_todays_rules(workspace):
    saved = CHECKOUT / "tests/released/format-1" / FOLDER / "cases/dry-dock.yaml"
    workspace.write(f"{FOLDER}/cases/saved.yaml", saved.read_bytes())
    assert {diagnostic.severity for diagnostic in workspace.check(GAME)} == {"warning"}
    assert (
        "Yes. I held it up at the interview." in workspace.html(GAME, case="saved", mode="both")["cell-brief"]
    )
