"""The paper is made from a step's keys, and the players' part of it holds nothing of what follows."""

import html
import re

import pytest
import yaml

from tablepack.layouts.briefs import playing_of
from tablepack.resolve.game import ResolvedGame

STORY = """
- id: note
  timer: 3
  options:
    - {title: Ring the insurer, set: {told: true}, outcome: A responder comes.}
    - {title: Pay at once, if: cash >= 2, advice: avoid, change: {cash: -3}, go: press}
    - {title: Nothing is done, timeout: only, set: {alarm: On the news}}
- id: backups
  roll: {die: 6, bands: [{max: 2, outcome: They are stale., change: {alarm: 1}}, {min: 3}]}
- {id: press}
- {id: open, if: told and alarm < Loud, end: true}
- {id: shut, end: true}
"""
SLIDES = {"id": "slides", "layout": "slides", "source": "slides.yaml", "audience": "table"}
BOARD = {"id": "board", "layout": "board", "audience": "table"}


def words(markup):
    return " ".join(html.unescape(re.sub("<[^>]*>", " ", markup)).split())


def numbers(workspace):
    found = re.findall(
        r'<span class="pt-26">(\d+)</span>.*?<h2[^>]*>(.*?)</h2>', workspace.html("g")["cards"], re.S
    )
    return {title: int(number) for number, title in found}


def test_the_timeline_has_every_consequence_and_the_cards_have_none(story):
    workspace = story(STORY, more=[SLIDES, BOARD])
    workspace.write(
        "content/g/slides.yaml", "slides: [{each: story.incident.injects, title: {from: item.title}}]"
    )
    assert workspace.check() == []
    pack, card = workspace.build("--paper=a4").pack("g"), numbers(workspace)
    timeline = pack.text("timeline").replace("\xa0", " ")
    follows = [
        "Tick “Insurer told”",
        "Cash −3",
        "Alarm becomes On the news",
        "A responder comes.",
        "Roll a d6",
    ]
    follows += [
        f"Go to card {card['Press']}.",
        "if time runs out",
        "For the debrief: Unwise: B.",
        "best ending",
        "Alarm is below Loud",
    ]
    assert [each for each in follows if each not in timeline] == []
    for component in ("cards", "slides"):
        assert "Only if Cash is 2 or more" in pack.text(component)
        assert [each for each in [*follows, "Nothing is done"] if each in pack.text(component)] == []
    assert re.findall(r"Card (\d)", pack.text("slides")) == list("12345")
    assert "Quiet Start Loud On the news" in pack.text("board")
    assert len(pack.page_texts("story-map")) == 1 and "Backups" in pack.text("story-map")


def test_card_numbers_do_not_follow_the_order_of_the_endings(story):
    steps = yaml.safe_load(STORY)
    before = numbers(story(steps))
    swapped = [*steps[:3], {"id": "shut", "if": "not told", "end": True}, {"id": "open", "end": True}]
    assert numbers(story(swapped)) == before
    assert list(before.values()) == [1, 2, 3, 4, 5] and before["Note"] == 1


@pytest.mark.parametrize(
    ("condition", "english", "german"),
    [
        ("cash >= 2", "Cash is 2 or more", "Cash auf 2 oder darüber steht"),
        ("2 > cash", "Cash is 1 or less", "Cash auf 1 oder darunter steht"),
        (
            "not (told or cash == 0)",
            "“Insurer told” is not ticked and Cash is not 0",
            "nicht abgehakt ist und Cash",
        ),
        (
            "told and (cash > 1 or alarm == Loud)",
            "ticked and (Cash is 2 or more or Alarm is Loud)",
            " oder Alarm auf",
        ),
        ("cash - alarm * 2 <= 1", "Cash − (Alarm × 2) is 1 or less", "Cash − (Alarm × 2) auf 1"),
    ],
)
def test_a_condition_is_worded_in_the_packs_language(story, condition, english, german):
    steps = [{"if": condition}, {"id": "done", "end": True}]
    assert english in words(story(steps).html("g")["timeline"])
    assert german in words(story(steps, language="de").html("g")["timeline"])


