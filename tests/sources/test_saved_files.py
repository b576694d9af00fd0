"""Files as people save them read like a clean file, or get a message that names the cause."""

import codecs
import unicodedata

import pytest
from support import Scratch

CARDS = "content/night-watch/cards.yaml"
CLEAN = "cards:\n  - title: Café\n    text: Zoë’s log.\n    copies: 2\n"
EXPECTED = {"cards": [{"title": "Café", "text": "Zoë’s log.", "copies": 2}]}


def cards(workspace):
    assert workspace.check() == []
    return workspace.game("night-watch").documents["roles.source"].data


@pytest.mark.parametrize(
    "saved",
    [
        codecs.BOM_UTF8 + CLEAN.encode(),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.encode("utf-16"),
        codecs.BOM_UTF16_BE + CLEAN.encode("utf-16-be"),
        unicodedata.normalize("NFD", CLEAN),
        f"%YAML 1.1\n---\n{CLEAN}...\n",
        f"---\n{CLEAN}---\n",
        CLEAN.rstrip(),
        CLEAN.replace(": 2", ": +2"),
        CLEAN.replace(": 2", ': " 2"'),
        CLEAN.replace("log.", "log.  # checked"),
        "cards:\n  - <<: [{title: Café, copies: 9}, {title: B}]\n    text: Zoë’s log.\n    copies: 2\n",
    ],
)
def test_reads_like_a_clean_file(small, saved):
    small.write(CARDS, saved)
    assert cards(small) == EXPECTED


def test_an_alias_repeats_its_anchor(small):
    small.write(CARDS, "cards:\n  - &first {title: A, text: B}\n  - {<<: *first, title: C}\n")
    assert cards(small)["cards"][1] == {"title": "C", "text": "B"}


@pytest.mark.parametrize("typed", ["no", "007", "3:00", "1.10", "null", "2026-01-02", "0x1F", "Yes"])
def test_text_stays_as_typed(small, typed):
    small.write(CARDS, f"cards:\n  - title: {typed}\n    text: x\n")
    assert cards(small)["cards"][0]["title"] == typed


def test_choices_and_booleans_are_forgiving(small):
    small.replace(
        "content/night-watch/game.yaml",
        "size: poker\n    source: cards.yaml\n    shared_back: true",
        'source: cards.yaml\n    size: " POKER "\n    shared_back: Yes',
    )
    deck = small.game("night-watch").config.components[0]
    assert (deck.size, deck.shared_back) == ("poker", True)


def test_yml_accented_folders_and_litter(tmp_path):
    workspace = Scratch.with_games(tmp_path / "Mes jeux d’été", "night-watch")
    folder = workspace.root / "content/night-watch"
    for name in ("game", "cards", "rules"):
        (folder / f"{name}.yaml").rename(folder / f"{name}.yml")
    for litter in (".DS_Store", "cards.yaml~", "#cards.yaml#", ".cards.yaml.swp", "cards.yaml.bak"):
        (folder / litter).write_bytes(b"\0\xff")
    assert len(cards(workspace)["cards"]) == 3


@pytest.mark.parametrize(
    ("saved", "code", "line", "words"),
    [
        (CLEAN.replace("    text", "\ttext"), "tab-indent", 3, "tab"),
        (CLEAN.encode("cp1252"), "encoding", 2, "not UTF-8"),
        (CLEAN.encode("utf-16-le").replace(b"\xe9", b"e").replace(b"\xeb", b"e"), "encoding", 1, "UTF-16"),
        (CLEAN + "    title: Again\n", "duplicate-key", 5, "line 2"),
        (CLEAN + "<<<<<<< HEAD\n", "merge-conflict", 5, "conflict"),
        ("", "empty-file", 1, "empty"),
        ("# only a comment\n", "empty-file", 1, "empty"),
        (CLEAN.replace("Zoë’s log.", "Note: the log."), "unquoted-colon", 3, "colon"),
        (CLEAN.replace("Zoë’s log.", "Ask hire #3 first."), "cut-by-comment", 3, "#3 first"),
        (CLEAN.replace("Zoë’s log.", "Press the # key."), "cut-by-comment", 3, "# key"),
        (CLEAN.replace("Zoë’s log.", "**Bold** start"), "yaml-syntax", 3, "starts with"),
        (CLEAN.replace("Zoë’s log.", "!urgent call"), "yaml-syntax", 3, "tag"),
        (CLEAN.replace("Zoë’s log.", "&more to come"), "yaml-syntax", 3, "&more"),
        (CLEAN.replace("Zoë’s log.", "&now run"), "yaml-syntax", 3, "&now"),
        (CLEAN.replace("Zoë’s log.", '"Never closed'), "yaml-syntax", 3, "never closed"),
        (f"```yaml\n{CLEAN}```\n", "yaml-syntax", 1, "code fence"),
        (CLEAN.replace("title: ", "title:"), "yaml-syntax", 2, "no space"),
        (CLEAN.replace("text: ", "text:"), "yaml-syntax", 3, "no space"),
        ("cards:none\n", "yaml-syntax", 1, "no space"),
        ("cards:\n  - title:Café\n", "yaml-syntax", 2, "no space"),
        (CLEAN.replace("text: ", "text:\xa0"), "yaml-syntax", 3, "no-break space"),
        (CLEAN.replace("  ", "\xa0\xa0"), "yaml-syntax", 2, "no-break space"),
        (CLEAN.replace("Zoë’s log.", '"Stop," she said.'), "yaml-syntax", 3, "quotation mark"),
        (CLEAN.replace("Zoë’s log.", "'Tis night."), "yaml-syntax", 3, "quotation mark"),
        (CLEAN.replace("Zoë’s log.", r'"Open C:\Users"'), "yaml-syntax", 3, "backslash"),
        (CLEAN.replace("Zoë’s log.", r'"Open C:\new"'), "yaml-syntax", 3, "backslash"),
        (CLEAN.replace("Zoë’s log.", r'"Open logs\today"'), "yaml-syntax", 3, "backslash"),
        (CLEAN.replace("Zoë’s log.", "> 5 players"), "yaml-syntax", 3, "starts with"),
        (CLEAN + "---\n" + CLEAN, "yaml-syntax", 6, "second document"),
    ],
)
def test_names_the_cause(small, saved, code, line, words):
    small.write(CARDS, saved)
    [fault] = small.check()
    assert (fault.code, fault.position.file, fault.position.line) == (code, CARDS, line)
    assert words in fault.message


def test_a_file_that_nothing_reads_is_a_warning(small):
    small.write("content/night-watch/more-cards.yaml", CLEAN)
    assert [(each.code, each.severity) for each in small.check()] == [("unread-file", "warning")]


BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(9))
DEEP_ALIASES = "a0: &a0 []\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(60))


@pytest.mark.parametrize(
    "saved",
    [BOMB, DEEP_ALIASES, "a: &a [*a]", "[" * 100 + "]" * 100, "a: " + "x" * 2_000_000],
    ids=["aliases", "deep aliases", "cycle", "nesting", "size"],
)
def test_limits(small, saved):
    small.write(CARDS, saved)
    assert small.codes() == {"limit"}


def test_nesting_that_would_overflow_the_stack(small):
    small.write(CARDS, "[" * 100_000)
    assert ["nest" in each.message for each in small.check()] == [True]
