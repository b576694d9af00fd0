"""An edition of the bundled Stop the Line may override what release 7b82840 had, and today's game has not."""

from copy import deepcopy
from dataclasses import replace
from typing import Any

from tablepack.extension import walk
from tablepack.migrate.reading import Reading
from tablepack.migrate.saved_games import is_first_generation
from tablepack.model.document import Document

_DROPPED_RULES = {
    "action",
    "schedule",
    "schedule_surfaces",
    "decoy_by_die",
    "spot_check",
    "second_grounds_payoff",
}
_ENDING_WORDS = {"id", "name", "text", "verdict"}


def mend_overrides(reading: Reading) -> None:
    if reading.stated("extension") == "stop-the-line" and not is_first_generation(reading):
        reading.before_schema += [_without_dropped_rules, _with_reworded_endings]


def _without_dropped_rules(key: str, document: Document) -> Document:
    """These numbers tuned proposals that are gone."""
    if key != "rules" or not isinstance(data := document.data, dict):
        return document
    return replace(document, data={name: data[name] for name in data if name not in _DROPPED_RULES})


def _with_reworded_endings(key: str, document: Document) -> Document:
    """An ending's own words move to its row. Any other change is left for the schema to refuse."""
    if key != "endings" or not (given := [each for _, each in walk(document.data, "endings", "*")]):
        return document
    data: dict[str, Any] = deepcopy(document.data)
    steps = (row for _, row in walk(data, "sections", "*", "steps", "*") if isinstance(row, dict))
    rows = {str(row.get("id")): row for row in steps if "end" in row}
    for ending in given:
        if not isinstance(ending, dict) or ending.keys() - _ENDING_WORDS or str(ending.get("id")) not in rows:
            return document
        row = rows[ending["id"]]
        row["cue"] = ending.get("name", row.get("cue"))
        row["say"] = f"{ending.get('text', row.get('say'))} {ending.get('verdict', '')}".strip()
    del data["endings"]
    return replace(document, data=data)
