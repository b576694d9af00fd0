"""The wheel works outside the checkout."""

import subprocess
import sys
import sysconfig
import venv
from zipfile import ZipFile

from support import CHECKOUT, Built


def run(*command, cwd):
    result = subprocess.run(command, cwd=cwd, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def test_init_then_build_from_the_wheel(tmp_path):
    run(sys.executable, "-m", "build", "--no-isolation", "--outdir", tmp_path, CHECKOUT, cwd=tmp_path)
    venv.create(tmp_path / "env")
    python = tmp_path / "env/bin/python"
    wheel = next(tmp_path.glob("*.whl"))
    # The other games are built from the checkout, so here it is enough that the wheel has their files.
    tracked = run("git", "ls-files", "-z", "src", "content", "schemas", "templates", cwd=CHECKOUT).split(
        "\0"
    )[:-1]
    wanted = {
        each.removeprefix("src/") if each.startswith("src/") else f"tablepack/bundled/{each}"
        for each in tracked
    }
    assert wanted and wanted - set(ZipFile(wheel).namelist()) == set()
    run(
        sys.executable,
        "-m",
        "pip",
        "--python",
        python,
        "install",
        "--no-deps",
        "--no-index",
        wheel,
        cwd=tmp_path,
    )
    # The dependencies are borrowed. A folder added this way does not bring the editable install with it.
    site = next(tmp_path.glob("env/lib/*/site-packages"))
    (site / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    assert str(site) in run(
        python, "-c", "from tablepack.workspace import BUNDLED; print(BUNDLED)", cwd=tmp_path
    )

    tablepack = tmp_path / "env/bin/tablepack"
    run(tablepack, "init", "my games", cwd=tmp_path)
    run(tablepack, "-C", "my games", "check", "--strict", cwd=tmp_path)
    games = ["night-watch", "one-bad-week"]
    run(tablepack, "-C", "my games", "build", *games, "--paper=a4", "--only=story=sent-items", cwd=tmp_path)
    assert [pack["game"] for pack in Built(tmp_path / "my games/build").manifest["packs"]] == games
    assert (tmp_path / "my games/.github/workflows").is_dir()
    assert f"tablepack @ {wheel.as_uri()}" in (tmp_path / "my games/requirements.txt").read_text()
