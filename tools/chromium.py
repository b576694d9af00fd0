"""Install the Chromium that the browser tests and the benchmark drive, if it is missing."""

import shutil
import sys

from tablepack.typeset.system import install, install_command

if __name__ == "__main__" and sys.platform != "win32" and not shutil.which("chromium"):
    install(install_command(sys.platform, "chromium"), "The browser tests need Chromium.")
