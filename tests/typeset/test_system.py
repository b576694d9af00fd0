"""Finding and installing Pango on systems that the tests do not run on."""

import os
import runpy
from ctypes.macholib.dyld import dyld_default_search

import pytest
from support import CHECKOUT

from tablepack.diagnostics import ContentError
from tablepack.typeset import system


@pytest.mark.parametrize("own", ["", "/own/lib"])
def test_on_apple_silicon_ctypes_looks_in_homebrew_too(monkeypatch, own):
    monkeypatch.setenv("DYLD_FALLBACK_LIBRARY_PATH", own)
    monkeypatch.setattr("sys.platform", "darwin")
    monkeypatch.setattr("platform.machine", lambda: "arm64")
    for _ in ("the command", "a worker"):
        runpy.run_path(system.__file__)
    searched = [os.path.split(path)[0] for path in dyld_default_search("libpango-1.0.dylib")]
    assert list(filter(None, searched)) == [*own.split(), "/opt/homebrew/lib", "/usr/local/lib", "/usr/lib"]


@pytest.mark.parametrize(
    ("name", "variable", "folder"),
    [("darwin", "DYLD_FALLBACK_LIBRARY_PATH", "lib"), ("win32", "WEASYPRINT_DLL_DIRECTORIES", "Library/bin")],
)
def test_a_conda_environments_own_pango_comes_first(monkeypatch, tmp_path, name, variable, folder):
    for each in ("conda-meta", "Library/bin"):
        (tmp_path / each).mkdir(parents=True)
    (tmp_path / "Library/bin/pango-1.0-0.dll").touch()
    monkeypatch.setattr("os.environ", {})
    monkeypatch.setattr("sys.platform", name)
    monkeypatch.setattr("sys.prefix", str(tmp_path))
    runpy.run_path(system.__file__)
    assert os.environ[variable].split(":")[0] == str(tmp_path / folder)


def test_on_windows_a_fonts_path_is_in_the_code_page(monkeypatch):
    monkeypatch.setattr("sys.platform", "win32")
    monkeypatch.setattr("locale.getencoding", lambda: "cp1252")
    assert system.native_path("C:/Users/Jürgen/a.ttf") == b"C:/Users/J\xfcrgen/a.ttf"
    with pytest.raises(ContentError) as refusal:
        system.native_path("C:/Users/Łukasz/a.ttf")
    assert "“Ł”" in refusal.value.diagnostics[0].message


@pytest.mark.parametrize(("name", "reuses"), [("win32", False), ("linux", True)])
def test_on_windows_two_previews_cannot_take_one_port(monkeypatch, name, reuses):
    from tablepack.authoring.preview import server

    monkeypatch.setattr("sys.platform", name)
    assert runpy.run_path(server.__file__)["PreviewServer"].allow_reuse_address is reuses


@pytest.mark.parametrize("name", ["darwin", "win32", "linux"])
def test_the_advice_is_what_the_manual_says_and_github_runs(monkeypatch, name):
    monkeypatch.setattr("shutil.which", lambda _: None)
    commands = system.install_command(name).split("; ")
    assert all(command in (CHECKOUT / "docs/install.md").read_text() for command in commands)
    assert commands[-1] in (CHECKOUT / ".github/workflows/tests.yml").read_text()
