"""Edits that a designer is likely to make reach the page, and still build."""

import re

import pytest
import yaml
from support import CHECKOUT, Scratch, folded, warm_cache

GAME = "stop-the-line"
FOLDER = f"content/{GAME}"
CASES = ["dry-dock", "night-release", "winter-appeal"]
NEW_NAMES = ["Zoë O’Neill", "Bartholomew Featherstonehaugh", "Ana Quiroga"]


def keep_one_solution(case):
    case.update(solutions=case["solutions"][:1], versions=1)


@pytest.mark.parametrize("case", CASES)
def test_one_line_renames_each_name_and_reordered_hires_keep_their_stories(with_one_case, case):
    workspace, old_names = with_one_case(case), []

    def rename(data):
        old_names.extend([data["organisation"], *data["names"].values()])
        data.update(organisation="Acme", names=dict.fromkeys(data["names"], "Renamed Thing"))
        for hire, name in zip(data["hires"], NEW_NAMES, strict=True):
            old_names.append(hire["name"])
            hire["name"] = name
        data["hires"].reverse()

    workspace.edit(f"{FOLDER}/cases/{case}.yaml", rename)
    words = "|".join(word for name in old_names for word in re.findall(r"[\w-]{3,}", name))
    assert re.findall(rf"\b({words})\b", workspace.read(f"{FOLDER}/cases/{case}.yaml")) == []
    pages = workspace.html(GAME, mode="both")
    assert re.findall(rf"\b({words})\b", " ".join(pages.values())) == []
    assert re.findall(r'class="profile">(\w+)', pages["hire-cards"]) == ["Ana", "Bartholomew", "Zoë"]


def test_a_roomier_game_still_builds(with_one_case):
    def lengthen(case):
        keep_one_solution(case)
        for hire, name in zip(case["hires"], NEW_NAMES, strict=True):
            hire["name"] = name
            hire["answers"] = {"payee": {"pension": {"truth": True, "line": "Yes. The letter came."}}}
            for clue in hire["clues"]:
                clue["text"] += " Nobody has asked why."

    workspace = with_one_case("dry-dock")
    question = {"id": "pension", "text": "Have you joined the pension scheme under your own name?"}
    workspace.edit(f"{FOLDER}/questions.yaml", lambda data: data["banks"]["payee"].append(question))
    workspace.edit(f"{FOLDER}/rules.yaml", lambda rules: rules.update(stage_minutes=20))
    workspace.edit(f"{FOLDER}/cases/dry-dock.yaml", lengthen)
    warm_cache(workspace.root / "build")
    pack = workspace.build(GAME, "--only=mode=both", "--paper=a4").pack(GAME)
    assert pack.text("cell-brief").count(f"{question['text']} Yes. The letter came.") == 3
    assert pack.text("clue-cards").count("asked why.") == 18


def test_the_skeleton_of_a_new_case_renders_and_lacks_only_clues_and_words(with_one_case):
    workspace = with_one_case("new")
    skeleton = (CHECKOUT / "templates" / GAME / "new/case.yaml").read_text("utf-8")
    workspace.write(
        f"{FOLDER}/cases/new.yaml", skeleton.replace("draft: true\n", "").replace("__TITLE__", "New")
    )
    assert workspace.codes(GAME) == {"clue-mix", "follow-up-mix", "filler"}
    for mode in ("company", "comrades", "both"):
        card = workspace.html(GAME, mode=mode)["case-card"]
        assert re.search(r"002 TODO Second hire\s*<span[^>]*>the operator", card)


def test_a_case_saved_with_one_solution_prints_under_todays_rules(with_one_case):
    workspace = with_one_case("saved")
    saved = CHECKOUT / "tests/released/e621904" / FOLDER / "cases/dry-dock.yaml"
    workspace.write(f"{FOLDER}/cases/saved.yaml", saved.read_bytes())
    assert {diagnostic.severity for diagnostic in workspace.check(GAME)} == {"warning"}
    assert (
        "Yes. I held it up at the interview." in workspace.html(GAME, case="saved", mode="both")["cell-brief"]
    )


def test_an_edition_of_the_last_release_gets_the_mended_rules(tmp_path):
    workspace, released = Scratch(tmp_path), CHECKOUT / "tests/released/7b82840" / FOLDER
    workspace.write("content/ours/game.yaml", f"format: 1\nextends: {GAME}")
    workspace.write("content/ours/cases/own.yaml", (released / "cases/dry-dock.yaml").read_bytes())
    workspace.write("content/ours/roles.yaml", "roles: [{id: people, name: Head of Crew}]")
    old_rules = yaml.safe_load((released / "rules.yaml").read_bytes()) | {"wrongful": {"exposure": 3}}
    del old_rules["register"]
    workspace.write("content/ours/rules.yaml", yaml.safe_dump(old_rules))
    endings = "endings: [{id: caught-early, name: Sunk, text: The yard sleeps., verdict: Well done.}]"
    workspace.write("content/ours/endings.yaml", endings)
    assert workspace.check("ours") == []
    pages = workspace.html("ours", case="own", mode="comrades")
    assert "Exposure rises by 3." in folded(pages["vote-script"])
    assert "In the Company’s name, I stop the line, and" in pages["vote-script"]
    assert "Sunk" in pages["endings"] and "The yard sleeps. Well done." in pages["endings"]
    assert "Head of Crew" in workspace.html("ours", case="own", mode="both")["role-cards"]


def test_a_fourth_hire_and_a_fourth_move_reach_the_steps(one_case):
    def add_a_hire(case):
        keep_one_solution(case)
        case["hires"].append(case["hires"][0] | {"id": "fourth", "number": "004", "name": "Dee Fourth"})

    move = {"id": "grab", "name": "Grab", "payoff": 3, "surfaces": 12, "repeats": False}
    one_case.edit(f"{FOLDER}/cases/night-release.yaml", add_a_hire)
    one_case.edit(f"{FOLDER}/rules.yaml", lambda rules: rules.update(hires=4, moves=[*rules["moves"], move]))
    assert one_case.check(GAME) == []
    pages = one_case.html(GAME, mode="both")
    assert "Payoff +3 if Move is Grab" in folded(pages["round-transitions"])
    assert "004 Dee Fourth" in pages["case-card"]


def test_a_clue_that_would_run_into_its_question_fails_the_build(one_case):
    def lengthen(case):
        keep_one_solution(case)
        case["hires"][2]["clues"][2]["text"] += " Nobody has asked him why he did, or whose voice it was."

    one_case.edit(f"{FOLDER}/cases/night-release.yaml", lengthen)
    warm_cache(one_case.root / "build")
    faults = one_case.build_faults(GAME, "--only=mode=company", "--paper=a4")
    assert [fault["code"] for fault in faults] == ["overflow"]
