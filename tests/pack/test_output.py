"""The output folder is safe to point at, and the same content gives the same bytes."""

import errno
import io
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from types import SimpleNamespace

import jinja2
import pytest
from PIL import Image
from support import Scratch

from tablepack.diagnostics import UsageError
from tablepack.pack.output import Output
from tablepack.pack.placing import locked
from tablepack.workspace import Workspace

CARDS = "content/night-watch/cards.yaml"


def snapshot(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and ".cache" not in path.parts)
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def start(workspace, *arguments, **environment):
    command = [sys.executable, "-m", "tablepack", "-C", workspace.root, "build", *arguments]
    return subprocess.Popen(
        command, env=os.environ | environment, stderr=subprocess.PIPE, stdout=subprocess.PIPE
    )


def finish(process):
    output = process.communicate()
    assert process.returncode == 0, output


def many_cards(workspace, count=40):
    workspace.write(
        CARDS, "cards:\n" + "".join(f"- {{title: C{n}, text: Zoë, back: B}}\n" for n in range(count))
    )


def test_a_failed_build_leaves_the_packs_whole(small):
    before = snapshot(small.build().folder)
    small.replace(CARDS, "Look helpful", "word " * 400)
    small.build_faults()
    assert snapshot(small.root / "build") == before


def test_an_interrupted_build_leaves_the_packs_whole(small, monkeypatch):
    before = snapshot(small.build().folder)
    small.replace(CARDS, "Analyst", "Auditor")
    write, written = Path.write_bytes, []

    def interrupt_the_third(path, content):
        written.append(path)
        if len(written) == 3:
            raise KeyboardInterrupt
        return write(path, content)

    monkeypatch.setattr(Path, "write_bytes", interrupt_the_third)
    assert small.run("build", "--jobs", "1").exit_code != 0
    assert snapshot(small.root / "build") == before
    assert "Auditor" in small.build().pack("night-watch").text("roles")


@pytest.mark.parametrize("in_the_way", ["pack/b.pdf", "gone/c.pdf", "new/d.pdf", "manifest.json"])
def test_a_locked_file_is_named_and_nothing_changes(small, monkeypatch, in_the_way):
    output = Output(Workspace.open(small.root))
    output.write("build", dict.fromkeys(["pack/a.pdf", "pack/b.pdf", "gone/c.pdf", "manifest.json"], b"old"))
    new = dict.fromkeys(["pack/a.pdf", "pack/b.pdf", "new/d.pdf", "manifest.json"], b"new")
    before, replace = snapshot(output.folder), Path.replace

    def refuse(source, target):
        if output.folder / in_the_way in (source, target):
            raise PermissionError(errno.EACCES, "Permission denied", str(source))
        return replace(source, target)

    with monkeypatch.context() as locked:
        locked.setattr(Path, "replace", refuse)
        with pytest.raises(UsageError, match=f"{in_the_way} cannot be changed"):
            output.write("build", new)
    assert snapshot(output.folder) == before
    assert not (output.folder / "new").exists()
    output.write("build", new)
    assert {name: content for name, content in snapshot(output.folder).items() if name[0] != "."} == new
    assert not (output.folder / "gone").exists()


def test_only_our_own_files_are_deleted(small):
    folder = small.build().folder
    small.write("build/night-watch/night-watch-a4/notes.txt", "mine")
    small.write("build/night-watch/night-watch-a4/table-card.pdf", "annotated")
    (small.root / "content/night-watch").rename(small.root / "content/day-watch")
    small.build()
    left = {name: content for name, content in snapshot(folder).items() if name.startswith("night-watch")}
    assert sorted(left.values()) == [b"annotated", b"mine"]


def test_a_partial_build_keeps_the_other_packs(small):
    small.build()
    assert len(small.build("--paper", "a4").manifest["packs"]) == 1
    assert (small.root / "build/night-watch/night-watch-letter.zip").exists()


def test_a_strangers_file_is_not_overwritten(small):
    small.write("build/manifest.json", "mine")
    assert small.run("build").exit_code == 2
    assert small.read("build/manifest.json") == "mine"


