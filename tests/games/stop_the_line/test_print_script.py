"""The Vote Script, read from the finished PDFs."""

import re

import pikepdf
import pytest
import yaml
from support import CHECKOUT, folded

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
    ("S2", 1, "Everything pauses.", MODES),
    ("S2", 1, "Payoff −1 Exposure +1", MODES),
    ("S2", 1, "Payoff never falls below 0.", MODES),
    ("S2", 1, "Payoff is now [Payoff], and Exposure is [Exposure].", MODES),
    ("S3", 1, "There is no roll. The call costs now, even if nobody is accused.", MODES),
    ("S4", 2, "Study the hire cards. Tell me when you are ready.", MODES),
    ("S4", 2, "point at a hire or fold your arms to abstain", MODES),
    ("S5", 2, "I do not point.", MODES),
    ("S5", 2, "Both tables vote, in one tally. The cell may point at anyone.", ("both",)),
    ("S6", 1, "I visit the Company first,† so its call goes first.", ("both",)),
    ("S6", 1, "Both tables are calling", ("both",)),
    ("S6", 7, "This call cut a hire AND A second call waits", ("both",)),
    ("S6", 7, "The second call is void, and costs nothing.", ("both",)),
    ("S6", 7, "The second call stands.", ("both",)),
    ("S7", 3, "One finger is enough.", MODES),
    ("S7", 4, "This is a meeting, and cuts nobody", MODES),
    ("S8", 3, "If you pointed at a tied hire, you get one sentence.", MODES),
    ("S8", 3, "[the nearest on your left], you first.†", MODES),
    ("S8", 3, "You may switch, but abstainers stay out.", MODES),
    ("S9", 3, "Nobody is accused. The call is gone.", MODES),
    ("S9", 3, "A second tie accuses nobody. The call is gone.", MODES),
    ("S10", 4, "questions, with no clock.", MODES),
    ("S11", 4, "Confer, argue or deflect, but answer yes or no.", WITH_CELL),
    ("S11", 4, "Identity: [question] Device: [question] Payee: [question]", WITH_CELL),
    ("S12", 4, "Find their line that covers it", ("company",)),
    ("S12", 4, "Never improvise.", ("company",)),
    ("S13", 4, "That is not in the file. It still counts as one of your three.", ("company",)),
    ("S14", 4, "The meeting is closed. The Company now decides whether to cut.", MODES),
    ("S15", 5, "two revealed clues on this hire, including a process or device record, and a money", MODES),
    ("S15", 5, "The meeting stands. The call is gone.", MODES),
    ("S16", 5, "The meeting is closed, with no cut. Money clues open in stage 2.", MODES),
    ("S17", 5, "Name a control that would have stopped this hire, or show a human cost.", WITH_COMPANY),
    ("S17", 5, "Accept any control that plainly fits", WITH_COMPANY),
    ("S17", 5, "Finance and Legal uses Approve-cut. There is no roll.", MODES),
    ("S18", 5, "The record bears you out: [the fact, from their card or the file]", WITH_COMPANY),
    ("S18", 5, "That is not grounds, nor is unease.", WITH_COMPANY),
    ("S19", 5, "but never justify a cut. Name a control, or show the cost.", WITH_COMPANY),
    ("S20", 5, "[suspect] stays, and the stage continues.", WITH_COMPANY),
    ("S21", 5, "Payoff freezes at [Payoff], which picks the ending.", MODES),
    ("S21", 5, "The case closes when this round does.", MODES),
    ("S22", 5, "This is a wrongful offboarding. Exposure rises by 2.", MODES),
    ("S22", 5, "The tier drops to noisy, and the next stage begins now.", MODES),
    ("S23", 5, "The case ends here, with the operator uncut.", MODES),
    ("S24", 5, "Payoff reached 9 in this round, but the cut prevails.", MODES),
    ("S25", 6, "In the Company’s name, I stop the line, and accuse the clue leader.", ("comrades",)),
    ("S25", 1, "I accuse [the clue leader, or the hire drawn].", ("comrades",)),
    ("S26", 6, "The Company waits a round.", ("comrades",)),
    ("S26", 6, "I draw blind from the tied hire cards.", ("comrades",)),
    ("S27", 1, "There is no vote. You can only argue.", ("comrades",)),
    ("S27", 5, "Our control is: [stopping control]", ("comrades",)),
    ("S28", 2, "your table votes alone.", ("comrades",)),
    ("S28", 5, "[suspect] does not lead alone on clues. Nobody is cut", ("comrades",)),
    ("S29", 7, "Tier [tier], Payoff [Payoff], Exposure [Exposure], [number] minutes left.", MODES),
    ("S29", 7, "Reasons wait for the debrief replay.", MODES),
]


def sections(pack):
    """The script's text under each heading."""
    text = pack.text("vote-script")
    # A jump names its section too, after "Go to".
    starts = {key: re.search(f"(?<!Go to ){heading}", text).start() for key, heading in HEADINGS.items()}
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
    assert len(whole.split()) < 1100
    assert not re.search(r"\b[SP]\d+\b", whole)
    assert (whole.count("RULED"), whole.count("DEFAULT")) == (1, 1)


def test_spoken_lines_are_as_short_as_speech():
    script = yaml.safe_load((CHECKOUT / "content" / GAME / "vote-script.yaml").read_bytes())
    steps = [step for section in script["sections"] for step in section.get("steps", ())]
    parts = [*steps, *(option for step in steps for option in step.get("options", ()))]
    lines = [part[key] for part in parts for key in ("say", "outcome") if key in part]
    assert max(len(line.split()) for line in lines) <= 22


@pytest.mark.parametrize("mode", MODES)
def test_the_sections_run_in_order_and_end_with_pointers_onward(shipped, mode):
    printed = sections(shipped.pack(GAME, mode=mode))
    assert list(printed) == list(HEADINGS)
    assert all(printed.values()), "a heading is out of order"
    onward = printed["quick"].partition("Next:")[2]
    assert "question banks" in onward
    assert "round transitions" in onward


@pytest.mark.parametrize("mode", MODES)
def test_no_bookkeeping_is_printed_and_what_is_ours_is_marked(shipped, mode):
    pack = shipped.pack(GAME, mode=mode)
    assert set(re.findall("(?:Tick|Clear) “(.*?)”", pack.text("vote-script"))) == {
        "Operator cut",
        "Decoy cut",
    }
    assert "2 Payoff for each round that this stage had left.†" in pack.text("vote-script")
    for name in ("guide", "vote-script", "round-transitions", "endings"):
        assert re.search("†[^.]* proposed rule", pack.text(name)), name


@pytest.mark.parametrize("mode", MODES)
def test_every_page_of_the_script_has_links(shipped, mode):
    pack = shipped.pack(GAME, mode=mode)
    with pikepdf.open(pack.path("vote-script")) as pdf:
        for number in pack.component("vote-script")["pages"]:
            assert any(link.Subtype == "/Link" for link in pdf.pages[number - 1].Annots)


def test_the_wrongful_penalty_changes_the_line_the_effect_and_the_quick_reference(one_case):
    one_case.edit(f"content/{GAME}/rules.yaml", lambda rules: rules["wrongful"].update(exposure=3))
    printed = folded(one_case.html(GAME, mode="both")["vote-script"])
    assert re.findall(r"Exposure (?:rises by |\+)([2-9])", printed) == ["3", "3", "3"]
