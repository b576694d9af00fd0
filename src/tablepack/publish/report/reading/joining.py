"""One record from a table's log and its form, with nothing of either lost."""

from collections.abc import Sequence
from dataclasses import astuple, replace

from tablepack.model.occasion import Occasion
from tablepack.publish.report.reading.saved_data import unusable
from tablepack.publish.report.records import Action, Person, Rating, TableRecord
from tablepack.wording import letters_of, slug

_AGREE = "make them agree, or leave one out"


def joined(log: TableRecord, form: TableRecord) -> TableRecord:
    clash = f"this form and {log.files[0]} are for one table, but"
    if log.played.variant != form.played.variant or log.played.language != form.played.language:
        hint = "copy the answers into the form of the pack that was played, or give each table its own name"
        raise unusable(form.files[0], f"{clash} for different variants or languages", hint)
    ratings = {letters_of(each.statement): each for each in log.ratings}
    for rating in form.ratings:
        logged: Rating = ratings.setdefault(letters_of(rating.statement), rating)
        if logged.grade is None:
            ratings[letters_of(rating.statement)] = replace(logged, grade=rating.grade)
        elif rating.grade not in (None, logged.grade):
            raise unusable(form.files[0], f"{clash} rate “{rating.statement}” differently", _AGREE)
    places = zip(astuple(log.occasion), astuple(form.occasion), strict=True)
    return replace(
        form,
        files=(*log.files, *form.files),
        occasion=Occasion(*(logged or typed for logged, typed in places)),
        facilitator=" / ".join(_each_once([form.facilitator, log.facilitator])),
        people=_people(log.people, form.people),
        ratings=list(ratings.values()),
        strengths=_each_once([*log.strengths, *form.strengths]),
        gaps=_each_once([*log.gaps, *form.gaps]),
        actions=_actions([*log.actions, *form.actions]),
        pack_code=log.pack_code,
        log=log.log,
    )


def _each_once(texts: Sequence[str]) -> list[str]:
    return list({slug(text) or text: text for text in reversed(texts) if text}.values())[::-1]


def _people(logged: Sequence[Person], typed: Sequence[Person]) -> list[Person]:
    """The log has a row for each seat. The form adds to the one of the same name or role, or a blank one."""
    people, free = list(logged), list(range(len(logged)))
    for person in typed:
        by_name = [at for at in free if person.name and slug(people[at].name) == slug(person.name)]
        by_role = [
            at for at in free if person.role and letters_of(people[at].role) == letters_of(person.role)
        ]
        blank = [at for at in free if not (people[at].name or people[at].role)]
        if not (seats := by_name or by_role or blank):
            people.append(person)
            continue
        seat = people[seats[0]]
        names = " / ".join(_each_once([person.name, seat.name]))
        people[seats[0]] = Person(seat.role or person.role, names, person.job)
        free.remove(seats[0])
    return people


def _actions(actions: Sequence[Action]) -> list[Action]:
    """An action that is in both is listed once, with each owner and date that either gives."""
    alike: dict[object, list[Action]] = {}
    for action in actions:
        alike.setdefault(slug(action.text) or action, []).append(action)
    return [
        Action(*(" / ".join(_each_once(column)) for column in zip(*map(astuple, group), strict=True)))
        for group in alike.values()
    ]