@pytest.mark.parametrize("out", [".", "..", "content", "content/night-watch/out", "templates", "link"])
def test_an_output_folder_that_overlaps_the_sources_is_refused(small, out):
    (small.root / "link").symlink_to(small.root / "content")
    result = small.run("build", "--out", small.root / out)
    assert (result.exit_code, "overlaps" in result.stderr) == (2, True)


def test_the_same_bytes_anywhere_and_at_any_time(small, tmp_path):
    many_cards(small)
    Image.effect_mandelbrot((90, 60), (-2, -1, 1, 1), 30).save(picture := io.BytesIO(), "PNG")
    small.write("content/night-watch/assets/map.png", picture.getvalue())
    small.write("content/night-watch/guide.md", "# Guide\n\n![Map](map.png)")
    small.replace("content/night-watch/game.yaml", "guide.md", "guide.md\n    accessible: true")
    other = Scratch(shutil.copytree(small.root, tmp_path / "un été"))
    other.write("no-fonts.conf", "<fontconfig></fontconfig>")
    strange = {
        "TZ": "Asia/Tokyo",
        "LC_ALL": "C",
        "PYTHONHASHSEED": "7",
        "FONTCONFIG_FILE": str(other.root / "no-fonts.conf"),
    }
    finish(start(other, "--jobs", "2", **strange))
    assert snapshot(small.build().folder) == snapshot(other.root / "build")


def test_a_warm_or_damaged_cache_gives_the_cold_bytes(small):
    many_cards(small, 14)
    small.build()
    small.replace(CARDS, "C13", "Edited")
    warm = snapshot(small.build().folder)
    for index, entry in enumerate(sorted((small.root / "build/.cache").iterdir())):
        entry.write_bytes(entry.read_bytes()[:-9] if index % 2 else b"")
    assert snapshot(small.build().folder) == warm
    shutil.rmtree(small.root / "build")
    assert snapshot(small.build().folder) == warm


def test_killed_and_simultaneous_builds_corrupt_nothing(small, tmp_path):
    many_cards(small)
    victim = start(small, "--jobs", "2")
    while victim.poll() is None and not list(small.root.glob("build/.cache/*")):
        pass
    victim.kill()
    victim.communicate()  # returns only once the workers have gone too
    for process in [start(small, "--jobs", "1"), start(small, "--jobs", "1")]:
        finish(process)
    assert small.run("build", "--jobs", "1", "--out", tmp_path / "clean").exit_code == 0
    assert snapshot(small.root / "build") == snapshot(tmp_path / "clean")


def test_a_build_with_nothing_to_do_repeats_its_warnings_and_checks_nothing(small, monkeypatch):
    small.write("content/night-watch/spare.yaml", "a: 1")
    first = small.run("build", "--jobs", "1")
    monkeypatch.delattr("tablepack.check.workspace.check_workspace")
    assert "unread-file" in first.stdout
    assert small.run("build", "--jobs", "1").output == first.output


@pytest.mark.parametrize("change", ["template", "output", "option"])
def test_any_change_is_noticed(small, change):
    before = snapshot(small.build().folder)
    if change == "template":
        small.write("templates/shared/plain-sheet.html", "<p>Mine</p>")
    elif change == "output":
        small.write("build/night-watch/night-watch-a4.zip", "damaged")
    after = snapshot(small.build(*(["--back-offset", "1,0"] if change == "option" else [])).folder)
    assert (after == before) == (change == "output")


def test_files_are_staged_in_a_folder_as_open_as_any_other(tmp_path):
    """On Windows, a file keeps the permissions of the folder that it was made in."""
    (tmp_path / "ordinary").mkdir()
    with locked(tmp_path) as staging:
        assert staging.stat().st_mode == (tmp_path / "ordinary").stat().st_mode
    assert not staging.exists()


def test_a_full_disk_is_named(small, tmp_path, monkeypatch):
    def fill(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    (temporary := tmp_path / "scratch").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(temporary))
    monkeypatch.setattr(jinja2.bccache.Bucket, "write_bytecode", fill)
    free = {temporary: 0, small.root: 5 * 10**9}
    monkeypatch.setattr(shutil, "disk_usage", lambda folder: SimpleNamespace(free=free[folder]))
    result = small.run("build", "--jobs", "1")
    assert result.exit_code == 1
    assert f"build has 5,000 MB free, and the temporary folder {temporary} has 0 MB free" in result.stderr
