"""Every case has the cast that the rules describe."""

from collections.abc import Iterator

from tablepack.extension import Content, Finding, check
from tablepack.games.stop_the_line.checks.places import cases, hires
from tablepack.games.stop_the_line.checks.rules import gate_makes_sense
from tablepack.games.stop_the_line.model.cards import meets_gate


@check("hire-count", needs=["rules", "cases"])
def right_number_of_hires(content: Content) -> Iterator[Finding]:
    """A case has as many hires as the rules say."""
    wanted = content.data["rules"]["hires"]
    for at, case in cases(content):
        if len(case["hires"]) != wanted:
            message = f"the rules deal {wanted} hires, and this case has {len(case['hires'])}"
            yield Finding((*at, "hires"), message, "add or remove a hire, or change `hires` in rules.yaml")


@check("duplicate-hire", needs=["cases"])
def hires_can_be_told_apart(content: Content) -> Iterator[Finding]:
    """No two hires in a case share a number or a name."""
    for at, case in cases(content):
        for key in ("number", "name"):
            values = [hire[key] for hire in case["hires"]]
            for index, value in enumerate(values):
                if value in values[:index]:
                    message = f"another hire already has the {key} {value}"
                    yield Finding((*at, "hires", index, key), message, f"give each hire its own {key}")


@check("gate-unreachable", needs=["rules", "cases"], after=[gate_makes_sense])
def every_hire_can_be_cut(content: Content) -> Iterator[Finding]:
    """Every hire's clues can meet the gate without video, so a wrongful cut is possible too."""
    needed = content.data["rules"]["gate"]["clues"]
    for at, hire in hires(content):
        if not meets_gate([clue["type"] for clue in hire["clues"]], needed):
            hint = f"it takes {needed} clues besides video, including money and process or device"
            yield Finding((*at, "clues"), f"{hire['name']} can never meet the gate", hint)


@check("scene-count", needs=["rules", "cases"])
def a_scene_opens_each_stage(content: Content) -> Iterator[Finding]:
    """The IM has one scene to read out for each stage."""
    stages = content.data["rules"]["stages"]
    for at, case in cases(content):
        if len(case["scenes"]) != stages:
            message = f"there are {stages} stages, and this case has scenes for {len(case['scenes'])}"
            yield Finding((*at, "scenes"), message, "write one scene for each stage")
