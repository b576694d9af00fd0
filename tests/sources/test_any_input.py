"""No input to the reader or the reference syntax gives a traceback."""

import contextlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import CHECKOUT, Scratch

from tablepack.diagnostics import ContentError
from tablepack.model.shape import Shape
from tablepack.resolve.scope import Scope
from tablepack.sources.text import decode
from tablepack.sources.yaml_file import parse_yaml

YAML_BITS = [*"-:#&*!|>'\"%@`[]{},?\t\n \\", ": ", "- ", "\n  ", "<<", "&a ", "*a", "---\n", "a", "1", "é"]
YAML_BITS += ['"\\ud800"', '"\\0"', "!!set ", "\u2028", "only: ", "${", "id: ", "9" * 30]
REFERENCE_BITS = [
    "${",
    "}",
    "|",
    ".",
    "$",
    ":",
    ",",
    " ",
    "0",
    "²",
    "-1",
    "n",
    "list",
    "map",
    "loop",
    "variant",
]
REFERENCE_BITS += ["words", "signed", "plural", "abs", "or", "capital", "__class__"]


def joined(bits):
    return st.lists(st.sampled_from(bits), max_size=20).map("".join)


@pytest.fixture(scope="module")
def scratch(tmp_path_factory):
    return Scratch.with_games(tmp_path_factory.mktemp("fuzz"), "night-watch")


@settings(max_examples=500)
@given(st.binary() | st.text().map(str.encode) | joined(YAML_BITS).map(str.encode))
def test_the_reader_gives_data_or_a_position(raw):
    try:
        faults = parse_yaml(decode(raw, "f"), "f", Shape())[1]
    except ContentError as error:
        faults = error.diagnostics
        assert faults
    assert all(fault.position.line >= 1 and fault.position.column >= 1 and fault.hint for fault in faults)


@settings(max_examples=200)
@given(st.sampled_from(["game.yaml", "cards.yaml", "rules.yaml"]), st.integers(0, 250), joined(YAML_BITS))
def test_any_slip_in_a_real_file_is_checked_without_a_crash(scratch, name, offset, slip):
    name = f"content/night-watch/{name}"
    clean = (CHECKOUT / name).read_text()
    scratch.write(name, clean[:offset] + slip + clean[offset:])
    try:
        assert scratch.run("check").exit_code in (0, 1)
    finally:
        scratch.write(name, clean)


@pytest.fixture(scope="module")
def scope(tmp_path_factory):
    workspace = Scratch.with_games(tmp_path_factory.mktemp("references"), "night-watch")
    workspace.write("content/night-watch/rules.yaml", "n: -1\nlist: [1, a, []]\nmap: {n: }\nloop: ${loop}\n")
    return Scope(workspace.game("night-watch"), {}, "table")


@settings(max_examples=500)
@given(joined(REFERENCE_BITS))
def test_a_reference_is_filled_in_or_refused(scope, text):
    with contextlib.suppress(ContentError):
        filled = scope.expand("${" + text + "}", ("guide.source",))
        assert "${" not in filled or "$${" in text or "$$" in text
