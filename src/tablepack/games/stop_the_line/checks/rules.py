"""The numbers in rules.yaml agree with each other."""

from collections.abc import Iterator

from tablepack.extension import Content, Finding, check
from tablepack.games.stop_the_line.model.rules import boldest_run, follow_ups, moves_of
from tablepack.games.stop_the_line.seating import seatings


@check("off-the-die", needs=["rules"])
def rolls_fit_the_die(content: Content) -> Iterator[Finding]:
    """Every move leaves a chance of a decoy's clue."""
    die = content.data["rules"]["die"]
    for index, move in enumerate(content.data["rules"]["moves"]):
        if move["surfaces"] >= die:
            message = f"every roll of a d{die} is at or under {move['surfaces']}, which names the operator"
            yield Finding(("rules", "moves", index, "surfaces"), message, f"use {die - 1} or less")


@check("move-risk", needs=["rules"])
def bigger_moves_leave_more_clues(content: Content) -> Iterator[Finding]:
    """A move that gains more Payoff is likelier to surface the operator's clue, as the players are told."""
    moves = content.data["rules"]["moves"]
    for index, move in enumerate(moves):
        smaller = [other for other in moves if other["payoff"] < move["payoff"]]
        rival = max(smaller, key=lambda other: other["surfaces"], default=None)
        if rival and rival["surfaces"] >= move["surfaces"]:
            message = f"{move['name']} gains more than {rival['name']}, but is no likelier to leave a clue"
            hint = f"use more than {rival['surfaces']}, or change {rival['name']}"
            yield Finding(("rules", "moves", index, "surfaces"), message, hint)


@check("gate-rule", needs=["rules"])
def gate_makes_sense(content: Content) -> Iterator[Finding]:
    """The gate has room for a process and a money record, asks no more than a hire has, and opens in time."""
    rules = content.data["rules"]
    gate, records = rules["gate"], follow_ups(rules)
    if not 2 <= gate["clues"] <= records:
        message = f"the gate cannot be {gate['clues']}: it takes a process record and a money record"
        hint = f"use 2 to {records}, which is all of a hire’s clues but video"
        yield Finding(("rules", "gate", "clues"), message, hint)
    if gate["money_from_stage"] > rules["stages"]:
        message = (
            f"money clues open in stage {gate['money_from_stage']}, after the last, so nobody can be cut"
        )
        yield Finding(("rules", "gate", "money_from_stage"), message, f"use {rules['stages']} or less")


@check("no-deduction", needs=["rules"])
def follow_ups_tell_hires_apart(content: Content) -> Iterator[Finding]:
    """The operator fails more follow-ups than a decoy does, and no more than there are."""
    fails, records = content.data["rules"]["unconfirmed"], follow_ups(content.data["rules"])
    if not fails["decoy"] < fails["operator"] <= records:
        message = f"the operator cannot be found by failing {fails['operator']} follow-ups"
        hint = f"use more than a decoy’s {fails['decoy']}, and at most a hire’s {records}"
        yield Finding(("rules", "unconfirmed", "operator"), message, hint)


@check("payoff-too-soon", needs=["rules"], after=[gate_makes_sense])
def a_cut_can_come_first(content: Content) -> Iterator[Finding]:
    """The cell's moves cannot take Payoff to the top before money clues open."""
    rules = content.data["rules"]
    rounds, track = (rules["gate"]["money_from_stage"] - 1) * rules["rounds_per_stage"], rules["payoff"]
    if track["min"] + sum(move.payoff for move in boldest_run(moves_of(rules), rounds)) >= track["max"]:
        message = f"Payoff can reach {track['max']} by round {rounds}, before any cut"
        hint = "raise it, slow the boldest move, or open money clues sooner"
        yield Finding(("rules", "payoff", "max"), message, hint)


@check("cell-outvotes", needs=["rules"])
def company_outvotes_the_cell(content: Content) -> Iterator[Finding]:
    """At every head count the Company has more seats than the cell, which could otherwise block any count."""
    seats = content.data["rules"]["seats"]
    for side, size in seats.items():
        if size["min"] > size["max"]:
            message = f"the {side} cannot seat at least {size['min']} and at most {size['max']}"
            yield Finding(("rules", "seats", side, "min"), message, "make `min` no more than `max`")
            return
    for seating in seatings(seats):
        if seating.company <= seating.cell:
            end = "min" if seating.cell == seats["cell"]["min"] else "max"
            message = f"a Company of {seating.company} cannot outvote a cell of {seating.cell}"
            yield Finding(("rules", "seats", "cell", end), message, f"keep it below the Company’s `{end}`")
            return


@check("role-shortage", needs=["rules", "roles"])
def every_seat_has_a_role(content: Content) -> Iterator[Finding]:
    """Each side has a role card for every seat at its largest table."""
    for side, size in content.data["rules"]["seats"].items():
        cards = sum(role["side"] == side for role in content.data["roles"]["roles"])
        if cards < size["max"]:
            message = f"the {side} seats up to {size['max']}, but its role cards stop at {cards}"
            yield Finding(("rules", "seats", side, "max"), message, "add a role to roles.yaml, or seat fewer")
