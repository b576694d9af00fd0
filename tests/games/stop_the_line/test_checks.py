"""Every check is tripped by an edit of the shipped content, and sound edits trip none."""

import shutil

import pytest
from support import CHECKOUT, Scratch

from tablepack.games.stop_the_line import EXTENSION

GAME = "stop-the-line"
RULES, CASE = "rules.yaml", "cases/night-release.yaml"
QUESTIONS = "questions.yaml"
DECOY, OPERATOR, SOLUTION = "hires.0", "hires.1", "solutions.0"
GONE = object()


def put(where, value):
    """An edit that sets a dotted path, removes it, or passes its value through a function."""

    def edit(data):
        *parents, last = (int(step) if step.isdigit() else step for step in where.split("."))
        for step in parents:
            data = data[step]
        if value is GONE:
            del data[last]
        else:
            data[last] = value(data[last]) if callable(value) else value

    return edit


def without_money(clues):
    return [clue for clue in clues if clue["type"] != "money"]


def video_and_money(clues):
    return [clue for clue in clues if clue["type"] in ("video", "money")]


def without_a_question(clue):
    return {key: value for key, value in clue.items() if key not in ("question", "answer")}


COST = {"victim": "Residents", "fact": "Their records were copied."}

# The code, the file, the edit, and some text on or just above the line that is reported.
FAULTS = [
    ("off-the-die", RULES, put("moves.2.surfaces", 20), "surfaces: 20"),
    ("move-risk", RULES, put("moves.2.surfaces", 1), "surfaces: 1"),
    ("gate-rule", RULES, put("gate.clues", 1), "clues: 1"),
    ("gate-rule", RULES, put("gate.money_from_stage", 4), "money_from_stage"),
    ("no-deduction", RULES, put("unconfirmed.operator", 2), "operator: 2"),
    ("cell-outvotes", RULES, put("seats.cell.min", 3), "min: 3"),
    ("cell-outvotes", RULES, put("seats.cell.max", 6), "max: 6"),
    ("role-shortage", RULES, put("seats.company.max", 7), "max: 7"),
    ("payoff-too-soon", RULES, put("moves.2.payoff", 4), "max: 9"),
    ("meeting-length", RULES, put("meeting.questions", 4), "questions: 4"),
    ("empty-bank", QUESTIONS, put("banks.payee", []), "payee"),
    ("open-question", QUESTIONS, put("banks.device.0.text", "Where, exactly, is the laptop?"), "Where"),
    ("open-question", QUESTIONS, put("banks.device.0.text", "Tell us about the laptop."), "Tell us"),
    ("open-answer", QUESTIONS, put("stock_answer", "Of course."), "Of course"),
    ("open-answer", CASE, put(f"{SOLUTION}.clues.E.answer", "Notionally."), "Notionally"),
    ("hire-count", CASE, put("hires.2", GONE), "hires"),
    ("duplicate-hire", CASE, put("hires.2.number", "001"), "001"),
    ("operator-count", CASE, put(f"{SOLUTION}.operator", "develper"), "develper"),
    ("operator-count", CASE, put(f"{DECOY}.operator", True), "operator: true"),
    ("version-count", CASE, put("solutions.2", GONE), "versions"),
    ("solution-clues", CASE, put(f"{SOLUTION}.clues.C", GONE), "clues"),
    ("solution-clues", CASE, put(f"{SOLUTION}.clues.G", {"reason": "None."}), "G:"),
    ("solution-clues", CASE, put(f"{SOLUTION}.clues.C.follow_up", "Nothing."), "C:"),
    ("gate-unreachable", CASE, put(f"{DECOY}.clues", without_money), "clues"),
    ("gate-unreachable", CASE, put(f"{OPERATOR}.clues", video_and_money), "clues"),
    ("human-costs", CASE, put(f"{DECOY}.human_costs", [COST]), "human_costs"),
    ("human-costs", CASE, put(f"{SOLUTION}.human_costs", []), "human_costs"),
    ("human-costs", CASE, put(f"{SOLUTION}.human_costs.0.victim", " "), "victim"),
    ("scene-count", CASE, put("scenes.2", GONE), "scenes"),
    ("missing-reason", CASE, put(f"{DECOY}.clues.2.reason", GONE), "type: video"),
    ("missing-follow-up", CASE, put(f"{DECOY}.clues.1.follow_up", GONE), "type: device"),
    ("video-evidence", CASE, put(f"{DECOY}.clues.2.controls", ["live-id"]), "controls"),
    ("missing-control", CASE, put(f"{DECOY}.clues.0.controls", []), "controls"),
    ("missing-control", CASE, put(f"{SOLUTION}.stopping_control.control", "hunch"), "hunch"),
    ("early-money", CASE, put(f"{DECOY}.clues.4.type", "process"), "type: process"),
    ("clue-mix", CASE, put(f"{DECOY}.clues.2", GONE), "clues"),
    ("follow-up-mix", CASE, put(f"{SOLUTION}.clues.E.confirmed", True), "clues"),
    ("unknown-question", CASE, put(f"{DECOY}.clues.0.question", "qualifed"), "qualifed"),
    ("unknown-question", CASE, put(f"{DECOY}.clues.1.question", "qualified"), "qualified"),
    ("missing-question", CASE, put(f"{DECOY}.clues.0", without_a_question), "type: process"),
    ("decoy-lies", CASE, put(f"{DECOY}.clues.3.answer", "Yes. It is a mouse."), "mouse"),
    ("cover-story", CASE, put(f"{SOLUTION}.clues.E.answer", GONE), "clues"),
    ("tell-appearance", CASE, put(f"{DECOY}.clues.2.text", "She has a strong accent."), "accent"),
    ("tell-appearance", CASE, put(f"{SOLUTION}.clues.B.follow_up", "He has an accent."), "accent"),
]

