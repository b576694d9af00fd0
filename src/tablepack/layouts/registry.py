"""Every layout, by name. One that a game may name has a schema of that name in schemas/kit/."""

from tablepack.layouts import (
    after_action_report,
    board,
    cards,
    feedback_form,
    handout,
    inject_cards,
    inject_timeline,
    name_tents,
    prose,
    role_cards,
    script,
    slides,
    story_map,
    tokens,
)
from tablepack.layouts.exhibits import EXHIBITS

LAYOUTS = {
    **EXHIBITS,
    "after-action-report": after_action_report.LAYOUT,
    "board": board.LAYOUT,
    "cards": cards.LAYOUT,
    "feedback-form": feedback_form.LAYOUT,
    "handout": handout.LAYOUT,
    "inject-cards": inject_cards.LAYOUT,
    "inject-timeline": inject_timeline.LAYOUT,
    "name-tents": name_tents.LAYOUT,
    "prose": prose.LAYOUT,
    "role-cards": role_cards.LAYOUT,
    "script": script.LAYOUT,
    "slides": slides.LAYOUT,
    "story-map": story_map.LAYOUT,
    "tokens": tokens.LAYOUT,
}
