"""Every solution of a case has one operator, and says all that differs for them."""

from collections.abc import Iterator, Mapping
from string import ascii_uppercase
from typing import Any

from tablepack.extension import Content, DataPath, Finding, check, listed, suggest
from tablepack.games.stop_the_line.checks.places import cases, parts


@check("operator-count", needs=["cases"])
def exactly_one_operator(content: Content) -> Iterator[Finding]:
    """Exactly one hire is the operator: either one is marked, or each solution names one."""
    for at, case in cases(content):
        marked = [index for index, hire in enumerate(case["hires"]) if hire.get("operator")]
        hint = "set `operator: true` on one hire and `false` on the others"
        if "solutions" in case:
            yield from _named_operators(at, case, marked)
        elif not marked:
            yield Finding((*at, "hires"), "no hire is the operator", f"{hint}, or write `solutions`")
        elif len(marked) > 1:
            names = " and ".join(case["hires"][index]["name"] for index in marked)
            # The one without human costs is the likelier slip.
            slip = min(reversed(marked), key=lambda index: len(case["hires"][index].get("human_costs", ())))
            yield Finding((*at, "hires", slip, "operator"), f"{names} are each marked as the operator", hint)


def _named_operators(at: DataPath, case: Mapping[str, Any], marked: list[int]) -> Iterator[Finding]:
    for index in marked:
        message = "this hire is marked as the operator, but the case’s `solutions` say who that is"
        yield Finding((*at, "hires", index, "operator"), message, "remove `operator` here")
    ids = [hire["id"] for hire in case["hires"] if "id" in hire]
    for index, solution in enumerate(case["solutions"]):
        if (name := solution["operator"]) not in ids:
            hint = suggest(name, ids) if ids else "give each hire an `id`"
            yield Finding((*at, "solutions", index, "operator"), f"no hire has the id `{name}`", hint)


@check("version-count", needs=["cases"])
def every_solution_is_printed(content: Content) -> Iterator[Finding]:
    """A case's `versions` is the number of its solutions, so that each gets its own sheets."""
    for at, case in cases(content):
        written, printed = len(case.get("solutions", [case])), case.get("versions", 1)
        if written != printed:
            message = f"the case has {written} of its solutions written, and {printed} would be printed"
            yield Finding((*at, "versions"), message, f"write `versions: {written}`")


@check("solution-clues", needs=["cases"], after=[exactly_one_operator])
def solutions_explain_every_clue(content: Content) -> Iterator[Finding]:
    """A solution gives a new reason for each of its operator's clues, and changes no follow-up for video."""
    for at, case in cases(content):
        for number, solution in enumerate(case.get("solutions", ())):
            hire = next(hire for hire in case["hires"] if hire.get("id") == solution["operator"])
            clues = dict(zip(ascii_uppercase, hire["clues"], strict=False))
            place = (*at, "solutions", number, "clues")
            if missing := [letter for letter in clues if letter not in solution["clues"]]:
                message = f"the debrief would give {hire['name']} a decoy’s reason for {listed(missing)}"
                yield Finding(place, message, f"add `{missing[0]}: {{reason: …}}`")
            for letter, change in solution["clues"].items():
                if letter not in clues:
                    message = f"{hire['name']} has no clue {letter}"
                    yield Finding((*place, letter), message, f"use one of {', '.join(clues)}")
                elif clues[letter]["type"] == "video" and set(change) != {"reason"}:
                    yield Finding((*place, letter), f"clue {letter} is video", "give it only a `reason`")


@check("human-costs", needs=["cases"], after=[exactly_one_operator])
def only_the_operator_hurts_anyone(content: Content) -> Iterator[Finding]:
    """The operator has human costs, each with a victim and a fact. Decoys have none."""
    for at, hire in parts(content):
        costs, path = hire["human_costs"], (*at, "human_costs")
        if hire["operator"] and not costs:
            yield Finding(path, f"{hire['name']} is the operator but hurts nobody", "add a victim and a fact")
        if costs and not hire["operator"]:
            yield Finding(path, f"{hire['name']} is a decoy but has a human cost", "write `human_costs: []`")
        for index, cost in enumerate(costs):
            for key in (key for key, text in cost.items() if not text.strip()):
                yield Finding(
                    (*path, index, key), f"this human cost has no {key}", "say who is hurt, and how"
                )
