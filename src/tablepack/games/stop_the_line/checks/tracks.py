"""The tracks can be travelled, and every place on them has an ending."""

from collections.abc import Iterator, Mapping

from tablepack.extension import Content, DataPath, Finding, check
from tablepack.games.stop_the_line.checks.rules import gate_makes_sense, schedule_fills_the_case
from tablepack.games.stop_the_line.model.endings import allows_a_win, covers, endings_for
from tablepack.games.stop_the_line.model.reach import best_tier_in_a_stage, first_cut, first_top
from tablepack.games.stop_the_line.model.rounds import round_of_case
from tablepack.games.stop_the_line.model.rules import Rules
from tablepack.games.stop_the_line.model.state import Case

_TOP = ("rules", "payoff", "max")


@check("clean-unreachable", needs=["rules"])
def clean_follows_a_reset(content: Content) -> Iterator[Finding]:
    """After a wrongful offboarding, one stage is enough to climb back to the top tier."""
    rules = Rules.from_data(content.data["rules"])
    best = best_tier_in_a_stage(rules, Case.blank(content.data["rules"]))
    if best < rules.clean:
        message = f"after a reset, a stage gets as far as {rules.tiers[best]}, never {rules.tiers[-1]}"
        yield Finding(("rules", "tiers"), message, "remove a tier, or raise `rounds_per_stage`")


@check("payoff-unreachable", needs=["rules"], after=[schedule_fills_the_case])
def top_payoff_is_reachable(content: Content) -> Iterator[Finding]:
    """The cell can reach the top Payoff, by its own moves and by the schedule."""
    data = content.data["rules"]
    rules, case = Rules.from_data(data), Case.blank(data)
    if first_top(rules, case, rules.boldest_run(rules.rounds)) is None:
        message = f"no {rules.rounds} moves take Payoff to {rules.payoff_max}"
        yield Finding(_TOP, message, "lower it, or let a move gain more")
    elif first_top(rules, case, rules.scheduled(data["schedule"])) is None:
        message = f"this schedule never takes Payoff to {rules.payoff_max}"
        yield Finding(("rules", "schedule"), message, "schedule bolder moves, or lower `payoff.max`")


@check("payoff-too-soon", needs=["rules"], after=[gate_makes_sense])
def a_cut_can_come_first(content: Content) -> Iterator[Finding]:
    """The cell cannot reach the top Payoff in an earlier round than the Company could first cut."""
    rules, case = Rules.from_data(content.data["rules"]), Case.blank(content.data["rules"])
    top = first_top(rules, case, rules.boldest_run(rules.rounds))
    if top is not None and first_cut(rules, case, case.operator, rules.boldest_run(rules.rounds)) is None:
        message = f"Payoff can reach {rules.payoff_max} in round {round_of_case(rules, top)}, before any cut"
        yield Finding(_TOP, message, "raise it, slow the boldest move, or open money clues sooner")


@check("ending-coverage", needs=["rules", "endings"])
def one_ending_for_each_payoff(content: Content) -> Iterator[Finding]:
    """Every Payoff value has exactly one ending with the operator cut, and one without."""
    rules, endings = Rules.from_data(content.data["rules"]), content.data["endings"]["endings"]
    track = range(rules.payoff_min, rules.payoff_max + 1)
    for fate in ("cut", "uncut"):
        found = {payoff: endings_for(endings, fate == "cut", payoff) for payoff in track}
        bands = {i: each["payoff"] for i, each in enumerate(endings) if each["operator"] == fate}
        yield from _coverage(
            ("endings", "endings"), "payoff", bands, found, f"ending with the operator {fate}"
        )


@check("grade-coverage", needs=["rules", "endings"])
def one_grade_for_each_exposure(content: Content) -> Iterator[Finding]:
    """Every Exposure value has exactly one grade."""
    bands = dict(enumerate(grade["exposure"] for grade in content.data["endings"]["grades"]))
    track = range(content.data["rules"]["exposure"]["max"] + 1)
    found = {value: [index for index, band in bands.items() if covers(band, value)] for value in track}
    yield from _coverage(("endings", "grades"), "exposure", bands, found, "grade")


@check("wrongful-win", needs=["rules", "endings"], after=[one_grade_for_each_exposure])
def only_a_wrongful_cut_spoils_a_win(content: Content) -> Iterator[Finding]:
    """Where grades decide who wins, calls alone never cost the Company its win, and a wrongful cut does."""
    rules, grades = Rules.from_data(content.data["rules"]), content.data["endings"]["grades"]
    if all(grade.get("wins", True) for grade in grades):
        return
    patient = min(rules.stages * rules.calls_per_stage * rules.call_exposure, rules.exposure_max)
    hasty = min(2 * rules.call_exposure + rules.wrongful_exposure, rules.exposure_max)
    hint = "change the grades in endings.yaml, or what a call or a wrongful cut adds in rules.yaml"
    if not all(allows_a_win(grades, exposure) for exposure in range(patient + 1)):
        message = f"calls alone can take Exposure to {patient}, where a Company that sacked nobody cannot win"
        yield Finding(("endings", "grades"), message, hint)
    elif any(allows_a_win(grades, exposure) for exposure in range(hasty, rules.exposure_max + 1)):
        message = f"a Company can sack a decoy, end on Exposure {hasty} or more, and still win"
        yield Finding(("endings", "grades"), message, hint)


def _coverage(
    at: DataPath, key: str, bands: Mapping[int, Mapping[str, int]], found: Mapping[int, list[int]], noun: str
) -> Iterator[Finding]:
    """`found` gives, for each value on the track, the bands that cover it."""
    track = key.capitalize()
    if gaps := [value for value, matches in found.items() if not matches]:
        nearest = min(bands, key=lambda index: abs(bands[index]["to"] - gaps[0]), default=None)
        message = f"there is no {noun} for {track} {', '.join(map(str, gaps))}"
        yield Finding(at if nearest is None else (*at, nearest, key), message, "widen a range, or add one")
    for index, band in bands.items():
        if shared := [value for value, matches in found.items() if index in matches[1:]]:
            message = f"{track} {shared[0]} has more than one {noun}"
            yield Finding((*at, index, key), message, "narrow one of the ranges")
        if band["from"] > band["to"] or band["from"] not in found or band["to"] not in found:
            message = f"{band['from']} to {band['to']} is not a stretch of the {track} track"
            yield Finding((*at, index, key), message, f"run from low to high, within `{key}` in rules.yaml")
