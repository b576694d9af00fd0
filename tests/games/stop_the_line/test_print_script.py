"""The Vote Script, read from the finished PDFs."""

import re

import pikepdf
import pytest
import yaml
from support import CHECKOUT

GAME = "stop-the-line"
MODES = ("company", "comrades", "both")
WITH_CELL = ("comrades", "both")
WITH_COMPANY = ("company", "both")
HEADINGS = {
    1: "1 The call",
    2: "2 Look, then count in",
    3: "3 Read the count",
    4: "4 The meeting",
    5: "5 The cut",
    6: "6 When you play the Company",
    7: "7 After the vote",
    "quick": "Quick reference",
}

# Rule, section, words that carry it out, and the modes in which that branch can arise.
BRANCHES = [
    ("S1", 1, "Your call for this stage is spent.", MODES),
    ("S1", 1, "Stop at once", MODES),
    ("S2", 1, "Payoff down 1, never below 0. Exposure up 1.", MODES),
    ("S2", 1, "Payoff is now [Payoff]. Exposure is now [Exposure].", MODES),
    ("S3", 1, "No roll: it costs now, whether or not anyone is accused.", MODES),
    ("S4", 2, "Study the hire cards and their clues. Tell me when you are ready.", MODES),
    ("S4", 2, "point at a hire, or fold your arms to abstain", MODES),
    ("S5", 2, "I do not point.", MODES),
    ("S5", 2, "Both tables vote, in one tally.", ("both",)),
    ("S6", 1, "I visited [table] first, so theirs goes first.", ("both",)),
    ("S6", 6, "The Company’s call goes first.", ("comrades",)),
    ("S6", 7, "The second call is void, and costs nothing.", WITH_CELL),
    ("S6", 7, "The second call stands.", WITH_CELL),
    ("S7", 3, "That opens a meeting. It cuts nobody.", MODES),
    ("S7", "quick", "Most fingers wins, even one.", MODES),
    ("S8", 3, "If you pointed at [tied hires], you get one sentence.", MODES),
    ("S8", 3, "If you pointed, you may switch. Abstainers stay out.", MODES),
    ("S8", "quick", "Pointers may switch; abstainers stay out.", MODES),
    ("S9", 3, "Nobody is accused. The call is gone.", MODES),
    ("S10", 4, "three yes-or-no questions, no clock.", MODES),
    ("S11", 4, "Confer, argue or deflect, but end on yes or no.", WITH_CELL),
    ("S12", 4, "Use the same voice for every hire. Never improvise.", ("company",)),
    ("S13", 4, "That is not in the file. It still counts as one of your three.", ("company",)),
    ("S14", 4, "The meeting is closed.", MODES),
    ("S15", 5, "A cut needs two revealed clues, including process or device, and money.", MODES),
    ("S15", 5, "The gate is not met, so this was only a meeting.", MODES),
    ("S16", 5, "Money clues open in stage 2, so this could only be a meeting.", MODES),
    ("S17", 5, "Name a control that would have stopped this hire", WITH_COMPANY),
    ("S17", 5, "Approve-cut", MODES),
    ("S18", 5, "The file bears you out: [victim and fact] You have grounds.", WITH_COMPANY),
    ("S18", 5, "That is not grounds, and nor is unease.", WITH_COMPANY),
    ("S19", 5, "can open a meeting. It can never justify a cut.", MODES),
    ("S20", 5, "[suspect] stays, and the stage continues.", MODES),
    ("S21", 5, "Their access is gone, and Payoff freezes.", MODES),
    ("S22", 5, "That is a wrongful offboarding. Exposure rises by 2.", MODES),
    ("S22", 5, "The tier drops to noisy. The stage is over", MODES),
    ("S22", 7, "Stage [next stage] begins now.", MODES),
    ("S23", 5, "The case ends here, with the operator uncut.", MODES),
    ("S24", 5, "Payoff reached 9 this round, but the cut prevails.", MODES),
    ("S25", 6, "The Company accuses [clue leader], who has most clues.", ("comrades",)),
    ("S26", 6, "The Company waits a round.", ("comrades",)),
    ("S26", 6, "accuses [drawn hire]. The gate still binds.", ("comrades",)),
    ("S27", 6, "There is no vote. You can only argue.", ("comrades",)),
    ("S27", 5, "Our control: [stopping control, by name]", ("comrades",)),
    ("S28", 2, "your table votes alone.", ("comrades",)),
    ("S28", 6, "[suspect] does not lead alone. Nobody is cut.", ("comrades",)),
    ("S29", 7, "Exposure [Exposure]. [number] minutes left.", MODES),
    ("S29", 7, "Reasons wait for the debrief replay.", MODES),
]


