"""The steps of play and the rule model are written apart. Given the same choices, they play the same game."""

from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import count
from random import Random

import pytest
from support import CHECKOUT, Scratch

from tablepack.games.stop_the_line.model.board import Board
from tablepack.games.stop_the_line.model.rules import Rules, moves_after
from tablepack.layouts.briefs import playing_of
from tablepack.play import rules as step_rules
from tablepack.play.explorer import Explorer
from tablepack.play.trees import value_of
from tablepack.resolve.game import ResolvedGame

GAME = "stop-the-line"
MODES = ("company", "comrades", "both")
CALLERS = {"company": ["company"], "comrades": ["cell"], "both": ["company", "cell"]}
CHOICES = {
    "result": ["nobody", "unmet", "keep", "keep", "decoy", "operator"],
    "fits": [True, False],
    "tied": [True, False],
    "closes": [True, False],
    "names": [True, False],
    "move": range(6),
    "roll": range(1, 21),
}
SEEDS = range(150)


@cache
def choose(seed, what, *when):
    """The same question at the same moment gets the same answer, whichever player asks."""
    choices = CHOICES[what] if what in CHOICES else [*CALLERS[what], *[None] * 5]
    return Random(f"{seed} {what} {when}").choice(choices)


def by_model(rules, mode, seed):
    """Yield the tracks at each chance to call, what each call and move allows, and then the ending."""
    board, last_move = Board(rules), None

    def tracks():
        calls = [board.calls[side] for side in ("company", "cell")][: 1 + (mode != "company")]
        numbers = board.stage, board.round, board.payoff, board.exposure, board.tier
        return (*numbers, board.operator_cut, board.decoy_cut, *calls)

    def call(side, when):
        board.call(side)
        result, is_ims = choose(seed, "result", *when), (mode, side) == ("comrades", "company")
        if not is_ims:
            yield "vote"
        if mode == "company" and result != "nobody":
            yield from ["question"] * rules.questions
        if board.is_money_open and result in ("decoy", "operator"):
            board.cut(result == "operator")

    def calls(moment, stage):
        for attempt in count():
            if board.is_closed or board.stage != stage:
                return
            yield tracks()
            when = stage, board.round, moment, attempt
            if not board.is_under_way or not (side := choose(seed, mode, *when)):
                return
            if board.may_call(side):
                yield from call(side, when)

    while not board.is_closed:
        yield from calls("move", stage := board.stage)
        if board.is_closed or board.stage != stage:
            continue
        if mode == "company":
            board.begin_round(rules.gains[stage - 1])
        else:
            allowed = moves_after(rules.moves, last_move)
            yield len(allowed)
            last_move = allowed[choose(seed, "move", stage, board.round) % len(allowed)]
            board.begin_round(last_move.payoff)
            yield "guilty" if choose(seed, "roll", stage, board.round) <= last_move.surfaces else "innocent"
        board.move_tier(1 if mode == "comrades" or choose(seed, "fits", stage, board.round) else -1)
        if mode == "comrades" and board.im_accuses(choose(seed, "tied", stage, board.round)):
            yield from call("company", (stage, board.round, "own"))
        yield from calls("last-call", stage)
        if board.is_closed or board.stage != stage:
            continue
        board.end_round()
        is_offered = mode != "comrades" and board.is_last_stage and not board.calls["company"]
        if is_offered and not board.is_closed and choose(seed, "closes", stage, board.round):
            board.close_early()
    yield tracks()
    yield board.ending(mode != "comrades" and choose(seed, "names"))


