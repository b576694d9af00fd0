"""What the players said. It is never broken down by table, as that could tell who said it."""

from tablepack.layouts.feedback_form import agreement
from tablepack.publish.report.blocks import Block, Bullets, Heading, Paragraph, Section
from tablepack.publish.report.sections.spread import spread_table, spreads
from tablepack.publish.report.subject import Subject


def feedback(subject: Subject) -> Section:
    language, responses = subject.language, subject.returns.responses
    blocks: list[Block] = []
    if responses:
        count = language.say_count(
            "%(num)s player gave feedback.", "%(num)s players gave feedback.", len(responses)
        )
        title, steps = language.say("How far do you agree?"), agreement(language)[::-1]
        rows = spreads(rating for each in responses for rating in each.ratings)
        blocks += [Paragraph(count), spread_table(language, title, rows, steps, subject.tones)]
    answers: dict[str, list[str]] = {}
    for answer in (answer for each in responses for answer in each.answers):
        answers.setdefault(answer.question, []).append(answer.text)
    for question, texts in answers.items():
        blocks += [Heading(question), Bullets(sorted(texts, key=str.casefold))]
    return Section(language.say("Feedback"), blocks)
