"""`translate` can lose nothing that a translator wrote, and lends a secret's translation to no other text."""

import json
import subprocess
from random import Random
from shutil import which

import polib
import pytest
import yaml
from support import Scratch

from tablepack.authoring.translating import likeness
from tablepack.sources.po_file import parse_po

HOME = "content/g/"
PO = HOME + "locales/de.po"
GAME = """format: 1
title: Tiny
data: {stories: {folder: stories, schema: story.json}}
audiences: {crew: {title: Crew}}
components: [{id: cards, layout: cards, source: cards.yaml, audience: table}]
"""
READERS = {"open": ["table", "crew"], "crew": ["crew"], "secret": []}
SCHEMA = {
    "x-prose": True,
    "properties": {name: {"x-audiences": who, "items": {"type": "string"}} for name, who in READERS.items()},
}


class Desk(Scratch):
    """A game whose texts are lists in two stories, with a translator at work on it."""

    def __init__(self, root):
        super().__init__(root)
        self.write(HOME + "game.yaml", GAME)
        self.write(HOME + "cards.yaml", "cards: [{title: Card}]")
        self.write("schemas/story.json", json.dumps(SCHEMA))
        self.story("first")

    def story(self, name="second", draft=False, **texts):
        story = {"open": ["Start"]} | {field: each for field, each in texts.items() if each}
        self.write(f"{HOME}stories/{name}.yaml", yaml.safe_dump({"draft": draft, **story}))

    def translate(self):
        result = self.run("translate", "g", "de")
        assert result.exit_code == 0, result.output
        return self.entries()

    def entries(self):
        return parse_po(self.read(PO), PO)

    def fill_in(self, text, translation, comment=""):
        entries = self.entries()
        entry = entries.find(text)
        entry.msgstr, entry.fuzzy = translation, False
        entry.tcomment = "\n".join(filter(None, [entry.tcomment, comment]))
        self.write(PO, str(entries))

    def append(self, lines):
        self.write(PO, f"{self.read(PO)}\n{lines}\n")


@pytest.fixture
def desk(tmp_path):
    return Desk(tmp_path)


TEXTS = [
    *(
        f"The {who} had the {what} all night."
        for who in ("butler", "cook", "maid", "nurse")
        for what in ("key", "keys")
    ),
    "Lock",
    'A "quoted" back\\slash,\na new line, ' + "going on and on " * 6 + "to the end",
]
EDITS = [
    "put",
    "put",
    "reword",
    "reword",
    "reword",
    "remove",
    "draft",
    "fill in",
    "fill in",
    "merge",
    "merge",
]
MERGED_IN = [
    '# MARK\nmsgid "TEXT"\nmsgstr ""',
    '#, fuzzy\nmsgid "TEXT"\nmsgstr "MARK"',
    '#~ msgid "TEXT"\n#~ msgstr "MARK"',
    'msgctxt "elsewhere MARK"\nmsgid "TEXT"\nmsgstr "MARK-words"',
    '# MARK\nmsgid "A text that has gone"\nmsgstr ""',
    "# MARK",
]


@pytest.mark.parametrize("seed", range(6))
def test_no_run_of_edits_loses_a_translation_or_leaks_one(desk, seed):
    random, is_draft = Random(seed), False
    fields = {source: random.choice(list(READERS)) for source in random.sample(TEXTS, 4)}
    translations, marks, made_for = {}, [], {}

    def update():
        desk.story(draft=is_draft, **{name: [t for t in fields if fields[t] == name] for name in READERS})
        return desk.translate()

    update()
    for number, edit in enumerate(["fill in"] * 5 + random.choices(EDITS, k=30)):
        mark, source, other = f"mark{number}x", random.choice(list(fields)), random.choice(TEXTS)
        if edit in ("put", "reword"):
            fields[other] = random.choice(list(READERS))
        if edit in ("reword", "remove") and len(fields) > 2:
            del fields[source]
        elif edit == "draft" or is_draft:
            is_draft = not is_draft
        elif edit == "fill in":
            typed_over = desk.entries().find(source).msgstr
            marks = [each for each in marks if each != typed_over]
            desk.fill_in(source, words := f"{mark} „{source}\u2028“", f"{mark}-comment")
            translations[source], made_for[words] = words, {fields[source]}
            marks.append(f"{mark}-comment")
        elif edit == "merge":
            lines = random.choice(MERGED_IN)
            desk.append(lines.replace("MARK", mark).replace("TEXT", polib.escape(source)))
            marks.append(f"{mark}-words" if "-words" in lines else mark)
        entries = [each for each in update() if not each.msgctxt]

        saved, by_text = desk.read(PO), {each.msgid: each for each in entries}
        assert len(by_text) == len(entries) and [each for each in marks if each not in saved] == []
        for source, words in translations.items():
            assert (by_text[source].msgstr, by_text[source].fuzzy) == (words, False)
            assert by_text[source].obsolete == (is_draft or source not in fields)
            made_for[words] |= set() if by_text[source].obsolete else {fields[source]}
        for source, field in () if is_draft else fields.items():
            places = made_for.get(by_text[source].msgstr, [field])
            assert any(set(READERS[field]) <= set(READERS[place]) for place in places)
    update()
    assert desk.read(PO) == saved


