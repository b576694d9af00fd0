"""The ways in which a case can turn out.

A case writes every hire as a decoy, and lists `solutions`. The data may be one audience's view, in which
case copying a mapping leaves its secrets behind.
"""

import re
from collections.abc import Mapping
from string import ascii_uppercase
from typing import Any

from tablepack.extension import written

Data = Mapping[str, Any]

_CASE_KEYS = ("cell_brief", "stopping_control", "replay")
_HIRE_KEYS = ("story", "human_costs")


def solved(case: Data) -> list[Data]:
    """Give the case once for each solution, with its operator marked and its clues lettered."""
    whole = dict(case)
    return [_with_solution(whole, dict(solution)) for solution in whole["solutions"]]


def banks_by_question(questions: Data) -> dict[str, str]:
    return {question["id"]: name for name, bank in questions["banks"].items() for question in bank}


def answers(hire: Data, questions: Data) -> list[Data]:
    """List a solved hire's own answers by bank, those about clues first."""
    found: list[Data] = []
    for name, bank in questions["banks"].items():
        asked = {question["id"]: {"bank": name, **question} for question in bank}
        for clue in (clue for clue in hire["clues"] if clue.get("question") in asked):
            found.append(
                {**asked[clue["question"]], "truth": clue["confirmed"], "line": clue["answer"], "clue": clue}
            )
        own = hire.get("answers", {}).get(name, {})
        found += [{**question, **own[key]} for key, question in asked.items() if key in own]
    return [{**each, "is_lie": says_yes(each["line"], questions) != each["truth"]} for each in found]


def says_yes(line: str, questions: Data) -> bool:
    """The stock answer is always a yes, so it gives the word for that in the game's own language."""
    return _first_word(line) == _first_word(questions.get("stock_answer", "Yes"))


def _first_word(line: str) -> str:
    return re.split(r"\W", written(line).strip(), maxsplit=1)[0]


def _with_solution(case: Data, solution: Data) -> Data:
    hires = [
        _hire(dict(hire), solution if hire.get("id") == written(solution["operator"]) else {})
        for hire in case["hires"]
    ]
    return {**case, **_picked(solution, _CASE_KEYS), "hires": hires}


def _hire(hire: Data, solution: Data) -> Data:
    changes = solution.get("clues", {})
    clues = [
        {**clue, **changes.get(letter, {}), "letter": letter, "id": f"{hire['number']}-{letter}"}
        for letter, clue in zip(ascii_uppercase, hire["clues"], strict=False)
    ]
    return {
        "human_costs": [],
        **hire,
        **_picked(solution, _HIRE_KEYS),
        "operator": bool(solution),
        "clues": clues,
    }


def _picked(solution: Data, keys: tuple[str, ...]) -> Data:
    return {key: solution[key] for key in keys if key in solution}
