"""What a saved copy of Stop the Line needs, and today's extension no longer gives."""

from tablepack.extension import Variant
from tablepack.migrate.reading import Data, Reading
from tablepack.migrate.saved_games import is_saved_copy_of


def restore_names(reading: Reading) -> None:
    if is_saved_copy_of("stop-the-line", reading):
        reading.add_template_names(_template_names)


def _template_names(today: Data, data: Data, variant: Variant) -> Data:
    rules = data["rules"]
    # Any round might bring a Verify, with either verdict.
    tags = 0 if variant["mode"] == "comrades" else rules["stages"] * rules["rounds_per_stage"]
    verdicts = [{"kind": kind} for kind in ("confirmed", "unconfirmed") for _ in range(tags)]
    return {"markers": [*today["board_markers"], *verdicts]}
