"""Nothing that the table sees depends on a secret."""

import pytest
import yaml

GAME = "stop-the-line"
FOLDER = f"content/{GAME}"
CASES = ["dry-dock", "night-release", "winter-appeal"]
HIRE_SECRETS = ("operator", "answers", "human_costs", "story")
CLUE_SECRETS = ("confirmed", "follow_up", "reason", "controls")
CASE_SECRETS = ("cell_brief", "scenes", "stopping_control", "replay", "debrief")
NOT_PROSE = ("control", "controls")


def exchange(first, second, keys):
    for key in keys:
        if key in first:
            first[key], second[key] = second[key], first[key]


def make_another_the_operator(case):
    operator, decoy, *_ = sorted(case["hires"], key=lambda hire: not hire["operator"])
    exchange(operator, decoy, HIRE_SECRETS)
    for ours, theirs in zip(operator["clues"], decoy["clues"], strict=True):
        exchange(ours, theirs, CLUE_SECRETS)


def reworded(value):
    if isinstance(value, dict):
        return {key: each if key in NOT_PROSE else reworded(each) for key, each in value.items()}
    if isinstance(value, list):
        return [reworded(each) for each in value]
    return f"{value} Ж" if isinstance(value, str) else value


def reword_every_secret(case):
    holders = [(case, CASE_SECRETS), *((hire, HIRE_SECRETS) for hire in case["hires"])]
    holders += [(clue, CLUE_SECRETS) for hire in case["hires"] for clue in hire["clues"]]
    for holder, keys in holders:
        holder.update(reworded({key: holder[key] for key in keys if key in holder}))
    case["stopping_control"]["control"] = "least-access"


def reword_endings(endings):
    for ending in endings["endings"] + endings["grades"]:
        ending["text"] = reworded(ending["text"])


@pytest.mark.parametrize(("case", "mode"), list(zip(CASES, ["company", "comrades", "both"], strict=True)))
def test_secrets_leave_the_tables_pages_alone(workspace, case, mode):
    components = yaml.safe_load((workspace.root / FOLDER / "game.yaml").read_text("utf-8"))["components"]
    table = {component["id"] for component in components if component["audience"] == "table"}
    before = workspace.html(GAME, case=case, mode=mode)
    workspace.edit(f"{FOLDER}/cases/{case}.yaml", make_another_the_operator)
    workspace.edit(f"{FOLDER}/cases/{case}.yaml", reword_every_secret)
    workspace.edit(f"{FOLDER}/endings.yaml", reword_endings)
    workspace.edit(f"{FOLDER}/rules.yaml", lambda rules: rules["schedule"].reverse())
    after = workspace.html(GAME, case=case, mode=mode)

    changed = {name for name in before if before[name] != after[name]}
    assert {"hire-cards", "clue-cards"} <= table & set(before)
    assert "case-card" in changed
    assert not changed & table


def test_another_operator_leaves_the_tables_files_the_same_to_the_byte(workspace):
    def build():
        only = ["--only", "case=night-release", "--only", "mode=both", "--paper", "a4"]
        pack = workspace.build(GAME, *only).pack(GAME)
        return pack.bytes("table"), pack.bytes("cell")

    table, cell = build()
    workspace.edit(f"{FOLDER}/cases/night-release.yaml", make_another_the_operator)
    swapped_table, swapped_cell = build()

    assert table
    assert swapped_table == table
    assert swapped_cell != cell
