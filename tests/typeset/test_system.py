"""Finding and installing Pango on systems that the tests do not run on."""

import os
import runpy
from ctypes.macholib.dyld import dyld_default_search

import pytest
from support import CHECKOUT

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


@pytest.mark.parametrize("name", ["darwin", "win32", "linux"])
def test_the_advice_is_what_the_manual_says_and_github_runs(monkeypatch, name):
    monkeypatch.setattr("shutil.which", lambda _: None)
    commands = system.install_command(name).split("; ")
    assert all(command in (CHECKOUT / "docs/install.md").read_text() for command in commands)
    assert commands[-1] in (CHECKOUT / ".github/workflows/tests.yml").read_text()
