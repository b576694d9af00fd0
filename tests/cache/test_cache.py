import os
import shutil
import subprocess
import sys

from support import CHECKOUT

from tablepack.cache.keys import digest
from tablepack.cache.store import Cache, Result


def test_the_entries_used_longest_ago_go_first(tmp_path):
    cache, keys = Cache(tmp_path, bound=2500), [digest(n) for n in range(3)]
    (tmp_path / "notes.txt").write_bytes(b"x" * 9000)
    for age, key in enumerate(keys):
        cache.put(key, Result({"n": age}, b"x" * 1000))
        os.utime(tmp_path / key, (age, age))
    assert cache.get(keys[0]) == Result({"n": 0}, b"x" * 1000)
    cache.trim()
    assert {path.name for path in tmp_path.iterdir()} == {keys[0], keys[2], "notes.txt"}


def test_an_entry_under_the_wrong_name_is_a_miss(tmp_path):
    cache = Cache(tmp_path)
    cache.put(digest(1), Result(None, b"one"))
    (tmp_path / digest(1)).rename(tmp_path / digest(2))
    assert cache.get(digest(2)) is None


def test_a_worker_loads_nothing_that_reads_or_renders_a_game():
    modules = "typeset.job pdf.jobs pdf.imposed pdf.tagged pdf.label_font"
    script = f"import sys; [__import__('tablepack.' + m) for m in {modules.split()}]; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert not {"jinja2", "yaml", "tablepack.model.game"} & set(loaded.stdout.split())


def test_a_key_changes_with_any_of_our_files_or_any_other_package(tmp_path):
    shutil.copytree(CHECKOUT / "src/tablepack", tmp_path / "tablepack", ignore=lambda *_: ["__pycache__"])

    def key():
        script = "from tablepack.cache.keys import cache_key; print(cache_key(1))"
        return subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path)

    keys = [key()]
    (tmp_path / "tablepack-9.dist-info").mkdir()
    assert key() == keys[0]
    (tmp_path / "library-9.dist-info").mkdir()
    keys.append(key())
    (tmp_path / "tablepack/locale/words/de.po").write_text("")
    assert len({*keys, key()}) == 3
