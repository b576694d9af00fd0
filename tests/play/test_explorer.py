"""The explorer agrees with a plain player, which shares none of its code, on seeded random stories."""

import json
import random
from collections import deque

import pytest
import yaml

from tablepack.layouts.briefs import playing_of
from tablepack.play.odds import Odds
from tablepack.play.proof import prove
from tablepack.resolve.game import ResolvedGame

BOUNDS = {"a": (0, 3), "b": (-1, 1), "c": (0, 1)}
TRACKS = [
    {"id": "a", "title": "A", "start": 1, "max": 3},
    {"id": "b", "title": "B", "start": 0, "min": -1, "max": 1},
    {"id": "c", "title": "C"},
]
CONDITIONS = [
    "a >= 2",
    "a < 3 and not c",
    "b == 0 or c",
    "a + b > 1",
    "c",
    "not c",
    "b in [-1, 1]",
    "max(a, b) < 2",
]
CALL = "call#ring"


def random_steps(dice, names, targets, is_call=False):
    def result(later):
        made = {}
        if dice.random() < 0.4:
            made["set"] = dice.choice([{"c": True}, {"c": "a > 1"}, {"a": "b + 1"}, {"b": 0, "c": False}])
        if dice.random() < 0.5:
            made["change"] = {dice.choice("ab"): dice.choice([-1, 1, 2, "1 if c else -1"])}
        if dice.random() < 0.35:
            made["go"] = dice.choice([*later, *later, *later, *targets, *names])
        return made

    def roll(later):
        bands = [{"max": 2} | result(later), {"min": 3 + (dice.random() < 0.03)} | result(later)]
        return {"die": 4, "bands": bands} | dice.choice([{}, {"plus": "b"}, {"if": dice.choice(CONDITIONS)}])

    for place, name in enumerate(names):
        later = names[place + 1 :] + (["resume"] if is_call else ["good", "bad"])
        step = {"id": name} | result(later) | ({"cue": name} if is_call else {})
        step |= dice.choice([{}, {}, {}, {"if": dice.choice(CONDITIONS)}, {"when": "it rains"}])
        step |= dice.choice([{}] * 5 + [{"enter": ["b"], "valid": "b != a"}])
        if (kind := dice.random()) < 0.6:
            step["options"] = [{"title": f"Option {n}"} | result(later) for n in range(dice.randint(2, 3))]
            for option in step["options"][dice.random() < 0.9 :]:
                option |= dice.choice([{}, {"if": dice.choice(CONDITIONS)}, {"roll": roll(later)}])
                option |= dice.choice([{}, {}, {"advice": "avoid"}, {"advice": "take"}])
            step |= dice.choice([{}, {}, {}, {"by": "facilitator"}])
        elif kind < 0.8:
            step["roll"] = roll(later)
        yield step


