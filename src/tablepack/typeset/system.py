"""How to install the libraries that WeasyPrint needs. `make` runs this file before anything is installed."""

import ctypes.util
import os
import shutil
import subprocess
import sys

_LIBRARIES = ("pango-1.0", "pangoft2-1.0", "harfbuzz-subset")
_COMMANDS = {
    "apt-get": "apt-get install -y libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0",
    "dnf": "dnf install -y pango harfbuzz",
    "pacman": "pacman -S --noconfirm pango harfbuzz",
    "zypper": "zypper install -y libpango-1_0-0 libharfbuzz-subset0",
    "apk": "apk add pango harfbuzz-subset",
}


def install_command(platform: str) -> str:
    if platform == "darwin":
        return "brew install pango"
    if platform == "win32":
        return "pacman -S mingw-w64-ucrt-x86_64-pango"  # in an MSYS2 shell
    return "sudo " + _COMMANDS[next((name for name in _COMMANDS if shutil.which(name)), "apt-get")]


def install_if_missing() -> None:
    """Install where no password is needed; otherwise say what to run, and let `check` go on working."""
    if all(map(ctypes.util.find_library, _LIBRARIES)):
        return
    command = install_command(sys.platform)
    words = command.split()
    prefix = []
    if words[0] == "sudo":
        words, prefix = words[1:], [] if os.geteuid() == 0 else ["sudo", "-n"]
    steps = [["apt-get", "update", "-qq"], words] if words[0] == "apt-get" else [words]
    try:
        failed = [subprocess.run(prefix + step, check=False).returncode for step in steps][-1]
    except OSError:
        failed = 1
    if failed:
        print(f"Printing needs Pango and HarfBuzz. Install them with:\n\n    {command}\n", file=sys.stderr)


if __name__ == "__main__":
    install_if_missing()
