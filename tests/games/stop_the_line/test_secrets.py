"""Nothing that the table sees depends on a secret."""

import pytest
import yaml
from support import warm_cache

GAME = "stop-the-line"
FOLDER = f"content/{GAME}"
CASES = ["dry-dock", "night-release", "winter-appeal"]
CLUE_SECRETS = ("answer", "follow_up", "reason")
NOT_PROSE = ("control", "operator")


def reworded(value):
    if isinstance(value, dict):
        return {key: each if key in NOT_PROSE else reworded(each) for key, each in value.items()}
    if isinstance(value, list):
        return [reworded(each) for each in value]
    return f"{value} Ж" if isinstance(value, str) else value


def change_every_secret(case):
    case["debrief"] = ["Ж"]
    case["solutions"] = reworded(case["solutions"][::-1])
    for hire in case["hires"]:
        hire["story"] = reworded(hire["story"])
        for clue in hire["clues"]:
            clue.update(reworded({key: clue[key] for key in CLUE_SECRETS if key in clue}))
            if "confirmed" in clue:
                clue.update(confirmed=not clue["confirmed"], controls=["live-id"])


def keep_one_solution(number):
    return lambda case: case.update(solutions=[case["solutions"][number]], versions=1)


def reword_endings(endings):
    for section in endings["sections"]:
        for step in section["steps"]:
            step.update(reworded({key: step[key] for key in ("say", "do") if key in step}))


@pytest.mark.parametrize(("case", "mode"), list(zip(CASES, ["company", "comrades", "both"], strict=True)))
def test_secrets_leave_the_tables_pages_alone(with_one_case, case, mode):
    workspace = with_one_case(case)
    components = yaml.safe_load((workspace.root / FOLDER / "game.yaml").read_text("utf-8"))["components"]
    table = {component["id"] for component in components if component["audience"] == "table"}
    before = workspace.html(GAME, case=case, mode=mode)
    workspace.edit(f"{FOLDER}/cases/{case}.yaml", change_every_secret)
    workspace.edit(f"{FOLDER}/endings.yaml", reword_endings)
    after = workspace.html(GAME, case=case, mode=mode)

    changed = {name for name in before if before[name] != after[name]}
    assert {"hire-cards", "clue-cards"} <= table & set(before)
    assert "case-card" in changed
    assert not changed & table


@pytest.mark.parametrize("name", CASES)
def test_any_hire_can_be_the_operator(workspace, name):
    case = yaml.safe_load(workspace.read(f"{FOLDER}/cases/{name}.yaml"))
    operators, hires = (
        [each["operator"] for each in case["solutions"]],
        [each["id"] for each in case["hires"]],
    )
    assert sorted(operators) == sorted(hires)
    assert operators != hires, "a version’s number would name its operator"


def test_another_operator_leaves_the_tables_files_the_same_to_the_byte(one_case):
    workspace, path = one_case, f"{FOLDER}/cases/night-release.yaml"
    warm_cache(workspace.root / "build")
    written = workspace.read(path)

    def build(number):
        workspace.write(path, written)
        workspace.edit(path, keep_one_solution(number))
        only = ["--only", "case=night-release", "--only", "mode=both", "--paper", "a4"]
        pack = workspace.build(GAME, *only).pack(GAME)
        return pack.bytes("table"), pack.bytes("cell")

    (table, cell), (other_table, other_cell) = build(0), build(1)
    assert table
    assert other_table == table
    assert other_cell != cell