def sections(pack):
    """The script's text under each heading that it has, in the order printed."""
    text = pack.text("vote-script")
    starts = {key: text.index(heading) for key, heading in HEADINGS.items() if heading in text}
    ends = [*list(starts.values())[1:], len(text)]
    return {key: text[start:end] for (key, start), end in zip(starts.items(), ends, strict=True)}


def test_the_branches_above_cover_every_rule():
    assert {rule for rule, *_ in BRANCHES} == {f"S{number}" for number in range(1, 30)}


@pytest.mark.parametrize("mode", MODES)
def test_each_branch_is_in_its_section_or_left_out(shipped, mode):
    pack = shipped.pack(GAME, mode=mode)
    printed, whole = sections(pack), pack.text("vote-script")
    for rule, section, words, modes in BRANCHES:
        assert words in printed[section] if mode in modes else words not in whole, (rule, words)


@pytest.mark.parametrize("mode", MODES)
def test_the_script_is_short_and_cites_no_rule(shipped, mode):
    whole = shipped.pack(GAME, mode=mode).text("vote-script")
    assert len(whole.split()) < 1500
    assert not re.search(r"\b[SP]\d+\b", whole)
    assert (whole.count("RULED"), whole.count("DEFAULT")) == (1, 1)


def test_spoken_lines_are_as_short_as_speech():
    script = yaml.safe_load((CHECKOUT / "content" / GAME / "vote-script.yaml").read_bytes())
    lines = [step["say"] for section in script["sections"] for step in section["steps"] if "say" in step]
    assert max(len(line.split()) for line in lines) <= 22


@pytest.mark.parametrize("mode", MODES)
def test_the_sections_run_in_order_and_end_with_pointers_onward(shipped, mode):
    printed = sections(shipped.pack(GAME, mode=mode))
    assert list(printed) == [key for key in HEADINGS if key != 6 or mode == "comrades"]
    assert all(printed.values()), "a heading is out of order"
    onward = printed["quick"].partition("Where next")[2]
    assert "question banks" in onward
    assert "round transitions" in onward


def test_a_script_with_statuses_takes_its_badges_from_the_register(workspace):
    def unsettle(rules):
        next(rule for rule in rules["register"] if rule["id"] == "S7")["status"] = "DEFAULT"

    statuses = dict.fromkeys(["RULED", "DEFAULT", "PROPOSED"], "means this.")
    workspace.edit(f"content/{GAME}/vote-script.yaml", lambda script: script.update(statuses=statuses))
    badge = re.compile(r'<p>S7</p>\s*<p><span class="[^"]+">(\w+)')
    assert set(badge.findall(workspace.html(GAME)["vote-script"])) == {"RULED"}
    workspace.edit(f"content/{GAME}/rules.yaml", unsettle)
    assert set(badge.findall(workspace.html(GAME)["vote-script"])) == {"DEFAULT"}


@pytest.mark.parametrize("mode", MODES)
def test_every_page_of_the_script_has_links(shipped, mode):
    pack = shipped.pack(GAME, mode=mode)
    with pikepdf.open(pack.path("vote-script")) as pdf:
        for number in pack.component("vote-script")["pages"]:
            assert any(link.Subtype == "/Link" for link in pdf.pages[number - 1].Annots)


def test_the_wrongful_penalty_changes_the_cut_and_the_quick_reference(workspace):
    def keep_only_the_script(game):
        # What it links to must exist, but need not be typeset in full.
        game["accessible"] = False
        game["components"] = [each for each in game["components"] if each["id"] != "slides"]
        for each in game["components"]:
            if each["id"] != "vote-script":
                each.update(template="stub.html")

    workspace.write("templates/stub.html", '{% block front %}<p style="padding: 3mm">Stub</p>{% endblock %}')
    workspace.edit(f"content/{GAME}/game.yaml", keep_only_the_script)
    workspace.edit(f"content/{GAME}/rules.yaml", lambda rules: rules["wrongful"].update(exposure=3))
    built = workspace.build(GAME, "--only", "case=dry-dock", "--only", "mode=both", "--paper", "a4")
    printed = sections(built.pack(GAME))
    assert "wrongful offboarding. Exposure rises by 3." in printed[5]
    assert printed["quick"].count("Exposure +3") == 2
    assert not re.search(r"Exposure (rises by |up |\+)2", " ".join(printed.values()))
