"""Ways to spot the operator that have nothing to do with the records."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from tablepack.extension import Content, DataPath, Finding, check
from tablepack.games.stop_the_line.checks.places import cases, clues, parts, solutions
from tablepack.games.stop_the_line.checks.solutions import exactly_one_operator
from tablepack.games.stop_the_line.solutions import solved

_Hire = Mapping[str, Any]
_NOTICEABLE = 1.3
"""How many times longer or shorter than every decoy's a text must be before a table would notice."""
_ORIGIN = (
    r"accent(s|ed)?|nationality|ethnic\w*|foreigners?|immigrants?|skin (colour|tone)|native speaker"
    r"|(broken|poor|halting) English|(looks?|sounds?|seems?) foreign"
    r"|foreign[- ](sounding|looking|name|national)"
)
_LOOKS = r"appearance|complexion|facial|beard|headscarf|tattoos?|(his|her|their) (face|looks|hair|clothes)"
_UNFAIR_ON_VIDEO = re.compile(rf"\b({_ORIGIN})\b", re.IGNORECASE)
_UNFAIR = re.compile(rf"\b({_ORIGIN}|{_LOOKS})\b", re.IGNORECASE)


@check("tell-length", needs=["cases"], after=[exactly_one_operator], severity="warning")
def operator_is_no_wordier(content: Content) -> Iterator[Finding]:
    """The operator's profile, clues, follow-ups and answers are about as long as the decoys'."""
    for at, operator, decoys in _casts(content):
        decoy_counts = [_word_counts(decoy) for decoy in decoys]
        for (key, part), words in _word_counts(operator).items():
            others = [counts[key, part] for counts in decoy_counts]
            if words > max(others) * _NOTICEABLE or words * _NOTICEABLE < min(others):
                theirs = " and ".join(map(str, others))
                message = f"the operator has {words} words of {part}, and the decoys have {theirs}"
                yield Finding((*at, key), message, "even out the lengths")


@check("tell-clues", needs=["cases"], after=[exactly_one_operator], severity="warning")
def operator_has_ordinary_clues(content: Content) -> Iterator[Finding]:
    """The operator's clue cards match a decoy's in number, types and order, which show before they turn."""
    for at, operator, decoys in _casts(content):
        if _types(operator) not in map(_types, decoys):
            message = f"only the operator’s clues run {', '.join(_types(operator))}"
            yield Finding((*at, "clues"), message, "give every hire the same types in the same order")


@check("tell-position", needs=["cases"], after=[exactly_one_operator], severity="warning")
def operator_moves_between_cases(content: Content) -> Iterator[Finding]:
    """The operator does not hold the same position in every case."""
    places = [at for at, _, _ in _casts(content)]
    if len(places) == len(content.data["cases"]) > 1 and len({at[-1] for at in places}) == 1:
        message = f"the operator is in position {int(places[0][-1]) + 1} in every case"
        yield Finding((*places[-1], "operator"), message, "reorder and renumber the hires of one case")


@check("tell-appearance", needs=["cases"], severity="warning", reads_english=True)
def evidence_rests_on_records(content: Content) -> Iterator[Finding]:
    """No evidence rests on accent or nationality, and only a video clue may mention appearance."""
    evidence = [
        ((*at, key), clue[key], _UNFAIR_ON_VIDEO if clue["type"] == "video" else _UNFAIR)
        for at, clue in clues(content)
        for key in ("title", "text", "follow_up")
        if key in clue
    ]
    evidence += [
        ((*at, "human_costs", index, "fact"), cost["fact"], _UNFAIR)
        for at, hire in parts(content)
        for index, cost in enumerate(hire["human_costs"])
    ]
    evidence += [
        ((*at, "clues", letter, "follow_up"), change["follow_up"], _UNFAIR)
        for at, solution in solutions(content)
        for letter, change in solution["clues"].items()
        if "follow_up" in change
    ]
    for at, text, unfair in evidence:
        if match := unfair.search(text):
            message = f"“{match[0]}” makes evidence of how someone looks or sounds, or where they are from"
            yield Finding(at, message, "rest the clue on a record that someone could check")


def _casts(content: Content) -> Iterator[tuple[DataPath, _Hire, list[_Hire]]]:
    """Each operator, with its place and its decoys. If any hire may be the operator, none stands out."""
    for at, case in cases(content):
        casts = {
            index: (hire, [other for other in each["hires"] if other is not hire])
            for each in solved(case)
            for index, hire in enumerate(each["hires"])
            if hire["operator"]
        }
        if len(casts) < len(case["hires"]):
            yield from (((*at, "hires", index), *cast) for index, cast in casts.items())


def _types(hire: _Hire) -> list[str]:
    return [clue["type"] for clue in hire["clues"]]


def _word_counts(hire: _Hire) -> dict[tuple[str, str], int]:
    texts = {
        ("profile", "profile"): [hire["profile"], hire["quote"]],
        ("clues", "clues"): [clue["text"] for clue in hire["clues"]],
        ("clues", "follow-ups"): [clue.get("follow_up", "") for clue in hire["clues"]],
        ("answers", "answers"): [
            each["line"] for bank in hire.get("answers", {}).values() for each in bank.values()
        ]
        + [clue.get("answer", "") for clue in hire["clues"]],
    }
    return {part: len(" ".join(lines).split()) for part, lines in texts.items()}
