"""Every solution of a case has one operator, and says all that differs for them."""

from collections.abc import Iterator
from string import ascii_uppercase

from tablepack.extension import Content, Finding, check, listed, suggest
from tablepack.games.stop_the_line.checks.places import cases, parts


@check("operator-count", needs=["cases"])
def exactly_one_operator(content: Content) -> Iterator[Finding]:
    """Each solution names one of the hires as the operator."""
    for at, case in cases(content):
        ids = [hire["id"] for hire in case["hires"] if "id" in hire]
        for index, solution in enumerate(case["solutions"]):
            if (name := solution["operator"]) not in ids:
                hint = suggest(name, ids) if ids else "give each hire an `id`"
                yield Finding((*at, "solutions", index, "operator"), f"no hire has the id `{name}`", hint)


@check("version-count", needs=["cases"])
def every_solution_is_printed(content: Content) -> Iterator[Finding]:
    """A case's `versions` is the number of its solutions, so that each gets its own sheets."""
    for at, case in cases(content):
        written, printed = len(case["solutions"]), case.get("versions", 1)
        if written != printed:
            message = f"the case has {written} of its solutions written, and {printed} would be printed"
            yield Finding((*at, "versions"), message, f"write `versions: {written}`")


@check("solution-clues", needs=["cases"], after=[exactly_one_operator])
def solutions_explain_every_clue(content: Content) -> Iterator[Finding]:
    """A solution gives a new reason for each of its operator's clues, and changes no follow-up for video."""
    for at, case in cases(content):
        for number, solution in enumerate(case["solutions"]):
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
def the_operator_hurts_someone(content: Content) -> Iterator[Finding]:
    """The operator has human costs, each with a victim and a fact."""
    for at, hire in parts(content):
        costs, path = hire["human_costs"], (*at, "human_costs")
        if hire["operator"] and not costs:
            yield Finding(path, f"{hire['name']} is the operator but hurts nobody", "add a victim and a fact")
        for index, cost in enumerate(costs):
            for key in (key for key, text in cost.items() if not text.strip()):
                yield Finding(
                    (*path, index, key), f"this human cost has no {key}", "say who is hurt, and how"
                )
