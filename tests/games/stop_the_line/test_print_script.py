"""The Vote Script, read from the finished PDFs."""

import re

import pikepdf
import pytest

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
    ("S1", 1, "Your call for this stage is spent. A table gets one call in each stage.", MODES),
    ("S2", 1, "Payoff falls by 1 and stands at [Payoff]. Exposure rises by 1", MODES),
    ("S2", 1, "Payoff cannot fall below 0", MODES),
    ("S3", 1, "There is no roll: you pay now, and the call is used up whether or not", MODES),
    ("S4", 2, "Study the three hire cards", MODES),
    ("S4", 2, "point at one hire, or fold your arms to abstain", MODES),
    ("S5", 2, "I do not point.", MODES),
    ("S5", 2, "Both tables vote, whoever called, and I keep a single tally.", ("both",)),
    ("S6", 1, "I visited [table] first, so theirs goes first.", ("both",)),
    ("S6", 6, "The Company’s goes first.", ("comrades",)),
    ("S6", 7, "the second is void. It costs nothing.", WITH_CELL),
    ("S6", 7, "The second call now stands, and must be paid for.", WITH_CELL),
    ("S7", 3, "That opens a meeting. It does not cut anyone.", MODES),
    ("S8", 3, "If you pointed at one of them, you get one sentence.", MODES),
    ("S8", 3, "you may switch to any hire. If you abstained, you stay out.", MODES),
    ("S9", 3, "Tied again, so no one is accused.", MODES),
    ("S9", 3, "No fingers, so no one is accused.", MODES),
    ("S10", 4, "There will be three yes-or-no questions. The clock is off.", MODES),
    ("S11", 4, "You may confer, argue and deflect", WITH_CELL),
    ("S12", 4, "I will answer as [suspect], and only from the file.", ("company",)),
    ("S13", 4, "That is not in the file. It still counts as one of your three.", ("company",)),
    ("S14", 4, "The meeting is closed.", MODES),
    ("S15", 5, "A cut needs two revealed clues on [suspect], with a process record and a money", MODES),
    ("S15", 5, "The gate is not met. The meeting stands and the call is gone.", MODES),
    ("S16", 5, "Money clues open in stage 2, so this call could only be a meeting", MODES),
    ("S17", 5, "Name a control that would have stopped this hire", WITH_COMPANY),
    ("S17", 5, "Approve-cut", MODES),
    ("S18", 5, "[person or group] would be hurt, because [fact]", WITH_COMPANY),
    ("S18", 5, "That is not grounds.", WITH_COMPANY),
    ("S18", 5, "It shows no such harm.", WITH_COMPANY),
    ("S18", 5, "[victim and fact]", MODES),
    ("S19", 5, "can open a meeting. It can never justify a cut.", MODES),
    ("S20", 5, "[suspect] stays, and the stage continues.", MODES),
    ("S21", 5, "Their access is removed and Payoff freezes", MODES),
    ("S22", 5, "wrongful offboarding. Exposure rises by 2, to [Exposure]. They leave, the tier drops", MODES),
    ("S23", 5, "Exposure rises by 2, to [Exposure]. This is stage 3, so the case ends here", MODES),
    ("S24", 5, "Payoff reached 9 in this same round, but the cut prevails.", MODES),
    ("S25", 6, "It accuses [clue leader], who has the most clues.", ("comrades",)),
    ("S26", 6, "The Company waits, and will look again next round.", ("comrades",)),
    ("S26", 6, "accuses [drawn hire]. The gate still binds.", ("comrades",)),
    ("S27", 6, "There is no vote, so you cannot overturn this.", ("comrades",)),
    ("S27", 5, "The Company names its control: [stopping control].", ("comrades",)),
    ("S28", 6, "Your table votes alone.", ("comrades",)),
    ("S28", 6, "a shared lead is no lead", ("comrades",)),
    ("S29", 7, "Exposure is [Exposure]. There are [number] minutes left.", MODES),
    ("S29", 7, "Reasons wait for the debrief replay.", MODES),
]