# The same, for the released game: its cases have one solution each, and answer every question.
ONE_SOLUTION_FAULTS = [
    ("operator-count", CASE, put(f"{OPERATOR}.operator", False), "hires"),
    ("operator-count", CASE, put(f"{DECOY}.operator", True), "operator: true"),
    ("missing-key", CASE, put("replay", GONE), "title"),
    ("follow-up-mix", CASE, put(f"{DECOY}.clues.0.confirmed", False), "clues"),
    ("missing-answer", CASE, put(f"{DECOY}.answers.payee.tax", GONE), "payee"),
    ("unasked-answer", CASE, put(f"{DECOY}.answers.payee.tips", {"truth": True, "line": "Yes."}), "tips"),
    ("decoy-lies", CASE, put(f"{DECOY}.answers.payee.tax.truth", False), "tax"),
    ("tell-length", CASE, put(f"{OPERATOR}.profile", lambda text: text * 2), "profile"),
    ("tell-length", CASE, put(f"{OPERATOR}.profile", "Callum codes."), "profile"),
    ("tell-clues", CASE, put(f"{OPERATOR}.clues.1.type", "process"), "clues"),
]

SOUND_EDITS = [
    (CASE, put(f"{OPERATOR}.name", "Zoë O’Neill")),
    (CASE, put("hires", lambda hires: hires[::-1])),
    (CASE, put(f"{OPERATOR}.profile", lambda text: text * 2)),
    (CASE, put(f"{DECOY}.facts.0.only", {"mode": ["both"]})),
    (RULES, put("stage_minutes", 20)),
    (RULES, put("wrongful.exposure", 3)),
    (RULES, put("gate.clues", 3)),
    (RULES, put("tiers", ["noisy", "mixed", "fair", "clean"])),
    (QUESTIONS, put("banks.device.2.text", "Right now, is the laptop beside you?")),
]


