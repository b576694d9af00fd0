"""The system libraries that WeasyPrint needs, and how to install them. `make` runs this as a program."""

import ctypes.util
import os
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


def install_command(platform: str, package: str = "") -> str:
    """For the libraries, unless another package is named."""
    if platform == "darwin":
        return f"brew install {package or 'pango'}"
    if platform == "win32":
        return f"pacman -S mingw-w64-ucrt-x86_64-{package or 'pango'}"  # in an MSYS2 shell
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


if __name__ == "__main__":
    if not all(map(ctypes.util.find_library, _LIBRARIES)):
        _install(install_command(sys.platform), "Printing needs Pango, and is faster with HarfBuzz-Subset.")
    if "--with-chromium" in sys.argv and not shutil.which("chromium"):
        _install(install_command(sys.platform, "chromium"), "The browser tests need Chromium.")
