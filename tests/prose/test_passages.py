"""Schemas say what is prose. With no schema, what is printed is offered."""

import json

import pytest
from support import CHECKOUT, Scratch

from tablepack.prose import printed
from tablepack.prose.passages import prose_of
from tablepack.prose.translation import translated

HOME = "content/g/"
GAME = """format: 1
title: Tiny
components:
  - {id: cards, kind: deck, audience: table, source: cards.yaml, %s}
"""


@pytest.fixture
def tiny(tmp_path):
    return Scratch(tmp_path)


def own_deck(workspace, cards, front, more=""):
    workspace.write(HOME + "game.yaml", GAME % f"template: g/card.html, {more}")
    workspace.write(HOME + "cards.yaml", f"cards: {cards}")
    workspace.write("templates/g/card.html", f"{{% block front %}}{front}{{% endblock %}}")


def offered(workspace):
    return {each.text for each in prose_of(workspace.game("g"))} - {"Tiny", "Cards"}


def german(workspace, words, **variant):
    entries = (f'msgid "{source}"\nmsgstr "{text}"' for source, text in words.items())
    workspace.write(HOME + "locales/de.po", "\n\n".join(entries))
    return workspace.html("g", "de", **variant)["cards"]


def test_a_layouts_words_are_offered_whatever_they_look_like(tiny):
    tiny.write(HOME + "game.yaml", GAME % "layout: cards")
    cards = "[{id: lock, title: lock, text: yes/no, back: Open plan.png, picture: plan.png, colour: red}]"
    tiny.write(HOME + "cards.yaml", f"cards: {cards}")
    assert offered(tiny) == {"lock", "yes/no", "Open plan.png"}


def test_with_no_schema_what_is_printed_is_offered(tiny):
    tiny.write(HOME + "assets/plan.svg", '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"/>')
    own_deck(
        tiny,
        "[{id: job, job: job, name: Ada King, tag: a.png, says: '${echo}', kind: event, look: dark,"
        " art: plan.svg, alt: A plan, extra: Only events, note: Never printed}]",
        '<p class="x {{ card.look }}">{{ card.job|upper ~ card.tag }} {{ card.name.split()[-1] }}'
        " {{ card.says }}"
        '{% if card.kind == "event" %}{{ card.extra|markdown }}{% endif %}'
        '<img src="{{ asset(card.art) }}" alt="{{ card.alt }}">',
    )
    tiny.write(HOME + "rules.yaml", "echo: Heard\nunused: Unheard")
    assert offered(tiny) == {"job", "Ada King", "a.png", "Heard", "Only events", "A plan"}


def test_a_template_that_fails_hides_nothing_from_the_translator(tiny):
    own_deck(tiny, "[{title: One, text: Two}]", "{{ card.title }}{{ card.txet }}")
    assert offered(tiny) == {"One", "Two"}


@pytest.mark.parametrize(
    ("said", "field", "expected"),
    [
        ({"x-prose": True}, {"type": "string"}, {"shown", "hidden"}),
        ({"x-prose": True}, {"x-prose": False}, set()),
        ({"x-prose": True}, {"pattern": "^[a-z]+$"}, set()),
        ({"x-prose": True}, {"pattern": "\\S"}, {"shown", "hidden"}),
        ({}, {"enum": ["shown", "hidden"]}, set()),
        ({}, {"enum": ["shown", "hidden"], "x-prose": True}, {"shown", "hidden"}),
        ({}, {"type": "string"}, {"shown"}),
    ],
)
def test_a_schema_of_ones_own(tiny, said, field, expected):
    own_deck(tiny, "[{a: shown, b: hidden}]", "{{ card.a }}", "schema: g.json")
    schema = {**said, "properties": {"cards": {"items": {"additionalProperties": field}}}}
    tiny.write("schemas/g.json", json.dumps(schema))
    assert offered(tiny) == expected


@pytest.mark.parametrize(
    ("front", "expected"),
    [
        ('{{ "yes" if card.kind == "Event" }}', "yes"),
        ('{{ "yes" if card.kind|lower in ["event"] and card.kind != "Ereignis" }}', "yes"),
        ('{{ {"Event": "yes"}[card.kind] }}{{ {"Event": "!"}.get(card.kind) }}', "yes!"),
        ('{{ {card.kind: "yes"}[card.kind] }}', "yes"),
        ('{{ source.cards|selectattr("kind", "eq", "Event")|list|length }}', "1"),
        ('{{ [card.kind].index("Event") }}{{ "yes" if card.kind.startswith("Ev") }}', "0yes"),
        (
            '<i class="{% if 1 %}a{% endif %} {{ card.kind|lower }}" title="{{ card.kind }}">',
            '<i class="a event" title="Ereignis">',
        ),
        ('<i class="n{{ card.kind|length }}">{{ card.kind|written }}', '<i class="n8">Event'),
    ],
)
def test_a_word_that_is_printed_keeps_its_meaning_in_a_template(tiny, front, expected):
    own_deck(tiny, "[{kind: Event}]", "{{ card.kind }} " + front)
    assert german(tiny, {"Event": "Ereignis"}) == f"Ereignis {expected}"


def test_computed_words_are_translated(tiny):
    own_deck(
        tiny, "[{title: Alarm}]", "{{ computed.verdict }} {{ computed.names[0] }} {{ computed.names|length }}"
    )
    verdict = "'Loud' if count(cards, title='Alarm') > 0 else 'Quiet'"
    formulas = f'computed: {{verdict: "{verdict}", names: cards.title}}'
    tiny.write(HOME + "game.yaml", tiny.read(HOME + "game.yaml") + formulas)
    assert tiny.html("g")["cards"] == "Loud Alarm 1"
    assert offered(tiny) == {"Loud", "Alarm"}
    assert german(tiny, {"Loud": "Laut", "Alarm": "Sirene"}) == "Laut Sirene 1"


def test_a_key_is_offered_where_a_template_marks_it(tiny):
    own_deck(tiny, "[{stats: {Speed: 3}}]", "{% for name in card.stats %}{{ _(name) }}{% endfor %}")
    assert offered(tiny) == {"Speed"}
    assert german(tiny, {"Speed": "Tempo"}) == "Tempo"


def test_phrases_are_found_in_every_template_that_is_used(tiny):
    own_deck(tiny, "[{}]", '{% if 0 %}{% include "other/part.html" %}{% endif %}')
    tiny.write("templates/other/part.html", '{{ _("Elsewhere") }}')
    tiny.write("templates/g/unused.html", '{{ _("Unused") }}')
    assert offered(tiny) == {"Elsewhere"}


def test_one_story_cannot_change_anothers_translation(tiny):
    own_deck(tiny, "[{}]", "{{ story.job }}")
    stories = "data: {stories: {folder: stories}}\naxes: {story: {from: stories}}"
    tiny.write(HOME + "game.yaml", tiny.read(HOME + "game.yaml") + stories)
    tiny.write(HOME + "stories/a.yaml", "job: cleaner")
    tiny.write(HOME + "stories/b.yaml", "job: cook\ncleaner: Sam\nstaff: [{id: cleaner}]")
    assert german(tiny, {"cleaner": "Putzkraft"}, story="a") == "Putzkraft"


def test_a_shipped_translation_is_checked_without_rendering(monkeypatch):
    monkeypatch.delattr(printed, "printed")
    for name in ("malware-management", "malware-management-hour"):
        result = translated(Scratch(CHECKOUT).game(name), "de")
        assert (result.faults, result.is_finished) == ([], True)
