"""A meeting can be held with any hire."""

import re
from collections.abc import Iterator

from tablepack.extension import Content, Finding, check
from tablepack.games.stop_the_line.checks.places import hires

_YES_OR_NO = re.compile(
    r"(^|[,.:;] )(am|is|are|was|were|do|does|did|has|have|had|can|could|will|would|shall|should|may|must)"
    r"(n?['’]t)? [^?]*\?$",
    re.IGNORECASE,
)
_OPEN = re.compile(r"(who|whose|what|when|where|which|why|how)\b", re.IGNORECASE)


@check("empty-bank", needs=["questions"])
def banks_have_questions(content: Content) -> Iterator[Finding]:
    """Every bank has a question for the IM to ask."""
    for name, bank in content.data["questions"]["banks"].items():
        if not bank:
            yield Finding(
                ("questions", "banks", name), f"the {name} bank is empty", "add a yes-or-no question"
            )


@check("meeting-length", needs=["rules", "questions"])
def one_question_from_each_bank(content: Content) -> Iterator[Finding]:
    """A meeting with the cell is one question from each bank, so the two numbers agree."""
    asked, banks = content.data["rules"]["meeting"]["questions"], len(content.data["questions"]["banks"])
    if asked != banks:
        message = f"a meeting of {asked} cannot take one question from each of {banks} banks"
        yield Finding(("rules", "meeting", "questions"), message, f"use {banks}")


@check("open-question", needs=["questions"])
def questions_are_yes_or_no(content: Content) -> Iterator[Finding]:
    """Every question in a bank can be answered with yes or no."""
    for name, bank in content.data["questions"]["banks"].items():
        for index, question in enumerate(bank):
            text = " ".join(question["text"].split())
            if _OPEN.match(text) or not _YES_OR_NO.search(text):
                hint = "start with a word such as Is, Did, Has or Will, and end with a question mark"
                at = ("questions", "banks", name, index, "text")
                yield Finding(at, f"“{text}” is not a yes-or-no question", hint)


@check("missing-answer", needs=["questions", "cases"])
def hires_answer_every_question(content: Content) -> Iterator[Finding]:
    """Every hire has an answer to every question in every bank."""
    for at, hire in hires(content):
        for name, bank in content.data["questions"]["banks"].items():
            if missing := [each["id"] for each in bank if each["id"] not in hire["answers"][name]]:
                message = f"{hire['name']} has no {name} answer for {', '.join(missing)}"
                hint = f'add `{missing[0]}: {{truth: true, line: "Yes. …"}}`'
                yield Finding((*at, "answers", name), message, hint)


@check("unasked-answer", needs=["questions", "cases"], after=[banks_have_questions], severity="warning")
def answers_have_questions(content: Content) -> Iterator[Finding]:
    """An answer to a question that no bank holds is never used."""
    for name, bank in content.data["questions"]["banks"].items():
        asked = {question["id"] for question in bank}
        for at, hire in hires(content):
            for key in (key for key in hire["answers"][name] if key not in asked):
                message = f"the {name} bank has no question `{key}`"
                yield Finding((*at, "answers", name, key), message, "correct the id, or remove the answer")


@check("decoy-lies", needs=["cases"], severity="warning")
def decoys_tell_the_truth(content: Content) -> Iterator[Finding]:
    """Only the operator has a cover story: a decoy's line agrees with its true answer."""
    for at, hire in hires(content):
        for name, answers in () if hire["operator"] else hire["answers"].items():
            for key, answer in answers.items():
                if answer["line"].startswith("Yes") != answer["truth"]:
                    message = f"{hire['name']} is a decoy, but this line is the opposite of the truth"
                    yield Finding((*at, "answers", name, key), message, "change `truth` or the line")