def test_a_drafted_story_gets_its_translations_back(desk):
    desk.story(open=[TEXTS[0]])
    desk.translate()
    desk.fill_in(TEXTS[0], "Der Butler")
    desk.story(open=[TEXTS[0]], draft=True)
    desk.story("third", open=[TEXTS[1]])
    assert desk.translate().find(TEXTS[1]).fuzzy
    desk.story(open=[TEXTS[0]])
    entry = desk.translate().find(TEXTS[0])
    assert (entry.msgstr, entry.fuzzy) == ("Der Butler", False)


@pytest.mark.parametrize(
    "steps",
    [
        [{}, {"open": [TEXTS[1]]}],
        [{"crew": [TEXTS[1]]}],
        [{"secret": [TEXTS[1]]}, {"open": [TEXTS[1]]}],
        [{"secret": [TEXTS[1]]}, {}, {"open": [TEXTS[1]]}],
    ],
)
def test_a_secrets_translation_reaches_no_wider_audience(desk, steps):
    desk.story(secret=[TEXTS[0]])
    desk.translate()
    desk.fill_in(TEXTS[0], "Der Butler", "He did it.")
    for texts in steps:
        desk.story(**texts)
        entries = desk.translate()
    entry = entries.find(TEXTS[1])
    assert (entry.msgstr, entry.tcomment, entry.previous_msgid) == ("", "", None)
    assert "Der Butler" in desk.read(PO)


def test_two_reviewed_translations_both_wait_for_a_person(desk):
    desk.translate()
    desk.fill_in("Card", "Karte")
    desk.append('msgid "Card"\nmsgstr "Pappe"')
    assert [each.msgstr for each in desk.translate() if each.msgid == "Card"] == ["Karte", "Pappe"]
    assert "bad-translation" in desk.codes()


def test_a_file_that_cannot_be_read_is_left_alone(desk):
    desk.translate()
    desk.append("<<<<<<< HEAD")
    before = desk.read(PO)
    assert (desk.run("translate", "g", "de").exit_code, desk.read(PO)) == (1, before)


def test_blanks_are_flagged_and_gettext_accepts_the_file(desk):
    assert desk.run("translate", "g", "pl").exit_code == 0
    entries = polib.pofile(desk.read(file := HOME + "locales/pl.po"))
    assert {"%(" in each.msgid + each.msgid_plural for each in entries if "python-format" in each.flags} == {
        True
    }
    assert not any("%(" in each.msgid for each in entries if "python-format" not in each.flags)
    if which("msgfmt"):
        subprocess.run(["msgfmt", "--check", "-o", desk.root / "pl.mo", desk.root / file], check=True)


def test_the_work_of_matching_a_text_does_not_grow_with_their_number():
    class Counted(list):
        reads = 0

        def __getitem__(self, index):
            self.reads += 1
            return super().__getitem__(index)

    def sentence(number, verb):
        return f"The clerk at desk {number * 7919 % 100003} {verb} the invoice for order {number}."

    alike = likeness.Likeness([sentence(number, "pays") for number in range(2000)])
    alike._runs = Counted(alike._runs)
    assert [alike.nearest(sentence(number, "has paid"))[0] for number in range(0, 2000, 20)] == [
        *range(0, 2000, 20)
    ]
    assert alike._runs.reads <= 100 * 10
