"""The wheel works outside the checkout."""

import subprocess
import sys
import sysconfig
import venv

from support import CHECKOUT, Built, warm_cache


def run(*command, cwd):
    result = subprocess.run(command, cwd=cwd, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def test_init_then_build_from_the_wheel(tmp_path):
    run(sys.executable, "-m", "build", "--no-isolation", "--outdir", tmp_path, CHECKOUT, cwd=tmp_path)
    venv.create(tmp_path / "env")
    python = tmp_path / "env/bin/python"
    wheel = next(tmp_path.glob("*.whl"))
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
    first = sorted(path.stem for path in CHECKOUT.glob("content/stop-the-line/cases/*"))[0]
    scenario = sorted(path.stem for path in CHECKOUT.glob("content/malware-management/scenarios/*"))[0]
    picks = (f"case={first}", "mode=company", f"scenario={scenario}", "seats=4", "story=sent-items")
    only = [f"--only={each}" for each in picks]
    warm_cache(tmp_path / "my games/build")
    (tmp_path / "my games/content/night-watch/guide.md").write_text("Words that no cache has seen.")
    run(tablepack, "-C", "my games", "build", "--paper=a4", *only, cwd=tmp_path)
    games = [pack["game"] for pack in Built(tmp_path / "my games/build").manifest["packs"]]
    assert games == [
        "change-of-details",
        "malware-management",
        "night-watch",
        "one-bad-week",
        "stop-the-line",
    ]
    assert (tmp_path / "my games/.github/workflows").is_dir()
    assert f"tablepack @ {wheel.as_uri()}" in (tmp_path / "my games/requirements.txt").read_text()
