"""Each fault of play is reported at its step, with a line that a writer can follow."""

import json

import pytest

END = "\n- {id: done, end: true}"


@pytest.mark.parametrize(
    ("injects", "code", "words"),
    [
        ("- {go: dome}" + END, "play-target", "did you mean `done`?"),
        ("- {change: {csah: -1}}" + END, "play-target", "did you mean `cash`?"),
        ("- {if: csah > 1}" + END, "play-target", "did you mean `cash`?"),
        ("- {if: alarm >= Lound}" + END, "play-target", "did you mean `Loud`?"),
        ("- {set: {alarm: On the nwes}}" + END, "play-target", "did you mean `On the news`?"),
        ("- {show: cards#dome}" + END, "play-target", "did you mean `done`?"),
        ("- {show: timeline}" + END, "spoiler", "the facilitator's"),
        ("- {do: Go to card 9.}" + END, "play-target", "no card 9 in a deck of 2"),
        ("- {do: 'Say [it](track:csah).'}" + END, "play-target", "did you mean `cash`?"),
        ("- {change: {told: 1}}" + END, "bad-value", "tick box"),
        ("- {if: cash}" + END, "bad-expression", "neither true nor false"),
        ("- {change: {cash: 6 // cash}}" + END, "bad-expression", "divide by zero"),
        ("- {end: true}", "bad-value", "no `id`"),
        (
            "- {id: fee, options: [{title: Pay, change: {cash: -3}}, {title: Wait}]}\n"
            "- {id: shop, options: [{title: Buy, if: cash > 0}]}" + END,
            "play-dead-end",
            "no option open. A shortest line: start → at “Fee”, pick “Pay” → “Shop”",
        ),
        (
            "- {id: rain, when: it rains, set: {told: true}}\n- {id: done, if: told, end: true}",
            "play-dead-end",
            "no ending. A shortest line: start → skip “Rain” → “Done”",
        ),
        (
            "- {id: ask, options: [{title: Go, go: done}, {title: Stay}]}\n"
            "- {id: wait}\n- {id: back, go: wait}" + END,
            "play-endless",
            "start → at “Ask”, pick “Stay” → “Back”",
        ),
        (
            "- {id: luck, roll: {die: 6, plus: cash, bands: [{max: 5}, {min: 5, max: 7}]}}" + END,
            "play-roll",
            "can come to 5 or 8 to 9",
        ),
        (
            "- options: [{title: Pay, advice: avoid, go: done}, {title: Refuse, go: lost}]"
            + END
            + "\n- {id: lost, end: true}",
            "play-advice",
            "“Pay” is to be avoided, but can be the best bet: 100.0% for the best ending, against 0.0%",
        ),
        ("- {id: rich, if: cash > 3}" + END, "play-unreachable", "reaches “Rich”"),
        ("- options: [{title: Wait}, {title: Claim, if: told}]" + END, "play-unreachable", "reaches “Claim”"),
        ("- {minute: 45}\n- {minute: 30}" + END, "out-of-order", "minute 45"),
    ],
)
def test_a_fault_is_named(story, injects, code, words):
    [fault] = story(injects).check()
    assert (fault.code, fault.position.file) == (code, "content/g/stories/one.yaml")
    assert words in f"{fault.message} {fault.hint}"


def test_a_loop_with_a_way_out_is_sound_and_its_odds_are_summed(story):
    bands = "[{max: 1, go: done}, {min: 2, max: 3, go: lost}, {min: 4, go: luck}]"
    workspace = story(f"- {{id: luck, roll: {{die: 6, bands: {bands}}}}}{END}\n- {{id: lost, end: true}}")
    assert workspace.check() == []
    odds = json.loads(workspace.run("balance", "g", "--format=json").stdout)["odds"]
    assert odds[0] == {
        "variant": {"story": "one"},
        "strategy": "random",
        "chances": {"done": 0.3333, "lost": 0.6667},
    }


def test_ranks_and_chances_count(story):
    cases = "[{title: Wet, chance: 0.1, go: lost}, {title: Dry}]"
    workspace = story(
        f"- {{by: facilitator, options: {cases}}}\n- options: [{{title: Run, go: won}}, {{title: Hide}}]\n"
        "- {id: lost, end: true, rank: 2}\n- {id: won, end: true, rank: 1}"
    )
    odds = json.loads(workspace.run("balance", "g", "--format=json").stdout)["odds"]
    assert [each["chances"]["won"] for each in odds] == [0.45, 0.45, 0.9]


def test_balance_names_choices_that_change_nothing(story):
    workspace = story("- options: [{title: Shout, change: {alarm: 1}}, {title: Sulk}]" + END)
    result = workspace.run("balance", "g", "--paper=a4")
    assert "“Shout” and “Sulk”" in " ".join(result.stdout.split())
    assert (workspace.root / "build/balance/g.pdf").is_file()


def test_a_step_that_some_variant_reaches_is_not_unreachable(story):
    axes = {"story": {"from": "stories"}, "seats": {"values": [3, 6]}}
    assert story("- {if: variant.seats > 4}" + END, axes=axes).check() == []
    [fault] = story("- options: [{title: Split up, if: variant.seats > 4}]" + END, axes=axes).check()
    assert "no option open when seats is 3" in fault.message


def test_steps_of_play_need_a_start(story):
    faults = story("- {go: done}" + END, play=None).check()
    assert [(each.code, each.hint.split("`")[1]) for each in faults] == [("play-target", "play: timeline")]


def test_too_many_states_are_refused_by_their_tracks(story, monkeypatch):
    monkeypatch.setattr("tablepack.limits.PLAY_STATES", 5000)
    tracks = [{"id": name, "title": name, "max": 30} for name in ("ants", "bees", "cows", "idle")]
    options = [{"title": name, "change": {name: 1, "idle": 1}} for name in ("ants", "bees", "cows")]
    steps = [*({"options": list(map(dict, options))} for _ in range(40)), {"if": "ants + bees + cows > 9"}]
    [fault] = story(json.loads(json.dumps([*steps, {"id": "done", "end": True}])), tracks).check()
    assert fault.code == "limit" and "`ants`" in fault.hint and "`idle`" not in fault.hint
