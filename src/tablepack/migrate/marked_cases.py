"""A case of Stop the Line once marked one hire as the operator. Today that is a case with one solution.

An edition of today's game may hold such a case too. It is known by its lack of `solutions`.
"""

from dataclasses import replace
from functools import partial
from string import ascii_uppercase
from typing import Any, TypeGuard

from tablepack.diagnostics import ContentError, Diagnostic
from tablepack.extension import DataPath
from tablepack.migrate.reading import Reading
from tablepack.migrate.saved_games import is_first_generation
from tablepack.model.document import Document, descendants
from tablepack.model.shape import MARK, Shape

_CASE_KEYS = ("cell_brief", "stopping_control", "replay")
_HIRE_KEYS = ("story", "human_costs")
_PRIVATE = {MARK: ["facilitator"]}
_SOLUTION = dict.fromkeys(("stopping_control", "replay", "clues", *_HIRE_KEYS), _PRIVATE)
_SECRECY = {"properties": {"solutions": {MARK: ["facilitator", "cell"], "items": {"properties": _SOLUTION}}}}
"""The first release's schema knows no `solutions`, and so would not hide them."""


def give_cases_solutions(reading: Reading) -> None:
    if reading.stated("extension") != "stop-the-line":
        return
    if is_first_generation(reading):  # its own templates may read the old keys
        reading.after_schema.append(partial(_with_solution, keeps_old_keys=True))
    else:
        reading.before_schema.append(partial(_with_solution, keeps_old_keys=False))


def _with_solution(key: str, document: Document, keeps_old_keys: bool) -> Document:
    case = document.data
    if key != "cases" or not isinstance(case, dict) or not _are_records(hires := case.get("hires")):
        return document
    marked = [index for index, hire in enumerate(hires) if _is_marked(hire)]
    if "solutions" in case or not any("operator" in hire for hire in hires):
        _refuse_marks_beside_solutions(document, marked)
    else:
        document = _solved(document, _only_operator(document, marked))
    _refuse_decoys_costs(document, marked)
    return document if keeps_old_keys else _without_old_keys(document)


def _solved(document: Document, index: int) -> Document:
    case, at = document.data, ("hires", index)
    hire = {"id": "the-operator", **case["hires"][index]}
    clues = dict(zip(ascii_uppercase, hire["clues"], strict=False)) if _are_records(hire.get("clues")) else {}
    moved: dict[str, DataPath] = {key: (key,) for key in _CASE_KEYS if key in case}
    moved |= {key: (*at, key) for key in _HIRE_KEYS if key in hire}
    solution = {key: (hire if key in _HIRE_KEYS else case)[key] for key in moved}
    values: dict[DataPath, Any] = {
        ("solutions", 0, key, *inner): document.position((*moved[key], *inner))
        for key in moved
        for inner, _ in descendants(solution[key])
    }
    values["solutions", 0] = document.position(at)
    for number, letter in enumerate(clues):
        values["solutions", 0, "clues", letter] = document.position((*at, "clues", number, "reason"))
    reasons = {letter: {"reason": clue.get("reason", "")} for letter, clue in clues.items()}
    hires = [hire if number == index else each for number, each in enumerate(case["hires"])]
    data = case | {"hires": hires, "solutions": [solution | {"operator": hire["id"], "clues": reasons}]}
    shape = Shape([*document.shape.schemas, _SECRECY])
    return replace(document, data=data, values={**document.values, **values}, shape=shape)


def _without_old_keys(document: Document) -> Document:
    if "solutions" not in (case := document.data):
        return document
    hires = [
        {key: hire[key] for key in hire if key not in ("operator", "human_costs")} for hire in case["hires"]
    ]
    return replace(
        document, data={key: case[key] for key in case if key not in _CASE_KEYS} | {"hires": hires}
    )


def _only_operator(document: Document, marked: list[int]) -> int:
    hires, hint = document.data["hires"], "set `operator: true` on one hire and `false` on the others"
    if not marked:
        raise _fault(document, "operator-count", ("hires",), "no hire is the operator", hint)
    # The one without human costs is the likelier mistake.
    extra = min(reversed(marked), key=lambda index: bool(hires[index].get("human_costs")))
    if marked[1:]:
        message = "more than one hire is marked as the operator"
        raise _fault(document, "operator-count", ("hires", extra, "operator"), message, hint)
    return marked[0]


def _refuse_marks_beside_solutions(document: Document, marked: list[int]) -> None:
    for index in marked:
        message = "this hire is marked as the operator, but the case’s `solutions` say who that is"
        raise _fault(
            document, "operator-count", ("hires", index, "operator"), message, "remove `operator` here"
        )


def _refuse_decoys_costs(document: Document, marked: list[int]) -> None:
    for index, hire in enumerate(document.data["hires"]):
        if hire.get("human_costs") and index not in marked:
            at, message = ("hires", index, "human_costs"), "this hire is a decoy, but has a human cost"
            raise _fault(document, "human-costs", at, message, "delete `human_costs` here")


def _fault(document: Document, code: str, at: DataPath, message: str, hint: str) -> ContentError:
    return ContentError(Diagnostic(code, message, document.position(at), hint))


def _is_marked(hire: dict[str, Any]) -> bool:
    """Today's schema does not know the key, so `yes` may still be text."""
    return str(hire.get("operator")).lower() in ("true", "yes", "on")


def _are_records(value: Any) -> TypeGuard[list[dict[str, Any]]]:
    return isinstance(value, list) and all(isinstance(each, dict) for each in value)