def test_a_secret_track_is_on_no_players_page(story):
    tracks = "[{id: cash, title: Cash, max: 3}, {id: mole, title: Zebra, secret: true}]"
    steps = "- {when: it rains, set: {mole: true}}\n- options: [{title: Wait}, {title: Hunt, if: mole%s}]\n"
    steps += "- {id: done, end: true}"
    assert story(steps % "", tracks, [BOARD]).codes() == {"spoiler"}
    workspace = story(steps % ", if_text: you have a lead", tracks, [BOARD])
    pages = workspace.html("g")
    assert workspace.check() == [] and "Only if you have a lead" in pages["cards"]
    assert "Zebra" in pages["timeline"] and "Zebra" not in pages["cards"] + pages["board"]


def test_a_layouts_secret_fields_are_secret_by_every_route(story):
    sheet = {"id": "sheet", "kind": "sheet", "source": "sheet.md", "audience": "table"}
    workspace = story(STORY, more=[sheet])
    workspace.write("content/g/sheet.md", "${story.incident.injects.note.options.0.outcome}")
    assert [each["code"] for each in workspace.build_faults()] == ["spoiler"]


def test_a_story_is_one_file_held_to_its_layouts_with_its_own_exhibits(story):
    log = {
        "id": "log",
        "layout": "log",
        "source": {"from": "story.log", "optional": True},
        "audience": "table",
    }
    workspace = story(STORY, more=[log])
    assert workspace.codes() == {"unresolved-reference"}
    second = (
        "incident: {injects: [{id: done, title: Done, text: Over., end: true}]}\nlog: {entries: [{txet: Up}]}"
    )
    workspace.write("content/g/stories/two.yaml", second)
    assert workspace.codes() == {"unknown-key", "missing-key"}
    workspace.replace("content/g/stories/two.yaml", "txet", "text")
    assert workspace.check() == []
    assert ["log" in workspace.html("g", story=name) for name in ("one", "two")] == [False, True]


def test_a_script_is_played_with_entries_a_list_and_an_interruption(story):
    tracks = [
        {"id": "calls", "title": "Calls", "max": 1},
        {"id": "suspect", "title": "Suspect", "levels": {"from": "rules.staff", "title": "name"}},
    ]
    call = {
        "id": "call",
        "title": "Call sheet",
        "layout": "script",
        "source": "call.yaml",
        "audience": "facilitator",
    }
    workspace = story("- {id: work}\n- {id: lost, end: true}\n- {id: won, end: true}", tracks, [call])
    workspace.write(
        "content/g/rules.yaml",
        "staff: [{id: ann, name: Ann, guilty: true}, {id: bo, name: Bo, guilty: false}]",
    )
    script = """
interrupt: {title: Stop the line, if: calls == 0}
sections:
  - title: Accuse
    steps:
      - {enter: suspect, change: {calls: 1}}
      - {say: "It is [the suspect](track:suspect.name).", if: suspect.guilty, go: "timeline#won"}
      - {say: We play on., go: resume}
"""
    workspace.write("content/g/call.yaml", script)
    assert workspace.check() == []
    printed = words(workspace.html("g")["call"])
    for expected in (
        "Only if Calls is 0",
        "Note Suspect.",
        "If Suspect is Ann",
        "[the suspect]",
        "Go to Timeline, card",
        "Go back",
    ):
        assert expected in printed
    workspace.replace("content/g/call.yaml", "go: resume", "next: Play on.")
    assert workspace.codes() == {"bad-value"}


def test_a_vote_a_debrief_and_a_tracks_place_print(story):
    tracks = [
        {"id": "stage", "title": "Stage", "max": 3, "place": "heading"},
        {"id": "tied", "title": "Tied once", "place": "none"},
        {"id": "money", "title": "Money", "max": 2, "place": "board"},
        {"id": "ayes", "title": "Ayes", "max": 2},
    ]
    injects = """
- {enter: [money, ayes], vote: {among: ayes}, text: "You have [minutes](track:timer) left."}
- {vote: {needed: 3}, options: [{title: Pay}, {title: Wait}], debrief: "Who could have said no?"}
- {id: over, end: true}
"""
    workspace = story(injects, tracks, [BOARD])
    assert workspace.check() == []
    pages = {name: words(markup) for name, markup in workspace.html("g").items()}
    assert [each["title"] for each in tracks if each["title"] in pages["board"]] == ["Stage", "Money"]
    for expected in ("Votes needed: 3", "For the debrief: Who could have said no?"):
        assert expected in pages["timeline"] and expected not in pages["cards"]


