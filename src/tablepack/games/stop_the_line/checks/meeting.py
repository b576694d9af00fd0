"""A meeting can be held with any hire."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from tablepack.extension import Content, Finding, check, suggest, walk
from tablepack.games.stop_the_line.checks.places import clues, hires, parts
from tablepack.games.stop_the_line.checks.solutions import exactly_one_operator
from tablepack.games.stop_the_line.solutions import banks_by_question, says_yes

_YES_OR_NO = re.compile(
    r"(^|[,.:;] )(am|is|are|was|were|do|does|did|has|have|had|can|could|will|would|shall|should|may|must)"
    r"(n?['’]t)? [^?]*\?$",
    re.IGNORECASE,
)
_OPEN = re.compile(r"(who|whose|what|when|where|which|why|how)\b", re.IGNORECASE)

_ANSWERS = {
    "questions stock_answer": ("Yes",),
    "cases * hires * clues * answer": ("Yes", "No"),
    "cases * hires * answers * * line": ("Yes", "No"),
    "cases * solutions * clues * answer": ("Yes", "No"),
}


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


@check("open-question", needs=["questions"], reads_english=True)
def questions_are_yes_or_no(content: Content) -> Iterator[Finding]:
    """Every question in a bank can be answered with yes or no."""
    for name, bank in content.data["questions"]["banks"].items():
        for index, question in enumerate(bank):
            text = " ".join(question["text"].split())
            if _OPEN.match(text) or not _YES_OR_NO.search(text):
                hint = "start with a word such as Is, Did, Has or Will, and end with a question mark"
                at = ("questions", "banks", name, index, "text")
                yield Finding(at, f"“{text}” is not a yes-or-no question", hint)


@check("open-answer", needs=["questions", "cases"], reads_english=True)
def answers_are_yes_or_no(content: Content) -> Iterator[Finding]:
    """Every prepared answer starts with Yes or No, and the stock answer with Yes."""
    for steps, openings in _ANSWERS.items():
        for at, line in walk(content.data, *steps.split()):
            if not re.match(rf"({'|'.join(openings)})\b", line):
                yield Finding(
                    at, "this answer is not a plain yes or no", f"start it with {' or '.join(openings)}"
                )


@check("unknown-question", needs=["questions", "cases"], after=[banks_have_questions])
def clues_ask_bank_questions(content: Content) -> Iterator[Finding]:
    """A clue's question is in a bank, and no other clue on that hire has it."""
    known = banks_by_question(content.data["questions"])
    for at, hire in hires(content):
        asked = [clue.get("question") for clue in hire["clues"]]
        for index, name in enumerate(asked):
            place = (*at, "clues", index, "question")
            if name and name not in known:
                yield Finding(place, f"no bank has the question `{name}`", suggest(name, known))
            elif name and name in asked[:index]:
                message = f"another of {hire['name']}’s clues already asks `{name}`"
                yield Finding(place, message, "pick another question, or add one to questions.yaml")


@check("missing-question", needs=["cases"], severity="warning")
def every_record_can_be_asked_about(content: Content) -> Iterator[Finding]:
    """If any clue in a case has a question, every clue but video has one, so that none stands out."""
    linked = {at[:2] for at, clue in clues(content) if "question" in clue}
    for at, clue in clues(content):
        if at[:2] in linked and clue["type"] != "video" and "question" not in clue:
            yield Finding(at, f"a meeting cannot ask about “{clue['title']}”", "add `question` and `answer`")


@check("missing-answer", needs=["questions", "cases"])
def hires_answer_every_question(content: Content) -> Iterator[Finding]:
    """Unless there is a stock answer, every hire has an answer to every question in every bank."""
    questions = content.data["questions"]
    for at, hire in () if "stock_answer" in questions else hires(content):
        for name, bank in questions["banks"].items():
            answered = {
                *hire.get("answers", {}).get(name, ()),
                *(clue.get("question") for clue in hire["clues"]),
            }
            if missing := [each["id"] for each in bank if each["id"] not in answered]:
                message = f"{hire['name']} has no {name} answer for {', '.join(missing)}"
                hint = f'add `{missing[0]}: {{truth: true, line: "Yes. …"}}`, or a `stock_answer`'
                yield Finding((*at, "answers", name), message, hint)


@check("unasked-answer", needs=["questions", "cases"], after=[banks_have_questions], severity="warning")
def answers_have_questions(content: Content) -> Iterator[Finding]:
    """An answer to a question that no bank holds is never used."""
    for name, bank in content.data["questions"]["banks"].items():
        asked = {question["id"] for question in bank}
        for at, hire in hires(content):
            for key in (key for key in hire.get("answers", {}).get(name, ()) if key not in asked):
                message = f"the {name} bank has no question `{key}`"
                yield Finding((*at, "answers", name, key), message, "correct the id, or remove the answer")


@check("decoy-lies", needs=["questions", "cases"], after=[answers_are_yes_or_no], severity="warning")
def decoys_tell_the_truth(content: Content) -> Iterator[Finding]:
    """Only the operator has a cover story: a decoy's line agrees with its true answer."""
    questions = content.data["questions"]
    decoys = {at for at, hire in parts(content) if not hire["operator"]}
    for at, hire in hires(content):
        if at not in decoys:
            continue
        message = f"{hire['name']} is a decoy, but this line is the opposite of the truth"
        for name, answers in hire.get("answers", {}).items():
            for key, answer in answers.items():
                if says_yes(answer["line"], questions) != answer["truth"]:
                    yield Finding((*at, "answers", name, key), message, "change `truth` or the line")
        for index, clue in enumerate(hire["clues"]):
            if _is_lie(clue, questions):
                yield Finding((*at, "clues", index, "answer"), message, "change `confirmed` or the answer")


@check(
    "cover-story",
    needs=["rules", "questions", "cases"],
    after=[exactly_one_operator, answers_are_yes_or_no],
    severity="warning",
)
def the_operator_tells_the_promised_lies(content: Content) -> Iterator[Finding]:
    """The operator's answers about their clues hold as many lies as the rules tell players to expect."""
    wanted = content.data["rules"]["lies_per_meeting"]
    for at, hire in parts(content):
        lies = sum(_is_lie(clue, content.data["questions"]) for clue in hire["clues"])
        if hire["operator"] and lies != wanted and any("answer" in clue for clue in hire["clues"]):
            message = f"{hire['name']} lies about {lies} of their clues, and the rules say {wanted}"
            hint = "a lie is an `answer` of Yes where `confirmed` is false. Match `lies_per_meeting`"
            yield Finding((*at, "clues"), message, hint)


def _is_lie(clue: Mapping[str, Any], questions: Mapping[str, Any]) -> bool:
    return (
        "answer" in clue and "confirmed" in clue and says_yes(clue["answer"], questions) != clue["confirmed"]
    )