def by_steps(play, mode, seed):
    """Yield the same, from the script. Its rows are known only by their ids."""
    at, values, attempts = 0, play.start, Counter()
    side = when = returns_to = None
    [interruption], places = play.interruptions, {track.id: n for n, track in enumerate(play.tracks)}

    def tracks():
        names = ["round", "payoff", "exposure", "tier", "operator-cut", "decoy-cut", "company-calls"]
        names += ["cell-calls"] * (mode != "company")
        return (values[places["stage"]] + 1, *(values[places[name]] for name in names))

    for _ in range(2000):
        step, now = play.steps[at], tracks()[:2]
        is_closing = step.component == "endings" or step.section.words("id") == "end-the-round"
        yield from ["a call after the round"] * (is_closing and value_of(interruption.condition, values))
        if step.id in ("move", "last-call"):
            yield tracks()
            when = (*now, step.id, attempts[now, step.id])
            if (side := choose(seed, mode, *when)) and value_of(interruption.condition, values):
                attempts[now, step.id] += 1
                at, returns_to = interruption.steps[0], at
                continue
        when = (*now, "own") if step.id == "lead" else when
        result = when and choose(seed, "result", *when)
        judged = {"not-the-leader": result == "keep", "known": choose(seed, "names")}
        is_unmet = result == "unmet" or (mode == "comrades" and result in ("nobody", "keep"))
        if not value_of(step.condition, values) or (step.is_judged and not judged.get(step.id)):
            way = step_rules.leaving(play, step, values, step.below)
        elif step.is_ending:
            yield from (tracks(), step.id)
            return
        else:
            entered = (
                step_rules.entering(play, step, values, each) for each in step_rules.every_entry(play, step)
            )
            valid = list(filter(None, entered))
            if places["suspect"] in step.entries:
                suspects = play.tracks[places["suspect"]].items
                is_guilty = result == "operator"
                valid = [each for each in valid if suspects[each[places["suspect"]]]["operator"] == is_guilty]
            yield from {"point": ["vote"], "question": ["question"]}.get(step.id, [])
            yield from [len(valid)] * (step.id == "move" and mode != "company")
            values = valid[choose(seed, "move", *now) % len(valid) * (step.id == "move")]
            wanted = {
                "who-calls": [side, "spent"],
                "count": ["none" if result == "nobody" else "tie"],
                "recount": ["lead"],
                "question": ["prepared"],
                "gate": ["unmet" if is_unmet else "met"],
                "decide": ["keep" if result == "keep" else "cut"],
                "grounds": ["control"],
                "verdict": ["operator", "decoy"],
                "lead": ["wait", "draw"] if choose(seed, "tied", *now) else ["sole"],
                "verify": ["fits" if choose(seed, "fits", *now) else "misses"],
                "offer": ["close" if choose(seed, "closes", *now) else "play-on"],
            }.get(step.id, [])
            offered = {each.words("id"): each for each in step.options if value_of(each.condition, values)}
            option = next((offered[name] for name in wanted if name in offered), None)
            ways, _ = step_rules.ways(play, step, option, values)
            if step.roll:
                total = choose(seed, "roll", *now) + value_of(step.roll.plus, values)
                [way] = [each for each, band in zip(ways, step.roll.bands, strict=True) if band.holds(total)]
                yield play.tracks[places["whose"]].level_names[way.values[places["whose"]]]
            else:
                [way] = ways
        at, values = (returns_to if way.to < 0 else way.to), way.values


def both_of(workspace, mode):
    game = workspace.game(GAME)
    resolved = ResolvedGame(game, {"case": "night-release", "mode": mode})
    return playing_of(resolved, 1).play, Rules.from_data(game.data["rules"])


@cache
def shipped(mode):
    play, rules = both_of(Scratch(CHECKOUT), mode)
    return play, [list(by_model(rules, mode, seed)) for seed in SEEDS]


@pytest.mark.parametrize("mode", MODES)
def test_the_steps_and_the_model_agree_on_every_track_and_ending(mode):
    play, games = shipped(mode)
    assert [list(by_steps(play, mode, seed)) for seed in SEEDS] == games


def test_those_games_reach_every_ending():
    reached = {game[-1] for mode in MODES for game in shipped(mode)[1]}
    assert reached == {step.id for step in shipped("both")[0].steps if step.is_ending}


