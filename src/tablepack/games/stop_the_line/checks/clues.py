"""The IM has what is needed for every clue, and each counts as the rules intend."""

from collections import Counter
from collections.abc import Iterator

from tablepack.extension import Content, DataPath, Finding, check
from tablepack.games.stop_the_line.checks.places import clues, hires, parts, solutions
from tablepack.games.stop_the_line.checks.solutions import exactly_one_operator
from tablepack.games.stop_the_line.model.cards import RECORDS


@check("missing-reason", needs=["cases"])
def every_oddity_is_explained(content: Content) -> Iterator[Finding]:
    """Every clue has a reason for the debrief: a harmless one for a decoy."""
    for at, clue in clues(content):
        if not clue.get("reason", "").strip():
            yield Finding(at, f"nothing explains “{clue['title']}”", "add a `reason`")


@check("missing-follow-up", needs=["cases"])
def records_can_be_verified(content: Content) -> Iterator[Finding]:
    """Every clue but video has a follow-up, which is confirmed or not."""
    for at, clue in clues(content):
        for key in ("follow_up", "confirmed"):
            if clue["type"] != "video" and key not in clue:
                yield Finding(at, f"the IM cannot answer a Verify on “{clue['title']}”", f"add `{key}`")


@check("video-evidence", needs=["cases"])
def video_is_never_grounds(content: Content) -> Iterator[Finding]:
    """A video clue has no follow-up and no control, because it can never justify a cut."""
    for at, clue in clues(content):
        extras = [key for key in ("confirmed", "follow_up", "controls", "question") if key in clue]
        if clue["type"] == "video" and extras:
            hint = f"remove `{'`, `'.join(extras)}`, or change the clue’s type"
            yield Finding((*at, extras[0]), f"“{clue['title']}” is video, but is treated as a record", hint)


@check("missing-control", needs=["cases", "controls"])
def gate_clues_have_controls(content: Content) -> Iterator[Finding]:
    """Every clue that counts at the gate has a control, and a case names only controls on the menu."""
    menu = [control["id"] for control in content.data["controls"]["controls"]]
    hint = f"choose from {', '.join(menu)}"
    named: list[tuple[DataPath, str]] = [
        ((*at, "stopping_control", "control"), solution["stopping_control"]["control"])
        for at, solution in solutions(content)
    ]
    for at, clue in clues(content):
        named += [((*at, "controls", index), name) for index, name in enumerate(clue.get("controls", ()))]
        if clue["type"] != "video" and not clue.get("controls"):
            yield Finding((*at, "controls"), f"no control addresses “{clue['title']}”", hint)
    for at, name in named:
        if name not in menu:
            yield Finding(at, f"there is no control `{name}`", hint)


@check("early-money", needs=["rules", "cases", "controls"])
def money_waits_for_its_stage(content: Content) -> Iterator[Finding]:
    """A clue that only payment controls address is a money clue. As any other type it would surface early."""
    stage = content.data["rules"]["gate"]["money_from_stage"]
    payment = {each["id"] for each in content.data["controls"]["controls"] if each["group"] == "payment"}
    for at, clue in clues(content):
        if (
            stage > 1
            and clue["type"] in RECORDS
            and clue.get("controls")
            and payment >= set(clue["controls"])
        ):
            message = f"“{clue['title']}” is about money, but could be revealed before stage {stage}"
            yield Finding((*at, "type"), message, "write `type: money`, or name a hiring or device control")


@check("clue-mix", needs=["rules", "cases"], severity="warning")
def hires_have_the_promised_clues(content: Content) -> Iterator[Finding]:
    """Every hire has the number of each kind of clue that the rules tell players to expect."""
    for at, hire in hires(content):
        held = Counter("record" if clue["type"] in RECORDS else clue["type"] for clue in hire["clues"])
        for kind, wanted in content.data["rules"]["clues"].items():
            if held[kind] != wanted:
                message = f"{hire['name']} has {held[kind]} of the {wanted} {kind} clues in the rules"
                yield Finding((*at, "clues"), message, f"match `clues.{kind}` in rules.yaml")


@check(
    "follow-up-mix",
    needs=["rules", "cases"],
    after=[exactly_one_operator, records_can_be_verified],
    severity="warning",
)
def follow_ups_point_at_the_operator(content: Content) -> Iterator[Finding]:
    """Each hire fails as many follow-ups as the rules say, so that a careful table deduces rightly."""
    for at, hire in parts(content):
        part = "operator" if hire["operator"] else "decoy"
        wanted = content.data["rules"]["unconfirmed"][part]
        failed = sum(clue.get("confirmed") is False for clue in hire["clues"])
        if failed != wanted:
            message = f"{hire['name']} fails {failed} of their follow-ups, and the rules say {wanted}"
            yield Finding((*at, "clues"), message, f"match `unconfirmed.{part}` in rules.yaml")
