"""What the scripts and the guide cite is there to be found."""

from collections.abc import Iterator

from tablepack.extension import Content, DataPath, Finding, check, suggest

_SCRIPTS = ("vote_script", "rounds_script")


@check("unknown-rule", needs=["rules", "guide", *_SCRIPTS])
def cited_rules_exist(content: Content) -> Iterator[Finding]:
    """Every rule that a script or the guide cites is in the register."""
    known = [rule["id"] for rule in content.data["rules"]["register"]]
    for at, cited in _citations(content):
        if cited not in known:
            yield Finding(
                at, f"the register in rules.yaml has no rule `{cited}`", suggest(cited.upper(), known)
            )


@check("unknown-section", needs=["quick_reference", "vote_script"])
def quick_reference_follows_the_script(content: Content) -> Iterator[Finding]:
    """Each box of the quick reference belongs to a numbered section of the Vote Script."""
    known = [section["id"] for section in content.data["vote_script"]["sections"] if "number" in section]
    for index, box in enumerate(content.data["quick_reference"]["flow"]):
        if box["section"] not in known:
            message = f"the Vote Script has no numbered section `{box['section']}`"
            hint = suggest(box["section"], known)
            yield Finding(("quick_reference", "flow", index, "section"), message, hint)


def _citations(content: Content) -> Iterator[tuple[DataPath, str]]:
    for script in _SCRIPTS:
        for part, section in enumerate(content.data[script]["sections"]):
            for row, step in enumerate(section["steps"]):
                for index, cited in enumerate(step.get("rules", ())):
                    yield (script, "sections", part, "steps", row, "rules", index), cited
    for index, entry in enumerate(content.data["guide"].get("rulings", {}).get("leave_out", ())):
        yield ("guide", "rulings", "leave_out", index, "rule"), entry["rule"]
