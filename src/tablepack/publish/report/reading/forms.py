"""A filled after-action form as a table's record, and a filled feedback form as its players' responses."""

from collections.abc import Mapping, Sequence
from itertools import count, takewhile
from typing import Any

from tablepack.layouts.feedback_form import HALVES
from tablepack.model.occasion import Occasion
from tablepack.model.shape import Schema
from tablepack.pack.form_identity import FEEDBACK_FORM, REPORT_FORM
from tablepack.publish.report.reading.pdf_fields import FilledForm, filled_form
from tablepack.publish.report.reading.saved_data import parsed, played, refuse_misfit, unusable
from tablepack.publish.report.records import Action, Answer, Person, Played, Rating, Response, TableRecord
from tablepack.wording import one_line

_STEPS = 4
"""Both forms have a scale of this many steps."""
_SIGNED = [f"{who}-{what}" for who in ("author", "sponsor") for what in ("name", "signature", "date")]
_DETAILS = ("place", "plan", *_SIGNED, "review", "next", "clauses")


def read_form(raw: bytes, file: str, schema: Schema) -> Sequence[TableRecord | Response]:
    form = filled_form(raw, file)
    identity = parsed(form.identity, file, "form")
    refuse_misfit(identity, schema, file, "form")
    if any(place >= _STEPS for place in form.ticks.values()):
        raise unusable(file, "this form has a tick that is off its scale", "fill in a fresh form")
    game = played(identity["game"])
    if REPORT_FORM in identity:
        table = _table(form, file, game, identity[REPORT_FORM])
        said = [table.people, table.strengths, table.gaps, table.actions, *(a.text for a in table.accounts)]
        found: Sequence[TableRecord | Response] = [table] if form.ticks or any(said) else []
    else:
        responses = (_response(form, file, game, identity[FEEDBACK_FORM], half) for half in HALVES)
        found = [each for each in responses if is_answered(each)]
    if not found:
        hint = "leave it out; or, if someone did fill it in, have them save it with the answers"
        raise unusable(file, "this form has no answers in it", hint)
    return found


def response(
    file: str,
    game: Played,
    occasion: Occasion,
    asked: Mapping[str, Sequence[str]],
    marks: Sequence[int],
    answers: Sequence[str],
) -> Response:
    """A mark counts the boxes from the left, where the worst is, and is 0 for a row with no tick."""
    grades = (_STEPS - mark if mark else None for mark in marks)
    ratings = [Rating(*each) for each in zip(asked["ratings"], grades, strict=True)]
    written = [Answer(*each) for each in zip(asked["questions"], answers, strict=False) if each[1]]
    return Response(file, game, occasion, ratings, written)


def is_answered(given: Response) -> bool:
    return bool(given.answers) or any(each.grade is not None for each in given.ratings)


def _response(form: FilledForm, file: str, game: Played, asked: Mapping[str, Any], half: str) -> Response:
    names = (f"{half}-{number}" for number in count(1))
    marks = [form.ticks.get(next(names), -1) + 1 for _ in asked["ratings"]]
    answers = [form.text(next(names)) for _ in asked["questions"]]
    return response(file, game, _occasion(form, f"{half}-"), asked, marks, answers)


def _table(form: FilledForm, file: str, game: Played, asked: Mapping[str, Any]) -> TableRecord:
    roles = enumerate([*asked["roles"], ""], 1)  # the last row is for anyone else
    people = [Person(role, form.text(f"name-{n}"), form.text(f"job-{n}")) for n, role in roles]
    rows = takewhile(lambda number: f"action-{number}" in form.texts, count(1))
    actions = [[form.text(f"{each}-{n}") for each in ("action", "owner", "due", "done")] for n in rows]
    return TableRecord(
        files=(file,),
        played=game,
        occasion=_occasion(form),
        facilitator=form.text("facilitator"),
        people=[each for each in people if each.name or each.job],
        ratings=[
            Rating(each, form.ticks.get(f"rating-{n}")) for n, each in enumerate(asked["objectives"], 1)
        ],
        strengths=list(filter(None, [form.text("strengths")])),
        gaps=list(filter(None, [form.text("gaps")])),
        actions=[Action(*each) for each in actions if any(each)],
        pack_code=form.text("edition"),
        accounts=[Answer(moment, form.text(f"decided-{n}")) for n, moment in enumerate(asked["moments"], 1)],
        details=[Answer(_caption(form, name), form.text(name)) for name in _DETAILS if name in form.captions],
        organisation=one_line(form.text("organisation")),
    )


def _caption(form: FilledForm, name: str) -> str:
    """A signer's name needs no more than who they are: “Sponsor”, and not “Sponsor: Name”."""
    caption = form.captions[name]
    return caption.partition(":")[0].strip() if name.endswith("-name") else caption


def _occasion(form: FilledForm, half: str = "") -> Occasion:
    name, date, table = (one_line(form.text(half + each)) for each in ("event", "date", "table"))
    return Occasion(name, date, table)
