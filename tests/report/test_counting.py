"""No table is counted twice, and none is taken for another."""

import pytest
from returns import log

from tablepack.locale.language import ENGLISH
from tablepack.publish.report.reading.returns import with_names
from tablepack.publish.report.records import Action, Person

LATER = "2027-03-04T10:30:00+00:00"
EARLIER_IN_BERLIN = "2027-03-04T10:45:00+01:00"
NAMED = [{"role": "Warden", "name": "Ann Lee"}, {"role": "Clerk", "name": "Bo"}]


def test_the_latest_save_of_a_game_holds_and_a_copy_adds_nothing(desk, blank):
    files = {
        "a.json": log("A", gaps="Early", saved=EARLIER_IN_BERLIN),
        "b.json": log("A", gaps="Late", saved=LATER),
        "c.json": log("A", gaps="Late", saved=LATER),
        "form.pdf": (blank.report, {"table": "B", "gaps": "Wet"}),
        "saved-again.pdf": (blank.report, {"gaps": "Wet", "table": "B"}),
        "feedback.pdf": (blank.feedback, {"top-1": 1}),
    }
    desk.read(files)
    returns = desk.read(
        files
        | {
            name: (desk.workspace.root / "in/feedback.pdf").read_bytes()
            for name in ("feedback.pdf", "copy.pdf")
        }
    )
    assert [each.gaps for each in returns.tables] == [["Late"], ["Wet"]]
    assert len(returns.responses) == 1


@pytest.mark.parametrize(
    ("name", "answers"),
    [
        ("Table 2", {"table": "table 2", "event": "Away Day"}),
        ("Table 2", {"table": "2"}),
        ("", {"name-1": "Ann Lee", "name-2": "bo"}),
    ],
)
def test_a_tables_log_and_form_count_once_and_lose_nothing(desk, blank, name, answers):
    answers |= {"job-1": "CFO", "rating-1": 0, "rating-2": 3, "gaps": "No pump.", "decided-1": "We left."}
    answers |= {
        "action-1": f"Buy {name} a torch",
        "due-1": "2027-04-01",
        "done-1": "Today",
        "action-2": "Drill",
    }
    played = log(name, ratings=("met", ""), attendance=NAMED)
    [table] = desk.read({"a.json": played, "a.pdf": (blank.report, answers)}).tables
    assert table.files == ("in/a.json", "in/a.pdf") and table.log and table.accounts[0].text == "We left."
    assert [each.grade for each in table.ratings] == [0, 3]
    assert table.people[0] == Person("Warden", "Ann Lee", "CFO") and len(table.people) == 2
    assert table.gaps == [f"{name} had no torch.".strip(), "No pump."]
    assert table.actions == [Action(f"Buy {name} a torch.", "Bo", "2027-04-01", "Today"), Action("Drill")]


@pytest.mark.parametrize(
    ("first", "second", "reason"),
    [
        (log("A"), {"gaps": "Wet"}, "nothing says whether"),
        (log("", attendance=NAMED), {"name-1": "Ann"}, "nothing says whether"),
        (log("A"), {"table": "A", "date": "4/3/27", "gaps": "Wet"}, "nothing says whether"),
        (log("A"), {"table": "A", "rating-1": 3}, "rate “Move the stock.” differently"),
        (log("A", story="drains"), {"table": "A", "gaps": "Wet"}, "different variants"),
        (log("A"), log("A", id="started again"), "different records of one table"),
        (log("A"), log("A", gaps="Edited"), "and yet they differ"),
        ({"table": "A", "gaps": "Wet"}, {"table": "a", "gaps": "Dry"}, "different records of one table"),
        ({"gaps": "Wet"}, {"gaps": "Wet", "strengths": "Added later"}, "nothing says whether"),
        ({"rating-1": 0}, {"rating-1": 1}, "nothing says whether"),
    ],
)
def test_two_files_that_may_be_one_table_are_refused(desk, blank, first, second, reason):
    files = dict(named(blank, *each) for each in enumerate([first, second]))
    [refusal] = desk.refusals(files).values()
    assert reason in refusal.message and next(iter(files)) in refusal.message


def named(blank, number, content):
    return (f"{number}.json", content) if "line" in content else (f"{number}.pdf", (blank.report, content))


@pytest.mark.parametrize(
    ("first", "second", "names"),
    [
        (log("Table 10"), {"table": "Table 9", "gaps": "Wet"}, ["Table 9", "Table 10"]),
        (log("", id="1"), log("Table 1"), ["Table 1", "Table 2"]),
        (log("", attendance=NAMED), {"name-1": "Cy"}, ["Table 1", "Table 2"]),
        (log("", story="drains"), {"gaps": "Wet"}, ["Table 1", "Table 2"]),
        ({"gaps": "Wet"}, {"gaps": "Cold"}, ["Table 1", "Table 2"]),
        (
            log("A"),
            log("A", id="2", event={"name": "Away day", "date": "Friday", "table": "A"}),
            ["A (4 March 2027)", "A (Friday)"],
        ),
    ],
)
def test_two_files_that_must_be_two_tables_are_both_counted(desk, blank, first, second, names):
    tables = desk.read(dict(named(blank, *each) for each in enumerate([first, second]))).tables
    assert [each.name for each in with_names(tables, ENGLISH)] == names


def test_a_feedback_form_that_was_saved_again_with_its_other_half_is_refused(desk, blank):
    top = {"top-1": 3, "top-3": "More cake"}
    files = {"a.pdf": (blank.feedback, top), "b.pdf": (blank.feedback, top | {"bottom-1": 0})}
    assert "same ticks and words as one in in/a.pdf" in desk.refusals(files)["b.pdf"].message
