"""What each Stop the Line pack holds, and whether its pieces fit together."""

import json
import re

import pypdfium2
import pytest
import yaml
from support import CHECKOUT, MM, page_texts

from tablepack.games.stop_the_line.solutions import solved

GAME = "stop-the-line"
CONTENT = CHECKOUT / "content" / GAME
CASES = {path.stem: yaml.safe_load(path.read_bytes()) for path in sorted((CONTENT / "cases").glob("*.yaml"))}

VERDICTS = {True: "Checks out", False: "Fails the check"}
EVERY_MODE = {
    "facilitator": {"start-here", "guide", "round-transitions", "vote-script", "case-card"}
    | {"rule-register", "call", "endings", "debrief-replay"},
    "table": {"briefing", "controls-menu", "track-board", "action-sheet", "hire-cards", "clue-cards"}
    | {"role-cards", "call-tokens", "markers"},
    "cell": set(),
}
CELL = {"cell-brief", "cell-rules", "move-cards"}
BY_MODE = {
    "company": {"table": {"player-reference", "case-notes"}},
    "comrades": {"cell": CELL},
    "both": {"table": {"player-reference", "case-notes"}, "cell": CELL},
}


def files(pack, *audiences):
    return [file for file in pack.entry["files"] if file["audience"] in audiences]


def with_names(case):
    text = json.dumps(case)
    text = text.replace("${case.organisation}", case["organisation"])
    for key, name in case["names"].items():
        text = text.replace(f"${{case.names.{key}}}", name)
        text = text.replace(f"${{case.names.{key}|first}}", name.split()[0])
    for hire in case["hires"]:
        text = text.replace(f"${{case.hires.{hire['id']}.name}}", hire["name"])
        text = text.replace(f"${{case.hires.{hire['id']}.name|first}}", hire["name"].split()[0])
    return json.loads(text)


@pytest.mark.parametrize("mode", BY_MODE)
def test_each_audience_gets_what_its_mode_needs(shipped, mode):
    pack = shipped.pack(GAME, mode=mode)
    for audience, always in EVERY_MODE.items():
        printed = {each["id"] for file in files(pack, audience) for each in file["components"]}
        assert printed == always | BY_MODE[mode].get(audience, set())


@pytest.mark.parametrize(("mode", "roles", "tokens"), [("company", 6, 3), ("comrades", 3, 6), ("both", 9, 6)])
def test_decks_are_counted_for_the_largest_table(shipped, mode, roles, tokens):
    pack = shipped.pack(GAME, mode=mode)
    counts = [
        pack.component(deck)["count"] for deck in ("hire-cards", "clue-cards", "role-cards", "call-tokens")
    ]
    assert counts == [3, 18, roles, tokens]


def test_a_table_needs_at_most_22_sheets_and_half_an_hour(shipped):
    packs = shipped.packs(GAME)
    assert len(packs) == len(CASES) * len(BY_MODE) * 2
    for pack in packs:
        page = pack.text("start-here")
        assert int(re.search(r"(\d+) sheets, ", page)[1]) <= 22
        assert int(re.search(r"know the game, allow (\d+):", page)[1]) <= 30


def test_a_round_and_a_call_each_run_from_one_sheet_and_the_case_card(shipped):
    printed = [
        each for pack in shipped.packs(GAME) for file in pack.entry["files"] for each in file["components"]
    ]
    for name in ("vote-script", "round-transitions", "case-card", "debrief-replay"):
        assert {len(each["pages"]) for each in printed if each["id"] == name} == {2}, name


def test_the_cell_can_read_its_rules_without_showing_its_operator(shipped):
    pack = shipped.pack(GAME, mode="both")
    assert pack.path("cell-rules") != pack.path("cell-brief")
    assert "OPERATOR" in pack.text("cell-brief")
    assert "OPERATOR" not in pack.text("cell-rules")


def test_a_page_is_typeset_once_for_each_thing_that_it_depends_on(workspace):
    variants = [("dry-dock", "both"), ("dry-dock", "comrades"), ("night-release", "both")]
    pages, other_mode, other_case = (workspace.html(GAME, case=case, mode=mode) for case, mode in variants)
    for name in (
        "scenes-and-checks",
        "case-card",
        "debrief-replay",
        "cell-brief",
        "briefing",
    ):
        assert pages[name] == other_mode[name], name
    for name in ("guide", "round-transitions", "vote-script", "cell-rules", "endings"):
        assert pages[name] == other_case[name], name


def test_the_slides_show_each_scene_and_the_closing_questions(shipped):
    slides, case = shipped.pack(GAME, case="dry-dock").text("slides"), CASES["dry-dock"]
    for line in [*(scene["title"] for scene in case["scenes"]), *case["talking_points"]]:
        assert line in slides


def test_the_sheets_that_the_im_holds_up_name_nobody_and_have_no_versions(shipped):
    pack = shipped.pack(GAME, case="dry-dock", mode="both")
    held = ("guide", "vote-script", "round-transitions")
    [file] = [each for each in files(pack, "facilitator") if each["path"].endswith("facilitator-paper.pdf")]
    assert set(held) <= {each["id"] for each in file["components"]}
    for hire in CASES["dry-dock"]["hires"]:
        assert not any(hire["name"].split()[0] in pack.text(name) for name in held)
    assert all(scene["title"] in pack.text("round-transitions") for scene in CASES["dry-dock"]["scenes"])