@pytest.fixture
def released(tmp_path):
    shutil.copytree(CHECKOUT / "tests/released/e621904/content" / GAME, tmp_path / "content" / GAME)
    return Scratch(tmp_path)


@pytest.fixture
def one_released_case(released):
    for name in ("dry-dock", "winter-appeal"):
        (released.root / f"content/{GAME}/cases/{name}.yaml").unlink()
    return released


def found(workspace, code):
    return [diagnostic for diagnostic in workspace.check(GAME) if diagnostic.code == code]


def test_the_shipped_content_has_no_error_or_warning(workspace):
    assert workspace.check(GAME) == []


def test_every_check_has_an_edit_that_trips_it():
    tripped = {code for code, *_ in FAULTS + ONE_SOLUTION_FAULTS} | {"tell-position"}
    assert {check.code for check in EXTENSION.checks} <= tripped


@pytest.mark.parametrize(
    ("content", "code", "file", "edit", "nearby"),
    [pytest.param("one_case", *fault, id=fault[0]) for fault in FAULTS]
    + [pytest.param("one_released_case", *fault, id=f"released-{fault[0]}") for fault in ONE_SOLUTION_FAULTS],
)
def test_a_fault_is_reported_where_it_is(request, content, code, file, edit, nearby):
    workspace = request.getfixturevalue(content)
    path = f"content/{GAME}/{file}"
    workspace.edit(path, edit)
    (diagnostic,) = found(workspace, code)
    lines = (workspace.root / path).read_text("utf-8").splitlines()
    assert diagnostic.position.file == path
    assert nearby in " ".join(lines[max(diagnostic.position.line - 2, 0) : diagnostic.position.line])
    assert diagnostic.hint


def test_an_operator_who_always_sits_first_is_a_tell(released):
    for path in released.root.glob(f"content/{GAME}/cases/*.yaml"):
        operator_first = put("hires", lambda hires: sorted(hires, key=lambda hire: not hire["operator"]))
        released.edit(path.relative_to(released.root).as_posix(), operator_first)
    (diagnostic,) = found(released, "tell-position")
    assert diagnostic.severity == "warning"
    assert diagnostic.position.file.startswith(f"content/{GAME}/cases/")


@pytest.mark.parametrize(("file", "edit"), SOUND_EDITS)
def test_a_sound_edit_stays_green(one_case, file, edit):
    one_case.edit(f"content/{GAME}/{file}", edit)
    assert one_case.check(GAME) == []


@pytest.mark.parametrize(
    ("edit", "row"),
    [
        (put("tie_wait_rounds", 3), "Tied, after round 3"),
        (put("payoff.max", 25), "Paid in full"),
        (put("caught.in_time", 4), "Caught in time"),
    ],
)
def test_numbers_that_shut_off_a_row_are_found_by_playing_every_line(one_case, edit, row):
    one_case.edit(f"content/{GAME}/{RULES}", edit)
    assert any(row in diagnostic.message for diagnostic in found(one_case, "play-unreachable"))


def test_a_game_in_another_language_answers_in_its_own_words(one_case):
    case, questions = f"content/{GAME}/{CASE}", f"content/{GAME}/{QUESTIONS}"
    for path in (case, questions):
        one_case.replace(path, "answer: Yes", "answer: Ja")
    one_case.replace(case, "answer: No", "answer: Nein")
    one_case.edit(case, put(f"{DECOY}.clues.2.text", "Sie sagt accent."))
    one_case.edit(questions, put("banks.device.0.text", "Ist der Laptop angekommen?"))
    assert one_case.codes(GAME) == {"open-answer", "open-question", "tell-appearance"}
    one_case.edit(f"content/{GAME}/game.yaml", put("language", "de"))
    assert one_case.codes(GAME) == set()
    one_case.edit(case, put(f"{DECOY}.clues.3.answer", "Ja. Eine Maus."))
    assert one_case.codes(GAME) == {"decoy-lies", "cover-story"}
