"""Whatever changes on a sheet changes the code that Start here gives for it, and no other code."""

import copy
import re

import pypdfium2
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st
from support import Scratch

GAME = {
    "format": 1,
    "title": "Flood",
    "components": [
        {"id": "case", "kind": "sheet", "audience": "facilitator", "source": "case.md", "sides": 2},
        {"id": "scenes", "kind": "sheet", "audience": "facilitator", "source": "scenes.md", "overleaf": True},
        {"id": "notes", "kind": "sheet", "audience": "facilitator", "source": "notes.md", "overleaf": True},
        {"id": "rules", "kind": "sheet", "audience": "table", "source": "rules.md"},
        {"id": "roles", "kind": "deck", "audience": "table", "source": "roles.yaml"},
    ],
}
FILES = {f"{name}.md": f"# {name}\n\nWords." for name in ("case", "scenes", "notes", "rules")} | {
    "game.yaml": GAME,
    "roles.yaml": {"cards": [{"title": name, "text": "Keys.", "back": "Role"} for name in ("Cook", "Clerk")]},
}
EDITS = [
    *(((name,), "# Other words") for name in FILES if name.endswith(".md")),
    *((("roles.yaml", "cards", 1, key), value) for key, value in {"back": "Spy", "copies": 2}.items()),
    *((("game.yaml", "components", 0, key), value) for key, value in {"title": "File", "sides": 1}.items()),
    (("game.yaml", "components", 3, "copies"), 2),
    (("game.yaml", "components", 4, "gutter"), 3),
    (("game.yaml", "marking"), "Confidential"),
    (("game.yaml", "audiences"), {"crew": {"title": "Unused"}}),
    (("game.yaml", "palette"), {"main": "#401010"}),
]


def printed(workspace, edits):
    """Give the pack code, and the code and the pictures of each piece on Start here."""
    files = copy.deepcopy(FILES)
    for (*way, last), value in edits:
        holder = files
        for step in way:
            holder = holder[step]
        holder[last] = value
    for name, content in files.items():
        workspace.write(f"content/flood/{name}", content if name.endswith(".md") else yaml.dump(content))
    pack = workspace.build("--paper", "a4").pack("flood")
    codes = re.search(r"Code (\w{4}) (\w{4}) (\w{4}) ", pack.text("start-here")).groups()
    pieces = {}
    for name, code in zip(("case", "rules", "roles"), codes, strict=True):
        with pypdfium2.PdfDocument(pack.path(name)) as pdf:
            pages = pack.component(name)["pages"]
            pictures = [pdf[n - 1].render().to_pil().tobytes() for n in pages]
        pieces[name] = code, pictures
    return pack.entry["edition"], pieces


def test_a_piece_has_a_new_code_exactly_when_it_prints_differently(tmp_path):
    workspace = Scratch(tmp_path)
    pack_code, before = printed(workspace, [])

    def holds(edits):
        new_pack_code, after = printed(workspace, edits)
        for name, (code, pictures) in before.items():
            assert (after[name][0] != code) == (after[name][1] != pictures), name
        assert (new_pack_code != pack_code) == (after != before)

    for edit in EDITS:
        holds([edit])
    settings(max_examples=6)(given(st.lists(st.sampled_from(EDITS), min_size=2, max_size=4))(holds))()