@pytest.mark.parametrize("mode", MODES)
def test_they_agree_on_other_numbers(one_case, mode):
    numbers = {
        "rounds_per_stage": 4,
        "call": {"per_stage": 2, "payoff": -2, "exposure": 2},
        "wrongful": {"exposure": 3},
        "payoff": {"min": 1, "max": 14},
        "caught": {"early": 3, "in_time": 9},
        "tiers": ["poor", "fair", "good", "best"],
        "tie_wait_rounds": 3,
        "skipped_round_payoff": 3,
        "gains": [2, 1],
    }
    one_case.edit(f"content/{GAME}/rules.yaml", lambda rules: rules.update(numbers))
    play, rules = both_of(one_case, mode)
    for seed in range(60):
        assert list(by_steps(play, mode, seed)) == list(by_model(rules, mode, seed))


def test_no_call_comes_before_the_first_clue_or_after_the_operator_is_cut():
    play, _ = shipped("both")
    [call], explorer = play.interruptions, Explorer(play)
    is_cut = [track.id for track in play.tracks].index("operator-cut")
    for at, step in enumerate(play.steps):
        states = list(map(explorer.states.unpacked, explorer.seen[at]))
        if step.component == "guide":
            assert not any(value_of(call.condition, each) for each in states), step.id
        if step.section.words("id") == "play-a-round" or step.id == "pause":
            assert not any(each[is_cut] for each in states), step.id


@pytest.mark.parametrize("mode", MODES)
def test_whoever_cuts_the_operator_never_comes_to_the_rows_for_a_decoy(mode):
    """A row that is reached is read, even if it is then skipped."""
    play, _ = shipped(mode)
    explorer, is_cut = Explorer(play), [track.id for track in play.tracks].index("operator-cut")
    rows = [
        at for at, step in enumerate(play.steps) if step.id in ("last-wrong", "stage-lost", "rounds-lost")
    ]
    states = [explorer.states.unpacked(state) for at in rows for state in explorer.seen[at]]
    assert len(rows) == 3
    assert {each[is_cut] for each in states} == {0}


@pytest.mark.parametrize("mode", MODES)
def test_every_version_has_the_same_steps_so_one_proof_serves(mode):
    resolved = ResolvedGame(Scratch(CHECKOUT).game(GAME), {"case": "dry-dock", "mode": mode})
    assert {playing_of(resolved, version).play for version in (1, 2, 3)} == {shipped(mode)[0]}


def mutants(play):
    """Yield each effect's name, with the game as it would be without it, and then with another value."""
    for at, step in enumerate(play.steps):
        for part in (step, *step.options):
            for effect in part.effects:
                track = play.tracks[effect.track]
                nudge = -1 if (effect.how, effect.value) == ("set", track.most) else 1
                other = ("not", effect.value) if track.kind == "box" else ("+", effect.value, nudge)
                for name, swapped in {"dropped": [], "changed": [replace(effect, value=other)]}.items():
                    effects = tuple(
                        new for each in part.effects for new in (swapped if each is effect else [each])
                    )
                    changed = replace(part, effects=effects)
                    options = tuple(changed if each is part else each for each in step.options)
                    mutant = changed if part is step else replace(step, options=options)
                    steps = (*play.steps[:at], mutant, *play.steps[at + 1 :])
                    yield (part.path, track.id, name), replace(play, steps=steps)


def test_changing_any_effect_breaks_the_agreement():
    tried, noticed = set(), set()
    for mode in reversed(MODES):
        play, games = shipped(mode)
        for name, mutant in mutants(play):
            tried.add(name)
            if name not in noticed and any(list(by_steps(mutant, mode, n)) != games[n] for n in SEEDS):
                noticed.add(name)
    assert len(tried) > 50
    assert tried - noticed == set()
