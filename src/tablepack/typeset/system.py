"""The system libraries that WeasyPrint needs: where they are, and how to install them.

Import this before WeasyPrint.
"""

import ctypes.util
import locale
import os
import platform
import shutil
import subprocess
import sys
from pathlib import Path

from tablepack.diagnostics import ContentError, Diagnostic, Position

_LIBRARIES = ("pango-1.0", "pangoft2-1.0", "harfbuzz-subset")
_MANAGERS = {
    "apt-get": ("apt-get install -y", "libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0"),
    "dnf": ("dnf install -y", "pango harfbuzz"),
    "pacman": ("pacman -S --noconfirm", "pango harfbuzz"),
    "zypper": ("zypper install -y", "libpango-1_0-0 libharfbuzz-subset0"),
    "apk": ("apk add", "pango harfbuzz-subset"),
}


def _look_on_macos(folders: list[str]) -> None:
    """WeasyPrint finds libraries through ctypes, which reads this variable at each search.

    Exporting it from a shell is not enough, since macOS hides it from `make` and from all that `make` starts.
    """
    name = "DYLD_FALLBACK_LIBRARY_PATH"
    folders = [*os.getenv(name, "").split(":"), *folders, "/usr/local/lib", "/usr/lib"]
    os.environ[name] = ":".join(dict.fromkeys(filter(None, folders)))


def _say_where_to_look() -> None:
    """A conda environment has its own Pango. On Apple Silicon, only Homebrew's Python looks in Homebrew."""
    prefix = Path(sys.prefix)
    is_conda = (prefix / "conda-meta").is_dir()
    if sys.platform == "darwin":
        homebrew = ["/opt/homebrew/lib"] * (platform.machine() == "arm64")
        _look_on_macos([str(prefix / "lib")] * is_conda + homebrew)
    if sys.platform == "win32" and any(prefix.glob("Library/bin/pango-*.dll")):
        os.environ.setdefault("WEASYPRINT_DLL_DIRECTORIES", str(prefix / "Library" / "bin"))


def native_path(file: str) -> bytes:
    """A file's name as fontconfig takes it: on Windows, in the ANSI code page and not in Python's UTF-8."""
    if sys.platform != "win32":
        return os.fsencode(file)
    try:
        return file.encode(locale.getencoding())
    except UnicodeEncodeError as error:
        message = f"Windows cannot give Pango the font {file}, as its path has “{file[error.start]}” in it"
        hint = r"keep the workspace and tablepack in a folder with a plain name, such as C:\games"
        raise ContentError(Diagnostic("missing-font", message, Position("fonts"), hint)) from None


def install_command(system: str, package: str = "") -> str:
    """For the libraries, unless another package is named."""
    if system == "darwin":
        return f"brew install {package or 'pango'}"
    if system == "win32":  # for PowerShell. WeasyPrint looks in MSYS2's default folder
        pacman = f"pacman -S --noconfirm mingw-w64-ucrt-x86_64-{package or 'pango'}"
        return rf"winget install MSYS2.MSYS2; C:\msys64\usr\bin\bash -lc '{pacman}'"
    verb, libraries = _MANAGERS[next((name for name in _MANAGERS if shutil.which(name)), "apt-get")]
    return f"sudo {verb} {package or libraries}"


def install(command: str, purpose: str) -> None:
    """Install where no password is needed; otherwise say what to run, and carry on."""
    words, prefix = command.split(), []
    if words[0] == "sudo":
        words, prefix = words[1:], [] if os.geteuid() == 0 else ["sudo", "-n"]
    steps = [["apt-get", "update", "-qq"], words] if words[0] == "apt-get" else [words]
    try:
        failed = [subprocess.run(prefix + step, check=False).returncode for step in steps][-1]
    except OSError:
        failed = 1
    if failed:
        print(f"{purpose} Install with:\n\n    {command}\n", file=sys.stderr)


def install_libraries() -> None:
    # On Windows, ctypes does not look where WeasyPrint does. There, it is `build` that says what is missing.
    if sys.platform != "win32" and not all(map(ctypes.util.find_library, _LIBRARIES)):
        install(install_command(sys.platform), "Printing needs Pango, and is faster with HarfBuzz-Subset.")


_say_where_to_look()
