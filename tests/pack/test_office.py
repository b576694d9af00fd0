import zipfile

import openpyxl
from office import converted

from tablepack.pack.office import put_text, saved
from tablepack.pack.output import Output
from tablepack.workspace import Workspace


def test_text_stays_text_in_libreoffice_and_the_file_has_no_date(tmp_path):
    texts, workbook = ["=1+1", "#N/A", "007", "My_x0020_file", "@all"], openpyxl.Workbook()
    for row, text in enumerate(texts, 1):
        put_text(workbook.active.cell(row, 1), text)
    (path := tmp_path / "texts.xlsx").write_bytes(saved(workbook))
    assert converted(path, "csv", tmp_path).read_text().replace('"', "").split() == texts
    with zipfile.ZipFile(path) as archive:
        assert {each.date_time[0] for each in archive.infolist()} == {1980}
        assert b"<dcterms:" not in archive.read("docProps/core.xml")


def test_a_file_that_someone_has_edited_is_set_aside(tmp_path):
    (tmp_path / "content").mkdir()
    output = Output(Workspace.open(tmp_path))
    output.write("owner", {"a/b.xlsx": b"first"})
    assert output.set_aside_if_edited("a/b.xlsx") is None
    for number, content in enumerate([b"edited", b"edited again"], 1):
        (tmp_path / "build/a/b.xlsx").write_bytes(content)
        assert output.set_aside_if_edited("a/b.xlsx") == tmp_path / f"build/a/b-edited-{number}.xlsx"
        output.write("owner", {"a/b.xlsx": b"later"})
    kept = {each.name: each.read_bytes() for each in (tmp_path / "build/a").iterdir()}
    assert kept == {"b.xlsx": b"later", "b-edited-1.xlsx": b"edited", "b-edited-2.xlsx": b"edited again"}