@pytest.mark.parametrize(("vote", "code"), [("among: alram", "play-target"), ("needed: 2", "bad-value")])
def test_a_vote_needs_something_to_count(story, vote, code):
    assert story(f"- vote: {{{vote}}}\n- {{id: over, end: true}}").codes() == {code}


def test_a_section_after_play_is_no_part_of_it(story):
    script = {"id": "script", "layout": "script", "source": "script.yaml", "audience": "facilitator"}
    workspace = story("- {id: over, end: true}", more=[script], play="script")
    sections = """
sections:
  - {title: Welcome, steps: [{say: Hello., go: "timeline#over"}]}
  - {title: Debrief, after_play: true, steps: [{when: They are quiet, say: What went well?}]}
"""
    workspace.write("content/g/script.yaml", sections)
    assert workspace.check() == []
    assert "What went well?" in workspace.html("g")["script"]
    assert "The game ends here. → Go to Script, Debrief." in words(workspace.html("g")["timeline"])
    workspace.replace("content/g/script.yaml", "after_play: true, ", "")
    assert workspace.codes() == {"play-unreachable"}


def test_a_card_reads_in_the_order_in_which_it_is_run(story):
    cases = "[{title: they hang up, change: {cash: -1}}, {title: they talk}]"
    step = f"{{show: board, expect: [Calm], by: facilitator, options: {cases}}}"
    workspace = story(
        f"- {step}\n- {{if: told, id: won, end: true}}\n- {{id: lost, end: true}}", more=[BOARD]
    )
    workspace.replace("content/g/stories/one.yaml", "they talk", "they talk\n      set: {told: true}")
    timeline = workspace.build("--paper=a4").pack("g").text("timeline")
    first = timeline[: timeline.index("Card 2")]
    assert re.findall("Show|Calm|they hang up|they talk|Go to card", first) == [
        *("Show", "Calm", "they hang up", "they talk", "Go to card")
    ]


def test_a_component_may_wait_for_a_story_that_has_its_exhibit(story):
    def exhibit(name):
        source = {"from": f"story.exhibits.{name}", "optional": True}
        return {"id": name, "layout": name, "source": source, "audience": "table"}

    workspace = story("- {id: over, end: true}", more=[exhibit("log"), exhibit("chat")])
    workspace.edit(
        "content/g/stories/one.yaml",
        lambda data: data.update(exhibits={"log": {"entries": [{"text": "Up"}]}}),
    )
    assert workspace.check() == []
    workspace.replace("content/g/game.yaml", "exhibits.log", "exhibits.lgo")
    assert workspace.codes() == {"unresolved-reference"}


def test_bookkeeping_prints_only_if_the_paper_names_it(story):
    tracks = [{"id": "asked", "title": "Asked already", "place": "none"}]
    injects = """
- {when: They ask, set: {asked: true}}
- {if: asked, if_text: they have asked}
- {id: over, end: true}
"""
    assert "Asked already" not in story(injects, tracks).html("g")["timeline"]
    unworded = story(injects.replace(", if_text: they have asked", ""), tracks)
    assert "Tick “Asked already”" in words(unworded.html("g")["timeline"])


@pytest.mark.parametrize(
    ("amount", "printed"),
    [
        ("2 * (2 - laps)", "Cash +4 if Laps is 0; Cash +2 if Laps is 1"),
        ("laps", "Cash + Laps"),
        ("2 * miles", "Cash + (2 × Miles)"),
    ],
)
def test_a_sum_with_few_results_is_worked_out(story, amount, printed):
    tracks = [
        {"id": name, "title": name.title(), "max": n} for name, n in [("cash", 9), ("laps", 2), ("miles", 9)]
    ]
    workspace = story(f"- {{change: {{cash: {amount}}}}}\n- {{id: over, end: true}}", tracks)
    assert printed in words(workspace.html("g")["timeline"])


def test_levels_may_differ_by_version(story):
    tracks = [{"id": "thief", "title": "Thief", "levels": {"from": "rules.casts[version].staff"}}]
    workspace = story("- {enter: thief}\n- {id: over, end: true}", tracks)
    workspace.write("content/g/rules.yaml", "casts: [{staff: [Ann, Bo]}, {staff: [Cy]}]")
    resolved = ResolvedGame(workspace.game("g"), {"story": "one"})
    assert [playing_of(resolved, n).play.tracks[0].levels for n in (1, 2)] == [("Ann", "Bo"), ("Cy",)]
