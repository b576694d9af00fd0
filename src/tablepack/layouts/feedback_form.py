"""A half-page form for each player, two to a sheet."""

from collections.abc import Sequence
from dataclasses import dataclass

from tablepack.layouts.layout import Brief, Layout


@dataclass(frozen=True)
class Question:
    number: int
    """It names the question's field in the PDF."""
    text: str


@dataclass(frozen=True)
class FeedbackForm:
    lead: str
    scale: Sequence[str]
    ratings: Sequence[Question]
    questions: Sequence[Question]
    answer_height: float


def _page(brief: Brief) -> FeedbackForm:
    say, source = brief.language.say, brief.source
    ratings = [Question(*each) for each in enumerate(source.texts("ratings"), 1)]
    return FeedbackForm(
        lead=source.text("lead"),
        scale=[say("Not at all"), say("A little"), say("Mostly"), say("Fully")],
        ratings=ratings,
        questions=[Question(*each) for each in enumerate(source.texts("questions"), len(ratings) + 1)],
        answer_height=max(76 - 7 * len(ratings), 12),
    )


LAYOUT = Layout("kit/feedback-form.html", "kit/feedback-form.css", page=_page)
