"""What the scripts and the guide cite is there to be found."""

from collections.abc import Collection, Iterator
from difflib import get_close_matches

from tablepack.extension import Content, DataPath, Finding, check

_SCRIPTS = ("vote_script", "rounds_script")


@check("unknown-rule", needs=["rules", "guide", *_SCRIPTS])
def cited_rules_exist(content: Content) -> Iterator[Finding]:
    """Every rule that a script or the guide cites is in the register."""
    known = [rule["id"] for rule in content.data["rules"]["register"]]
    for at, cited in _citations(content):
        if cited not in known:
            hint = _suggestion(cited, known, "an id from `register` in rules.yaml")
            yield Finding(at, f"the register has no rule `{cited}`", hint)


@check("unknown-section", needs=["quick_reference", "vote_script"])
def quick_reference_follows_the_script(content: Content) -> Iterator[Finding]:
    """Each box of the quick reference belongs to a numbered section of the Vote Script."""
    known = [section["id"] for section in content.data["vote_script"]["sections"] if "number" in section]
    for index, box in enumerate(content.data["quick_reference"]["flow"]):
        if box["section"] not in known:
            message = f"the Vote Script has no numbered section `{box['section']}`"
            hint = _suggestion(box["section"], known, "the `id` of a section in vote-script.yaml")
            yield Finding(("quick_reference", "flow", index, "section"), message, hint)


def _citations(content: Content) -> Iterator[tuple[DataPath, str]]:
    for script in _SCRIPTS:
        for part, section in enumerate(content.data[script]["sections"]):
            for row, step in enumerate(section["steps"]):
                for index, cited in enumerate(step.get("rules", ())):
                    yield (script, "sections", part, "steps", row, "rules", index), cited
    for index, entry in enumerate(content.data["guide"]["rulings"]["leave_out"]):
        yield ("guide", "rulings", "leave_out", index, "rule"), entry["rule"]


def _suggestion(typed: str, known: Collection[str], wanted: str) -> str:
    close = get_close_matches(typed.upper() if typed.upper() in known else typed, known, n=1)
    return f"did you mean `{close[0]}`? Use {wanted}" if close else f"use {wanted}"
