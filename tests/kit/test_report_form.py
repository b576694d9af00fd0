"""The after-action form's scale, and the frameworks that a game chooses."""

import pytest
from support import Scratch

GAME = """\
format: 1
title: Ward
components: [{id: report, layout: after-action-report, source: report.yaml, audience: table}]
"""
SOURCE = "roles: [Nurse]\nobjectives: [{text: Go to paper., moment: 1}]\nmoments: [Night]\n"
HIPAA = "{title: HIPAA, clauses: [{clause: 164.308(a)(7), text: Testing the contingency plan}]}"


def ward(tmp_path, more=""):
    workspace = Scratch(tmp_path)
    workspace.write("content/ward/game.yaml", GAME)
    workspace.write("content/ward/report.yaml", SOURCE + more)
    return workspace


def test_the_form_says_what_each_grade_means(tmp_path):
    assert "<b>Met with effort.</b> It did it, but late" in ward(tmp_path).html("ward")["report"]


@pytest.mark.parametrize(
    ("setting", "listed"),
    [
        ("", ["NIST CSF", "DORA"]),
        ("frameworks: true", ["NIST CSF", "DORA"]),
        ("frameworks: false", []),
        (f"frameworks: [nist-csf, {HIPAA}]", ["NIST CSF", "HIPAA", "164.308(a)(7)"]),
    ],
)
def test_a_game_chooses_its_frameworks(tmp_path, setting, listed):
    html = ward(tmp_path, setting).html("ward")["report"]
    assert [each for each in ("NIST CSF", "DORA", "HIPAA", "164.308(a)(7)") if each in html] == listed
    assert ("does not show compliance" in html) == bool(listed)


def test_a_misspelt_framework_is_refused_at_its_line(tmp_path):
    [fault] = ward(tmp_path, "frameworks:\n  - dora\n  - nis-2").check()
    assert (fault.code, fault.position.line, fault.hint) == ("wrong-choice", 6, "did you mean `nis2`?")
