"""A variant is made again only if a file that it read has changed, and the build is still the cold one."""

import os
import shutil

import pytest

from tablepack.check import workspace as checking
from tablepack.pack import variants

GAME = """format: 1
title: Tales
data: {tales: {folder: tales}}
axes: {tale: {from: tales}}
components: [{id: note, kind: sheet, audience: table, template: note.html}]
"""


def files_in(folder):
    paths = [path for path in folder.rglob("*") if path.is_file() and ".cache" not in path.parts]
    return {path.relative_to(folder): path.read_bytes() for path in paths}


@pytest.fixture
def tales(small):
    small.write("content/tales/game.yaml", GAME)
    for name in ("fox", "owl"):
        small.write(f"content/tales/tales/{name}.yaml", f"title: {name}\nmoral: Trust no {name}")
    small.write("templates/note.html", "<p>{{ tale.moral }}</p>")
    return small


def made_after(change, workspace, monkeypatch):
    workspace.build("--paper", "a4")
    change()
    made, typeset = [], variants.typeset_variants

    def noting(root, changed, *rest):
        made.extend(each.name for each in changed)
        return typeset(root, changed, *rest)

    with monkeypatch.context() as patch:
        patch.setattr(variants, "typeset_variants", noting)
        warm = files_in(workspace.build("--paper", "a4").folder)
    shutil.rmtree(workspace.root / "build")
    assert warm == files_in(workspace.build("--paper", "a4").folder)
    return made


@pytest.mark.parametrize(
    ("file", "old", "new", "made"),
    [
        ("content/tales/tales/fox.yaml", "Trust", "Feed", ["tales-fox"]),
        ("content/tales/game.yaml", "Tales", "Fables", ["tales-fox", "tales-owl"]),
        ("content/night-watch/rules.yaml", "day_minutes: 5", "day_minutes: 6", ["night-watch"]),
        ("templates/note.html", "<p>", "<p>So: ", ["night-watch", "tales-fox", "tales-owl"]),
    ],
)
def test_an_edit_redoes_only_the_variants_that_read_it(tales, monkeypatch, file, old, new, made):
    assert made_after(lambda: tales.replace(file, old, new), tales, monkeypatch) == made


@pytest.mark.parametrize("reach", ["tales.fox.moral", "tales.values()|map(attribute='moral')|join"])
def test_a_variant_that_quotes_another_story_follows_it(tales, monkeypatch, reach):
    tales.write("templates/note.html", f"<p>{{{{ {reach} }}}}</p>")
    made = made_after(
        lambda: tales.replace("content/tales/tales/fox.yaml", "Trust", "Feed"), tales, monkeypatch
    )
    assert made == ["tales-fox", "tales-owl"]


def test_a_deleted_pack_comes_back_alone(tales, monkeypatch):
    delete = (tales.root / "build/tales/tales-owl-a4.zip").unlink
    assert made_after(delete, tales, monkeypatch) == ["tales-owl"]


def test_a_kept_variant_keeps_its_files_and_its_warnings(tales):
    tales.write("templates/note.html", '<p style="color: {{ tale.ink }}">{{ tale.moral }}</p>')
    tales.replace("content/tales/tales/owl.yaml", "title", "ink: '#aaa'\ntitle")
    tales.replace("content/tales/tales/fox.yaml", "title", "ink: black\ntitle")
    first = tales.run("build", "--jobs", "1")
    tales.replace("content/tales/tales/fox.yaml", "Trust", "Feed")
    assert "contrast" in first.stdout
    assert tales.run("build", "--jobs", "1").output == first.output
    assert (tales.root / "build/tales/tales-owl-a4.zip").is_file()


def read_during(command, monkeypatch):
    read, load = [], checking.load_worded
    with monkeypatch.context() as patch:
        patch.setattr(
            checking, "load_worded", lambda space, name, *rest: read.append(name) or load(space, name, *rest)
        )
        return read, command()


def test_a_game_whose_files_are_unchanged_is_not_even_read(tales, monkeypatch):
    tales.build()
    tales.replace("content/tales/tales/fox.yaml", "Trust", "Feed")
    read, built = read_during(tales.build, monkeypatch)
    assert read == ["tales"]
    assert [pack["game"] for pack in built.manifest["packs"]] == ["night-watch"] * 2 + ["tales"] * 4


def test_an_edition_follows_its_parent(tales, monkeypatch):
    tales.write("content/fables/game.yaml", "format: 1\nextends: tales\ntitle: Fables")
    made = made_after(
        lambda: tales.replace("content/tales/tales/fox.yaml", "Trust", "Feed"), tales, monkeypatch
    )
    assert made == ["fables-fox", "tales-fox"]


def test_a_warning_of_the_checks_outlives_an_edit_to_another_game(tales):
    tales.write("content/night-watch/stray.yaml", "a: 1")
    first = tales.run("build", "--jobs", "1")
    tales.replace("content/tales/tales/fox.yaml", "Trust", "Feed")
    assert "stray.yaml" in first.stdout
    assert tales.run("build", "--jobs", "1").output == first.output


def test_a_deleted_game_leaves_no_pack_beside_those_that_are_kept(tales):
    before = files_in(tales.build().folder / "night-watch")
    shutil.rmtree(tales.root / "content/tales")
    built = tales.build()
    assert not built.packs("tales") and not (built.folder / "tales").exists()
    assert files_in(built.folder / "night-watch") == before


def test_a_pack_that_is_damaged_comes_back_even_if_it_keeps_its_size_and_date(tales, monkeypatch):
    path = tales.root / "build/tales/tales-owl-a4.zip"

    def damage():
        before = path.stat()
        path.write_bytes(bytes(before.st_size))
        os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))

    assert made_after(damage, tales, monkeypatch) == ["tales-owl"]