def test_the_cell_is_never_told_to_point_at_a_decoy_in_front_of_the_company(shipped):
    sheet = shipped.pack(GAME, mode="both").text("round-transitions")
    assert "Cell, show me a move." in sheet
    assert "point to a decoy" not in sheet


def test_the_guide_says_which_roles_to_leave_out(shipped):
    guide = shipped.pack(GAME, mode="both").text("guide")
    assert "5 Seats 1–3 Seats 1–2 Hiring Manager, Internal Audit, Staff Representative, Lookout" in guide
    assert "9 Seats 1–6 Seats 1–3 None" in guide


def test_what_a_move_gains_is_worked_out_on_the_page(shipped):
    company, both = (shipped.pack(GAME, mode=mode).text("round-transitions") for mode in ("company", "both"))
    assert "Payoff +1 if Stage is 1; Payoff +2 if Stage is 2 or 3" in company
    assert "Payoff +1 if Move is Work; Payoff +2 if Move is Push" in both
    assert "Roll a d20 in secret. At or under 2 (Lie low), 6 (Work) or 8 (Push), the clue is the op" in both


@pytest.mark.parametrize("name", CASES)
def test_each_version_prints_its_own_solution_whole(shipped, name):
    case, pack = with_names(CASES[name]), shipped.pack(GAME, case=name, mode="both")

    def printed(audience, version):
        (file,) = [each for each in files(pack, audience) if each["path"].endswith(f"paper-{version}.pdf")]
        return " ".join(page_texts(pack.folder / file["path"])).replace(" ", "")

    for version, solution in enumerate(solved(case), 1):
        operator = next(hire for hire in solution["hires"] if hire["operator"])
        clues = [clue for hire in solution["hires"] for clue in hire["clues"]]
        records = [clue for clue in clues if clue["type"] != "video"]
        named = f"{operator['number']} {operator['name']}"
        shared = [clue["answer"] for clue in records]
        expected = {
            "cell": [f"OPERATOR {named}", *shared, solution["cell_brief"]],
            "facilitator": [
                f"{named} the operator",
                *shared,
                *(each["text"] for each in [*solution["replay"], solution["stopping_control"]]),
                *(cost["fact"] for cost in operator["human_costs"]),
                *(clue["reason"] for clue in clues),
                *(f"{VERDICTS[clue['confirmed']]}. {clue['follow_up']}" for clue in records),
            ],
        }
        for audience, lines in expected.items():
            text = printed(audience, version)
            assert [line for line in lines if line.replace(" ", "") not in text] == []
            assert text.count("(lie)") == {"cell": 1, "facilitator": 2}[audience]


def outlines(pack, component):
    """The left, bottom, width and height of each shape on a component's first page, in millimetres."""
    with pypdfium2.PdfDocument(pack.path(component)) as pdf:
        page = pdf[pack.component(component)["pages"][0] - 1]
        boxes = [shape.get_bounds() for shape in page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_PATH])]
    return {tuple(round(side * MM, 1) for side in (x, y, right - x, top - y)) for x, y, right, top in boxes}


def test_a_marker_fits_every_space_on_the_board(shipped):
    components = yaml.safe_load((CONTENT / "game.yaml").read_bytes())["components"]
    marker = next(each["size"] for each in components if each["id"] == "markers")
    shapes = outlines(shipped.pack(GAME, mode="both"), "track-board")
    spaces = {
        (round(x), round(y))
        for x, y, w, h in shapes
        if marker["width"] <= w < 50 and marker["height"] <= h < 30
    }
    payoff, exposure, tiers, stages, rounds = 10, 11, 3, 3, 4
    assert len(spaces) == payoff + exposure + tiers + stages + rounds


def test_the_report_lists_only_the_roles_and_objectives_of_its_mode(workspace):
    company, comrades = (
        workspace.html(GAME, case="dry-dock", mode=mode)["after-action-report"]
        for mode in ("company", "comrades")
    )
    for own, other, words in [(company, comrades, "People Lead"), (comrades, company, "As the cell")]:
        assert words in own and words not in other


@pytest.mark.parametrize("name", CASES)
def test_the_guide_and_the_case_notes_mark_the_money_clues_as_a_plain_back_cannot(shipped, name):
    pack = shipped.pack(GAME, case=name, mode="company")
    money = [
        (hire["number"], letter)
        for hire in CASES[name]["hires"]
        for letter, clue in zip("ABCDEF", hire["clues"], strict=True)
        if clue["type"] == "money"
    ]
    assert re.findall(r"(\d{3})-([A-F]) Money", pack.text("guide")) == money
    assert re.findall(r"\b([A-F]) Money", pack.text("case-notes")) == [letter for _, letter in money]


def test_only_the_clues_are_in_the_folder_that_the_page_for_a_call_keeps_back(shipped):
    pack = shipped.pack(GAME, mode="both")
    copies = pack.entry["accessible"] + pack.entry["singles"]
    kept_back = [file["component"] for file in copies if "/revealed-in-play/" in file["path"]]
    assert kept_back == [file["component"] for file in copies if file["component"] == "clue-cards"]
    assert len(kept_back) == 19 and "revealed-in-play" in pack.text("call")
