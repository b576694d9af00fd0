"""Edits that a designer is likely to make reach the page, and still build."""

import re

import pytest
from geometry import ink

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


def test_a_roomier_game_still_builds(workspace):
    def lengthen(case):
        for hire, name in zip(case["hires"], NEW_NAMES, strict=True):
            hire["name"] = name
            hire["answers"]["payee"]["pension"] = {"truth": True, "line": "Yes. The letter came last week."}
            for clue in hire["clues"]:
                clue["text"] += " Nobody raised it at the time, or since."

    question = {"id": "pension", "text": "Have you joined the pension scheme under your own name?"}
    workspace.edit(f"{FOLDER}/questions.yaml", lambda data: data["banks"]["payee"].append(question))
    workspace.edit(f"{FOLDER}/rules.yaml", lambda rules: rules.update(stage_minutes=20))
    for case in CASES:
        workspace.edit(f"{FOLDER}/cases/{case}.yaml", lengthen)
    pack = workspace.build(GAME, "--only=case=dry-dock", "--only=mode=both", "--paper=a4").pack(GAME)
    assert f"25 {question['text']}" in pack.text("true-answers")
    assert pack.text("clue-cards").count("or since.") == 18


def test_the_ink_saver_halves_the_ink_even_without_backs(workspace):
    def used(style):
        only = ["--only=case=dry-dock", "--only=mode=company", "--paper=a4", "--sides=fronts"]
        pack = workspace.build(GAME, *only, f"--ink={style}").pack(GAME)
        return ink([pack.folder / file["path"] for file in pack.entry["files"]])

    assert used("saver") <= used("colour") / 2
