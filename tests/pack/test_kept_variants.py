"""A variant is made again only if a file that it read has changed, and the build is still the cold one."""

import shutil

import pytest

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
