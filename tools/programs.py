"""Install those of the named programs that are missing. The tests and the benchmark drive them."""

import shutil
import sys

from tablepack.typeset.system import install, install_command

_IS_MAC = sys.platform == "darwin"
_PACKAGES = {
    "chromium": "chromium",
    "pdftotext": "poppler" if _IS_MAC else "poppler-utils",
    "soffice": "libreoffice" if _IS_MAC else "libreoffice-calc libreoffice-writer",
}

if __name__ == "__main__" and sys.platform != "win32":
    if missing := [program for program in sys.argv[1:] if not shutil.which(program)]:
        packages = " ".join(_PACKAGES[program] for program in missing)
        install(install_command(sys.platform, packages), f"Some tests need {', '.join(missing)}.")