def sections(pack):
    """The script's text under each heading that it has, in the order printed."""
    text = pack.text("vote-script")
    starts = {key: text.index(heading) for key, heading in HEADINGS.items() if heading in text}
    ends = [*list(starts.values())[1:], len(text)]
    return {key: text[start:end] for (key, start), end in zip(starts.items(), ends, strict=True)}


def rule_ids(text):
    return set(re.findall(r"\bS\d+\b", text))


def test_the_branches_above_cover_every_rule():
    assert {rule for rule, *_ in BRANCHES} == {f"S{number}" for number in range(1, 30)}


@pytest.mark.parametrize("mode", MODES)
def test_each_branch_is_in_its_section_beside_its_rule_or_left_out(shipped, mode):
    pack = shipped.pack(GAME, mode=mode)
    printed, whole = sections(pack), pack.text("vote-script")
    for rule, section, words, modes in BRANCHES:
        if mode in modes:
            rows = re.findall(r".*?(?:\b[SP]\d+ )+(?:RULED|DEFAULT|PROPOSED)", printed[section])
            assert any(words in row and rule in rule_ids(row) for row in rows), (rule, words)
        else:
            assert words not in whole, (rule, words)
    assert rule_ids(whole) == {rule for rule, _, _, modes in BRANCHES if mode in modes}


@pytest.mark.parametrize("mode", MODES)
def test_the_sections_run_in_order_and_end_with_pointers_onward(shipped, mode):
    printed = sections(shipped.pack(GAME, mode=mode))
    assert list(printed) == [key for key in HEADINGS if key != 6 or mode == "comrades"]
    assert all(printed.values()), "a heading is out of order"
    onward = printed["quick"].partition("Where next")[2]
    assert "question banks" in onward
    assert "round transitions" in onward


def test_badges_tell_settled_steps_from_tunable_ones(shipped):
    printed = sections(shipped.pack(GAME, mode="comrades"))
    assert "RULED" in printed[3]
    assert "DEFAULT" not in printed[3]
    assert "S22 RULED DEFAULT" in printed[5]
    assert "S25 DEFAULT" in printed[6]


def test_a_badge_follows_the_register(workspace):
    def unsettle(rules):
        next(rule for rule in rules["register"] if rule["id"] == "S7")["status"] = "DEFAULT"

    badge = re.compile(r'<p>S7</p>\s*<p><span class="badge \w+">(\w+)')
    assert set(badge.findall(workspace.html(GAME)["vote-script"])) == {"RULED"}
    workspace.edit(f"content/{GAME}/rules.yaml", unsettle)
    assert set(badge.findall(workspace.html(GAME)["vote-script"])) == {"DEFAULT"}


@pytest.mark.parametrize("mode", MODES)
def test_every_page_of_the_script_has_links(shipped, mode):
    pack = shipped.pack(GAME, mode=mode)
    with pikepdf.open(pack.path("vote-script")) as pdf:
        for number in pack.component("vote-script")["pages"]:
            assert any(link.Subtype == "/Link" for link in pdf.pages[number - 1].Annots)


def test_the_wrongful_penalty_changes_the_cut_the_last_stage_and_the_quick_reference(workspace):
    def keep_only_the_script(game):
        # What it links to must exist, but need not be typeset in full.
        for each in game["components"]:
            if each["id"] != "vote-script":
                each.update(template="stub.html")
                each.pop("accessible", None)

    workspace.write("templates/stub.html", '{% block front %}<p style="padding: 3mm">Stub</p>{% endblock %}')
    workspace.edit(f"content/{GAME}/game.yaml", keep_only_the_script)
    workspace.edit(f"content/{GAME}/rules.yaml", lambda rules: rules["wrongful"].update(exposure=3))
    built = workspace.build(GAME, "--only", "case=dry-dock", "--only", "mode=both", "--paper", "a4")
    printed = sections(built.pack(GAME))
    assert "wrongful offboarding. Exposure rises by 3," in printed[5]
    assert "Exposure rises by 3, to [Exposure]. This is stage 3" in printed[5]
    assert printed["quick"].count("Exposure +3.") == 2
    assert not re.search(r"Exposure (rises by |up |\+)2", " ".join(printed.values()))
