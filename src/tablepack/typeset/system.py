"""The system libraries that WeasyPrint needs: where they are, and how to install them.

Import this before WeasyPrint. Workspaces' make files run it as a program, so it keeps its name.
"""

import ctypes.util
import os
import platform
import shutil
import subprocess
import sys

_LIBRARIES = ("pango-1.0", "pangoft2-1.0", "harfbuzz-subset")
_MANAGERS = {
    "apt-get": ("apt-get install -y", "libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0"),
    "dnf": ("dnf install -y", "pango harfbuzz"),
    "pacman": ("pacman -S --noconfirm", "pango harfbuzz"),
    "zypper": ("zypper install -y", "libpango-1_0-0 libharfbuzz-subset0"),
    "apk": ("apk add", "pango harfbuzz-subset"),
}


def _look_in_homebrew() -> None:
    """On Apple Silicon, only Homebrew's own Python looks in Homebrew's folder.

    WeasyPrint finds libraries through ctypes, which reads this variable at each search. Exporting it from
    a shell is not enough, since macOS hides it from `make` and from all that `make` starts.
    """
    name = "DYLD_FALLBACK_LIBRARY_PATH"
    folders = [*os.getenv(name, "").split(":"), "/opt/homebrew/lib", "/usr/local/lib", "/usr/lib"]
    os.environ[name] = ":".join(dict.fromkeys(filter(None, folders)))


def install_command(system: str, package: str = "") -> str:
    """For the libraries, unless another package is named."""
    if system == "darwin":
        return f"brew install {package or 'pango'}"
    if system == "win32":  # for PowerShell. WeasyPrint looks in MSYS2's default folder
        pacman = f"pacman -S --noconfirm mingw-w64-ucrt-x86_64-{package or 'pango'}"
        return rf"winget install MSYS2.MSYS2; C:\msys64\usr\bin\bash -lc '{pacman}'"
    verb, libraries = _MANAGERS[next((name for name in _MANAGERS if shutil.which(name)), "apt-get")]
    return f"sudo {verb} {package or libraries}"


def _install(command: str, purpose: str) -> None:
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


if sys.platform == "darwin" and platform.machine() == "arm64":
    _look_in_homebrew()

# On Windows, ctypes does not look where WeasyPrint does. There, it is `build` that says what is missing.
if __name__ == "__main__" and sys.platform != "win32":
    if not all(map(ctypes.util.find_library, _LIBRARIES)):
        _install(install_command(sys.platform), "Printing needs Pango, and is faster with HarfBuzz-Subset.")
    if "--with-chromium" in sys.argv and not shutil.which("chromium"):
        _install(install_command(sys.platform, "chromium"), "The browser tests need Chromium.")