class Player:
    """A position is a step, the value of every track, and the step to return to from a call."""

    def __init__(self, steps, call):
        self.steps, self.main, self.call = steps + call, len(steps), call
        self.places = {step["id"]: at for at, step in enumerate(self.steps)}
        self.start = (0, (1, 0, 0), None)
        self.faults, self.played, self.depth = set(), set(), {}

    def holds(self, source, values):
        return eval(str(source), dict(zip("abc", values, strict=True)))

    def moved(self, part, values):
        now = dict(zip("abc", values, strict=True))
        for how in ("set", "change"):
            for track, value in part.get(how, {}).items():
                value = self.holds(value, tuple(now.values())) + (now[track] if how == "change" else 0)
                now[track] = min(max(value, BOUNDS[track][0]), BOUNDS[track][1])
        return tuple(now.values())

    def going(self, position, go, values):
        at, _, back = position
        below = at + 1 if at + 1 not in (self.main, len(self.steps)) else "past"
        to = below if go is None else go if go == "resume" else self.places[go.rpartition("#")[2]]
        if at >= self.main and to in ("resume", "past"):
            to, back = back, None
        elif to != "past" and (to >= self.main) != (at >= self.main):
            back = below if to >= self.main else None
        if to == "past":
            self.faults.add(("past-the-end", at))
            return "fault"
        return to, values, back

    def turn(self, position):
        """Give the chance of a skip and where it leads, and each set of entries' options with their ways."""
        at, values, _ = position
        step = self.steps[at]
        skip = 1 if not self.holds(step.get("if", True), values) else 0.5 * ("when" in step)
        skipped, groups = skip and self.going(position, None, values), []
        entries = [(values[0], b, values[2]) for b in (-1, 0, 1)] if "enter" in step else [values]
        for entered in [each for each in entries if self.holds(step.get("valid", True), each)] * (skip < 1):
            self.played.add((at, None))
            after, group = self.moved(step, entered), []
            for number, option in enumerate(step["options"]) if "options" in step else [(None, {})]:
                if self.holds(option.get("if", True), after):
                    self.played.add((at, number))
                    group.append(
                        (option.get("advice"), self.ways(position, option, self.moved(option, after)))
                    )
            self.faults |= set() if group else {("stuck", at)}
            groups.append(group or [(None, [(1, "fault")])])
        return skip, skipped, groups

    def ways(self, position, option, values):
        step = self.steps[position[0]]
        roll, go = option.get("roll", step.get("roll")), option.get("go", step.get("go"))
        if step.get("end"):
            return [(1, step["id"])]
        if not roll or not self.holds(roll.get("if", True), values):
            return [(1, self.going(position, go, values))]
        ways = []
        for total in (face + self.holds(roll.get("plus", 0), values) for face in range(1, 5)):
            bands = [each for each in roll["bands"] if each.get("min", -9) <= total <= each.get("max", 99)]
            self.faults |= set() if bands else {("roll", position[0])}
            ways += [
                (0.25, self.going(position, each.get("go", go), self.moved(each, values))) for each in bands
            ]
            ways += [] if bands else [(0.25, "fault")]
        return ways

    def explore(self):
        self.turns, onward, waiting = {}, {}, deque([self.start])
        self.depth[self.start] = 0
        while waiting:
            at, values, _ = position = waiting.popleft()
            skip, skipped, groups = self.turns[position] = self.turn(position)
            onward[position] = {to for group in groups for _, ways in group for _, to in ways}
            onward[position] |= {skipped} if skip else set()
            onward[position] |= (
                {(self.main, values, at)} if self.call and at < self.main and values[0] else set()
            )
            for to in onward[position] - self.depth.keys():
                self.depth[to] = self.depth[position] + 1
                waiting.extend([to] if isinstance(to, tuple) else [])
        free = {to for to in self.depth if isinstance(to, str)}
        while more := {position for position in onward.keys() - free if onward[position] & free}:
            free |= more
        self.is_endless = bool(onward.keys() - free)

    def chance_of_good(self, strategy):
        worth = dict.fromkeys(self.turns, 0.0) | {"good": 1.0, "bad": 0.0}

        def mean(numbers):
            return sum(numbers) / len(numbers) if numbers else 0

        for _ in range(2000):
            before = dict(worth)
            for position, (skip, skipped, groups) in reversed(self.turns.items()):
                own = "random" if "by" in self.steps[position[0]] else strategy
                pick, found = (lambda each: max(each, default=0)) if own == "best" else mean, []
                for group in groups:
                    taken = [each for each in group if each[0] == "take"] or [
                        e for e in group if e[0] != "avoid"
                    ]
                    offered = taken if own == "advised" and taken else group
                    found.append(
                        pick([sum(chance * worth[to] for chance, to in ways) for _, ways in offered])
                    )
                entered = mean(found) if own == "random" else max(found, default=0)
                worth[position] = (skip and skip * worth[skipped]) + (1 - skip) * entered
            if all(abs(worth[each] - before[each]) < 1e-13 for each in worth):
                break
        return worth[self.start]


def play_out(story, seed):
    dice, has_call = random.Random(seed), seed % 3 == 0
    names = [f"s{n}" for n in range(dice.randint(2, 6))]
    steps = list(random_steps(dice, names, [CALL] * has_call))
    steps += [{"id": "good", "if": dice.choice(CONDITIONS), "end": True}, {"id": "bad", "end": True}]
    steps[-1] |= {"if": "a > 0"} if dice.random() < 0.1 else {}
    call = list(random_steps(dice, ["ring", "talk"], ["timeline#bad", "timeline#s1"], True)) * has_call
    more = [{"id": "call", "layout": "script", "source": "call.yaml", "audience": "facilitator"}] * has_call
    workspace = story(json.loads(json.dumps(steps)), TRACKS, more)
    script = {"interrupt": {"title": "Call", "if": "a > 0"}, "sections": [{"title": "Call", "steps": call}]}
    workspace.write("content/g/call.yaml", yaml.safe_dump(script, sort_keys=False))
    playing = playing_of(ResolvedGame(workspace.game("g"), {"story": "one"}))
    assert playing.faults == []
    player = Player(steps, call)
    player.explore()
    return playing.play, player


@pytest.mark.parametrize("first", range(0, 200, 40))
def test_they_find_the_same_steps_faults_and_odds(story, first):
    kinds, sound = set(), 0
    for seed in range(first, first + 40):
        play, player = play_out(story, seed)
        proof = prove(play)
        errors = {(each.kind, each.step) for each in proof.faults if each.kind not in ("advice", "endless")}
        assert (proof.played, errors) == (player.played, player.faults), seed
        assert any(each.kind == "endless" for each in proof.faults) == player.is_endless, seed
        kinds |= {each.kind for each in proof.faults}
        player.call = []
        player.depth = {}
        player.explore()
        if not player.faults and not player.is_endless:
            sound, odds = sound + 1, Odds(play)
            for strategy in ("random", "advised", "best"):
                good, bad = odds.chances(strategy).values()
                assert good == pytest.approx(player.chance_of_good(strategy), abs=1e-8), seed
                assert strategy == "advised" or good + bad == pytest.approx(1), seed
    assert sound > 10 and len(kinds) > 2


def test_a_line_to_a_fault_is_as_short_as_any(story):
    checked = 0
    for seed in (each for each in range(120) if each % 3):
        play, player = play_out(story, seed)
        for fault in (each for each in prove(play).faults if each.kind == "stuck"):
            stuck = [
                position
                for position, (_, _, groups) in player.turns.items()
                if position[0] == fault.step and [(None, [(1, "fault")])] in groups
            ]
            assert len(fault.line) == min(map(player.depth.get, stuck)), seed
            checked += 1
    assert checked > 1
