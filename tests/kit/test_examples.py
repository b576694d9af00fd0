"""The examples in docs/layouts.md build, and print every word to those who may see it."""

import json
import re

import pytest
import yaml
from support import CHECKOUT, Scratch, folded

from tools.layout_pictures import GAME, VARIANT, example_files

LAYOUTS = sorted(path.stem for path in (CHECKOUT / "schemas/kit").glob("*.json"))
FILES = example_files()
COMPONENTS = yaml.safe_load(FILES["game.yaml"])["components"]


@pytest.fixture(scope="module")
def pack(tmp_path_factory):
    workspace = Scratch(tmp_path_factory.mktemp("examples"))
    for name, text in FILES.items():
        workspace.write(f"content/{GAME}/{name}", text)
    assert workspace.check() == []
    return workspace.build("--paper=a4", VARIANT).pack(GAME)


def sentences(value):
    if isinstance(value, str):
        return [folded(value)] if re.fullmatch(r"[\w,.?'\s]+[.?]\s*", value) else []
    if isinstance(value, dict):
        value = [] if "only" in value else list(value.values())
    return [found for child in value for found in sentences(child)] if isinstance(value, list) else []


def test_every_layout_has_an_example_and_a_small_picture():
    assert sorted({component["layout"] for component in COMPONENTS}) == LAYOUTS
    sizes = {path.stem: path.stat().st_size for path in (CHECKOUT / "docs/layouts").iterdir()}
    assert sorted(sizes) == sorted([*LAYOUTS, "icons"])
    assert max(sizes.values()) < 40_000


def test_every_sentence_is_printed_except_an_exhibits_note(pack):
    printed = " ".join(pack.text(component["id"]) for component in COMPONENTS)
    written = [found for text in FILES.values() for found in sentences(yaml.safe_load(text))]
    assert len(written) > 25
    assert [each for each in written if each not in printed] == [
        "The company has no contract with this sender."
    ]


def test_expected_responses_are_on_the_timeline_alone(pack):
    for secret in ("They distrust the screens.", "readings were wrong", "Hand over"):
        assert secret in pack.text("timeline")
        assert secret not in pack.text("injects")


def test_this_variants_row_is_picked_out(pack):
    assert "3 2 ▶ 4 3 5 3" in pack.text("rules-card")


def test_every_item_of_every_list_can_be_limited_to_some_variants():
    def records(node):
        if isinstance(node, dict):
            if "properties" in node.get("items", {}):
                yield node["items"]
            node = list(node.values())
        for child in node if isinstance(node, list) else ():
            yield from records(child)

    schemas = [json.loads(path.read_bytes()) for path in (CHECKOUT / "schemas/kit").rglob("*.json")]
    found = list(records(schemas))
    assert len(found) > 8
    assert [each["description"] for each in found if "only" not in each["properties"]] == []
