"""What a form says of itself in a hidden field, so that `report` need not guess where an answer belongs.

It holds the questions as they were printed, so a filled form still reads rightly after its game is edited.
schemas/form-identity.json describes it.
"""

import json
from collections.abc import Callable, Mapping
from functools import partial

from tablepack.layouts.after_action_report import report_of
from tablepack.layouts.briefs import brief_for
from tablepack.layouts.feedback_form import HALVES, feedback_of
from tablepack.layouts.layout import Brief
from tablepack.model.component import Component
from tablepack.pack.plan import Plan
from tablepack.pdf.request import GivenAnswers
from tablepack.render.plain_text import plain_text

REPORT_FORM, FEEDBACK_FORM = "after-action-report", "feedback-form"

Plain = Callable[[str], str]


def given_answers(plan: Plan, component: Component) -> GivenAnswers | None:
    """Give what tablepack fills in on one of the kit's two forms. Any other sheet gets nothing."""
    if component.layout not in (REPORT_FORM, FEEDBACK_FORM):
        return None
    resolved, occasion = plan.typeset.resolved, plan.occasion
    brief, plain = brief_for(resolved, component), partial(plain_text, look=plan.typeset.renderer.look)
    shown = {"event": occasion.name, "date": occasion.date, "table": occasion.table}
    if component.layout == REPORT_FORM:
        asked = report_questions(brief, plain)
        shown["edition"] = plan.codes.pack if occasion.name else ""
    else:
        asked = feedback_questions(brief, plain)
        shown = {f"{half}-{field}": words for half in HALVES for field, words in shown.items()}
    game = {
        "id": resolved.game.id,
        "variant": dict(resolved.variant),
        "labels": list(resolved.labels.values()),
        "language": resolved.game.language.code,
    }
    identity = json.dumps({"format": 1, "game": game, component.layout: asked})
    return GivenAnswers(identity, {field: words for field, words in shown.items() if words})


def report_questions(brief: Brief, plain: Plain) -> Mapping[str, object]:
    form = report_of(brief)
    return {
        "roles": list(map(plain, form.roles)),
        "objectives": [plain(each.text) for each in form.objectives],
        "moments": list(map(plain, form.moments)),
    }


def feedback_questions(brief: Brief, plain: Plain) -> Mapping[str, list[str]]:
    form = feedback_of(brief)
    return {
        "ratings": [plain(each.text) for each in form.ratings],
        "questions": [plain(each.text) for each in form.questions],
    }
