"""A new kind of output needs only its module, and its place in the list."""

from types import ModuleType
from zipfile import ZipFile

from tablepack.pack import packs
from tablepack.pack.kinds import KINDS
from tablepack.pack.kinds.interface import PackFile


def test_a_kinds_file_reaches_the_folder_the_zip_and_the_manifest(small, monkeypatch):
    page = ModuleType("page")
    page.files = lambda plan, _: [PackFile(plan.folder, "a.html", plan.start_here.component, content=b"<p>")]
    page.listed = lambda _, written: {"page": written[0].path}
    monkeypatch.setattr(packs.write_packs, "__defaults__", ((*KINDS, page),))
    pack = small.build("--paper", "a4").pack("night-watch")
    assert (pack.folder / pack.entry["page"]).read_bytes() == b"<p>"
    assert ZipFile(pack.folder / pack.entry["zip"]).read("night-watch-a4/a.html") == b"<p>"
