"""A half-page form for each player, two to a sheet."""

from collections.abc import Sequence
from dataclasses import dataclass

from tablepack.layouts.layout import Brief, Layout
from tablepack.locale.language import Language

HALVES = ("top", "bottom")
"""The name of each field in the PDF starts with one of these."""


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
    halves: Sequence[str] = HALVES


def agreement(language: Language) -> list[str]:
    """List the steps of the scale, with the least first."""
    say = language.say
    return [say("Not at all"), say("A little"), say("Mostly"), say("Fully")]


def feedback_of(brief: Brief) -> FeedbackForm:
    source = brief.source
    ratings = [Question(*each) for each in enumerate(source.texts("ratings"), 1)]
    return FeedbackForm(
        lead=source.text("lead"),
        scale=agreement(brief.language),
        ratings=ratings,
        questions=[Question(*each) for each in enumerate(source.texts("questions"), len(ratings) + 1)],
        answer_height=max(73 - 7 * len(ratings), 9),
    )


LAYOUT = Layout("kit/feedback-form.html", "kit/feedback-form.css", page=feedback_of)
