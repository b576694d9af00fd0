"""LibreOffice, as the program in which a client opens a workbook or a Word file."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest


def converted(path, ending, folder):
    """Open a file, and save it in a folder with an ending such as `xlsx` or `pdf`. Give the new path."""
    if (program := shutil.which("soffice")) is None:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)("LibreOffice is not on PATH")
    # Two runs that share a profile become one, and the second then converts nothing.
    profile = Path(os.environ["TABLEPACK_TEST_FOLDER"], f"office-{os.getpid()}").as_uri()
    options = [f"-env:UserInstallation={profile}", "--headless", "--convert-to", ending, "--outdir", folder]
    subprocess.run([program, *options, path], check=True, capture_output=True)
    return Path(folder, f"{Path(path).stem}.{ending}")
