"""An edition of the bundled Stop the Line may override what release 7b82840 had, and today's game has not."""

from dataclasses import replace
from typing import Any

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


def pass_over_dropped_rules(reading: Reading) -> None:
    """These numbers tuned proposals that are gone."""
    if reading.stated("extension") == "stop-the-line" and not is_first_generation(reading):
        reading.before_schema.append(_mended)


def _mended(key: str, document: Document) -> Document:
    data: Any = document.data
    if key != "rules" or not isinstance(data, dict):
        return document
    return replace(document, data={name: data[name] for name in data if name not in _DROPPED_RULES})
