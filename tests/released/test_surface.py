"""A program written against a release keeps working."""

import inspect
import json
import re
import shutil

import click
import pytest
import yaml
from support import CHECKOUT, Scratch

from tablepack import extension
from tablepack.cli.main import main

HERE = CHECKOUT / "tests/released"
SURFACE = yaml.safe_load((HERE / "surface.yaml").read_text(encoding="utf-8"))


@pytest.mark.parametrize(("name", "flags"), SURFACE["commands"].items())
def test_commands_flags_and_choices(name, flags):
    options = {
        flag: each for each in main.get_command(click.Context(main), name).params for flag in each.opts
    }
    for flag, choices in flags.items():
        assert set(choices) <= set(getattr(options[flag].type, "choices", ()))


def test_diagnostic_codes():
    documented = (CHECKOUT / "docs/checks.md").read_text(encoding="utf-8")  # test_docs ties it to the source
    rows = re.findall(r"^\| (.*?) (?:is|are) retired\b", (CHECKOUT / "CHANGELOG.md").read_text("utf-8"), re.M)
    retired = {code for row in rows for code in re.findall("`(.*?)`", row)}
    assert {code for code in SURFACE["codes"] if f"| `{code}` |" not in documented} == retired


@pytest.mark.parametrize(("name", "parameters"), SURFACE["extension"].items())
def test_the_extension_interface(name, parameters):
    assert name in extension.__all__
    if parameters:
        signature = inspect.signature(getattr(extension, name))
        assert list(signature.parameters)[: len(parameters)] == parameters
        signature.bind(**dict.fromkeys(parameters))


@pytest.mark.parametrize("root", [CHECKOUT, HERE / "7b82840"], ids=["shipped", "released"])
def test_pack_names(root):
    assert set(SURFACE["packs"]) <= set(Scratch(root).zip_names())


def test_the_first_releases_pack_names():
    first = ("stop-the-line/", "malware-management/", "night-watch/")
    wanted = {name for name in SURFACE["packs"] if name.startswith(first)}
    assert wanted == set(Scratch(HERE / "e621904").zip_names())


def test_json_keys(small):
    manifest = small.build().manifest
    pack = manifest["packs"][0]
    assert manifest["format"] == 1
    assert {"game", "variant", "paper", "sides", "ink", "zip", "files", "accessible"} <= set(pack)
    assert {"path", "audience", "stock", "sheets", "two_sided", "sha256", "components"} <= set(
        pack["files"][0]
    )
    assert {"id", "kind", "count", "pages"} <= set(pack["files"][0]["components"][0])
    small.write("content/night-watch/rules.yaml", "")
    fault = json.loads(small.run("check", "--format=json").stdout)["diagnostics"][0]
    assert {"code", "severity", "file", "line", "column", "message", "hint"} <= set(fault)


@pytest.mark.parametrize(("game", "by_audience"), SURFACE["template_variables"].items())
def test_template_variables(tmp_path, game, by_audience):
    shutil.copytree(HERE / "e621904", tmp_path / "released")
    workspace = Scratch(tmp_path / "released")
    components = []
    for audience, names in by_audience.items():
        names = [
            *names,
            "asset",
            "type_size",
            "game.id",
            "game.title",
            "colours.on_main",
            "colours.main_tint",
        ]
        names += [f"component.{key}" for key in ("id", "title", "audience", "size")]
        tests = "".join(f"{{% if {name} is undefined %}}no {name} {{% endif %}}" for name in names)
        filters = "{{ 2|signed }} {{ 2|words|capital }} {{ 2|plural('try', 'tries') }} {{ '*a*'|inline }}"
        workspace.write(f"templates/{audience}.html", tests + filters + "{{ '# b'|markdown(shift=1) }}")
        components += [
            {"id": audience, "kind": "sheet", "audience": audience, "template": f"{audience}.html"}
        ]
    workspace.edit(f"content/{game}/game.yaml", lambda config: config.update(components=components))
    assert set(workspace.html(game).values()) == {'+2 Two 2 tries <em>a</em><h2 id="b">b</h2>'}
