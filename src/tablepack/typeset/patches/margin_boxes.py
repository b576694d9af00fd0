"""WeasyPrint sizes all sixteen margin boxes on every page, used or not."""

from typing import Any

from tablepack.typeset.request import TypesetRequest
from tablepack.typeset.running_heads import margin_boxes_named


def skipping_unused_boxes(make_margin_boxes: Any, job: TypesetRequest) -> object:
    return make_margin_boxes if not job.is_deck and margin_boxes_named(job) else lambda *_: ()
