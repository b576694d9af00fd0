"""The docs say what the program does."""

import re

import click
import pytest
from support import CHECKOUT

from tablepack import limits
from tablepack.check.registry import FIRST, LAST
from tablepack.check.workspace import check_workspace
from tablepack.cli.main import main
from tablepack.workspace import Workspace
from tools.codes import CODES
from tools.generate_docs import pages

PAGES = [CHECKOUT / "README.md", *sorted(CHECKOUT.glob("docs/*.md"))]


def test_generated_pages_are_current():
    stale = [name for name, text in pages().items() if (CHECKOUT / "docs" / name).read_text() != text]
    assert stale == [], "run `make docs`"


def test_every_code_is_described_once():
    core = [path for path in CHECKOUT.glob("src/tablepack/**/*.py") if "games" not in path.parts]
    pattern = r'(?:Diagnostic\(|Refusal\(|report\(|return \(?(?=\s*"play-))\s*"([a-z-]+)"'
    used = {code for path in core for code in re.findall(pattern, path.read_text())}
    described = [code for codes in CODES.values() for code in codes]
    of_checks = {check.code for check in (*FIRST, *LAST)}  # Described by their docstrings.
    assert sorted(used - (of_checks - {*described}) | {"tab-indent", "unquoted-colon"}) == sorted(described)
    extensions = {game.config.extension: game.extension for game in check_workspace(Workspace(CHECKOUT))[0]}
    own = [check for extension in extensions.values() for check in extension.checks]
    codes = [*{*described, *(check.code for check in (*FIRST, *LAST))}, *(check.code for check in own)]
    assert all(check.reason for check in (*FIRST, *own, *LAST))
    assert len(codes) == len(set(codes))


def test_documented_options_equal_accepted_ones():
    synopsis = (CHECKOUT / "docs/commands.md").read_text().split("```")[1]
    entries = (entry.split(maxsplit=1) for entry in synopsis.split("tablepack ")[1:])
    documented = {name: set(re.findall(r"--[\w-]+", " ".join(rest))) for name, *rest in entries}
    context = click.Context(main)
    commands = {name: main.get_command(context, name) for name in main.list_commands(context)}
    accepted = {
        name: {o for p in c.params for o in p.opts if o.startswith("--")} for name, c in commands.items()
    }
    assert documented == accepted


def test_every_limit_is_stated():
    stated = (CHECKOUT / "docs/designer.md").read_text().partition("## Limits")[2]
    values = [value for name, value in vars(limits).items() if name.isupper()]
    assert [value for value in values if not re.search(rf"\b{value:,}\b(?!,\d)", stated)] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    prose = re.sub(r"```.*?```|`[^`\n]*`", "", page.read_text(), flags=re.DOTALL)
    for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / file if file else page
        assert target.exists(), file
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings]
