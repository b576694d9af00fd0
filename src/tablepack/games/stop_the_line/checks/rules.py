"""The numbers in rules.yaml agree with each other."""

from collections.abc import Iterator

from tablepack.extension import Content, Finding, check
from tablepack.games.stop_the_line.model.rules import Rules
from tablepack.games.stop_the_line.seating import seatings


@check("off-the-die", needs=["rules"])
def rolls_fit_the_die(content: Content) -> Iterator[Finding]:
    """The Company's target can be rolled, and every move leaves a chance of a decoy's clue."""
    rules = Rules.from_data(content.data["rules"])
    if rules.target > rules.die:
        message = f"nobody can roll {rules.target} on a d{rules.die}"
        yield Finding(("rules", "action", "target"), message, f"use {rules.die} or less")
    for index, move in enumerate(rules.moves):
        if move.surfaces >= rules.die:
            message = f"every roll of a d{rules.die} is at or under {move.surfaces}, which names the operator"
            yield Finding(("rules", "moves", index, "surfaces"), message, f"use {rules.die - 1} or less")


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


@check("unknown-tier", needs=["rules"])
def verify_tier_exists(content: Content) -> Iterator[Finding]:
    """Verify opens at one of the tiers and, if it spends the tier, drops it to a lower one."""
    action, tiers = content.data["rules"]["action"], content.data["rules"]["tiers"]
    named = {key: action[key] for key in ("verify_from", "tier_after_verify") if key in action}
    for key, tier in named.items():
        if tier not in tiers:
            yield Finding(
                ("rules", "action", key), f"there is no tier `{tier}`", f"use one of {', '.join(tiers)}"
            )
            return
    if "tier_after_verify" in named and tiers.index(named["tier_after_verify"]) >= tiers.index(
        named["verify_from"]
    ):
        message = f"a Verify at {named['verify_from']} would cost neither a roll nor a tier"
        yield Finding(("rules", "action", "tier_after_verify"), message, "name a tier below `verify_from`")


@check("move-schedule", needs=["rules"])
def schedule_fills_the_case(content: Content) -> Iterator[Finding]:
    """When nobody plays the cell, the IM has one known move for every round."""
    rules, schedule = Rules.from_data(content.data["rules"]), content.data["rules"]["schedule"]
    if len(schedule) != rules.rounds:
        message = f"the schedule has {len(schedule)} moves, and a case has {rules.rounds} rounds"
        yield Finding(("rules", "schedule"), message, "list one move for each round of each stage")
    known = [move.id for move in rules.moves]
    for index, name in enumerate(schedule):
        if name not in known:
            hint = f"use one of {', '.join(known)}"
            yield Finding(("rules", "schedule", index), f"there is no move `{name}`", hint)


@check("gate-rule", needs=["rules"])
def gate_makes_sense(content: Content) -> Iterator[Finding]:
    """The gate has room for a process and a money record, asks no more than a hire has, and opens in time."""
    rules = Rules.from_data(content.data["rules"])
    if not 2 <= rules.gate_clues <= rules.follow_ups:
        message = f"the gate cannot be {rules.gate_clues}: it takes a process record and a money record"
        hint = f"use 2 to {rules.follow_ups}, which is all of a hire’s clues but video"
        yield Finding(("rules", "gate", "clues"), message, hint)
    if rules.money_from_stage > rules.stages:
        message = f"money clues open in stage {rules.money_from_stage}, after the last, so nobody can be cut"
        yield Finding(("rules", "gate", "money_from_stage"), message, f"use {rules.stages} or less")


@check("no-deduction", needs=["rules"])
def follow_ups_tell_hires_apart(content: Content) -> Iterator[Finding]:
    """The operator fails more follow-ups than a decoy does, and no more than there are."""
    rules = Rules.from_data(content.data["rules"])
    if not rules.decoy_unconfirmed < rules.operator_unconfirmed <= rules.follow_ups:
        message = f"the operator cannot be found by failing {rules.operator_unconfirmed} follow-ups"
        hint = f"use more than a decoy’s {rules.decoy_unconfirmed}, and at most a hire’s {rules.follow_ups}"
        yield Finding(("rules", "unconfirmed", "operator"), message, hint)


@check("blind-draw", needs=["rules"])
def tied_lead_is_broken(content: Content) -> Iterator[Finding]:
    """The IM's wait on a tied lead ends while the stage still has a round to call in."""
    rules = Rules.from_data(content.data["rules"])
    if rules.tie_wait_rounds >= rules.rounds_per_stage:
        message = f"the IM would wait out all {rules.rounds_per_stage} rounds of a stage and never draw"
        yield Finding(("rules", "tie_wait_rounds"), message, "make it less than `rounds_per_stage`")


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
