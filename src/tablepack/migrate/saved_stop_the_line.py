"""What a saved copy of Stop the Line needs, and today's extension no longer gives."""

from dataclasses import replace

from tablepack.extension import Variant
from tablepack.migrate.reading import Data, Reading
from tablepack.migrate.saved_games import is_first_generation, is_saved_copy_of
from tablepack.model.document import Document

_RULES = {"skipped_round_payoff": 0, "schedule_surfaces": "by-move", "decoy_by_die": False}


def restore_names(reading: Reading) -> None:
    if is_saved_copy_of("stop-the-line", reading):
        reading.add_template_names(_template_names)


def give_rules_their_defaults(reading: Reading) -> None:
    """These rules were once optional. A saved copy, or an edition that removes one, plays as it did."""

    def mend(key: str, document: Document) -> Document:
        rules = document.data
        if key != "rules" or not isinstance(rules, dict) or not isinstance(rules.get("action"), dict):
            return document
        action = rules["action"] | {"per_round": rules["action"].get("per_round", 1)}
        return replace(
            document, data=rules | {key: rules.get(key, _RULES[key]) for key in _RULES} | {"action": action}
        )

    if reading.stated("extension") == "stop-the-line":
        (reading.after_schema if is_first_generation(reading) else reading.before_schema).append(mend)


def _template_names(today: Data, data: Data, variant: Variant) -> Data:
    rules = data["rules"]
    # Any round might bring a Verify, with either verdict.
    tags = 0 if variant["mode"] == "comrades" else rules["stages"] * rules["rounds_per_stage"]
    verdicts = [{"kind": kind} for kind in ("confirmed", "unconfirmed") for _ in range(tags)]
    return {"markers": [*today["board_markers"], *verdicts]}
