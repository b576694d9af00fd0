"""Who sees a game: what reaches the site and a release, and what a client's own site holds."""

import hashlib
import io
import shutil
import zipfile

import pytest
from support import Scratch, page_texts

from tablepack.diagnostics import UsageError
from tablepack.pack.output import Output
from tablepack.publish.release_files import gather_release
from tablepack.workspace import Workspace

ACME = "format: 1\nextends: quiz\ntitle: Acme drill\n"
SOURCES = {
    "content/quiz/game.yaml": """\
format: 1
title: Quiz
listed: true
components: [{id: sheet, kind: sheet, audience: table, source: sheet.md, accessible: true}]
""",
    "content/quiz/sheet.md": "# Questions",
    "content/acme/game.yaml": ACME + "listed: true\n",
    "content/acme/sheet.md": "# Fragen für Acme",
    "content/zeta/game.yaml": "format: 1\nextends: quiz\ntitle: Zeta\nlanguage: fr\nlisted: true\n",
}


def site(scratch, *games):
    result = scratch.run("site", "--jobs", "1", *games)
    assert result.exit_code == 0, result.output
    return result.output


def release(scratch):
    gather_release(workspace := Workspace.open(scratch.root), Output(workspace))


def readable(name, raw):
    if name.endswith(".zip"):
        with zipfile.ZipFile(io.BytesIO(raw)) as archive:
            return " ".join(f"{inner} {readable(inner, archive.read(inner))}" for inner in archive.namelist())
    return " ".join([raw.decode(errors="replace"), *(page_texts(raw) if name.endswith(".pdf") else ())])


def everything_in(scratch, name):
    """The names in a published folder, and all that can be read in its files, in lower case."""
    folder = scratch.root / "build" / name
    paths = [path for path in folder.rglob("*") if path.parent.name != "assets"]
    texts = [readable(path.name, path.read_bytes()) for path in paths if path.is_file()]
    return " ".join([*(str(path.relative_to(folder)) for path in paths), *texts]).lower()


@pytest.fixture(scope="module")
def first_published(tmp_path_factory):
    scratch = Scratch(tmp_path_factory.mktemp("listing"))
    for name, text in SOURCES.items():
        scratch.write(name, text)
    scratch.build("--paper", "a4")
    site(scratch)
    release(scratch)
    assert all("acme drill" in everything_in(scratch, name) for name in ("site", "release"))
    assert "français" in everything_in(scratch, "site")
    return scratch.root


@pytest.fixture
def published(first_published, tmp_path):
    """A game and two editions, all on a site and in a release."""
    return Scratch(shutil.copytree(first_published, tmp_path / "copy"))


@pytest.mark.parametrize(
    ("line", "is_listed"),
    [("", False), ("listed: false", False), ("listed: {remove: true}", False), ("listed: Yes", True)],
)
def test_an_edition_is_listed_only_if_it_says_so_itself(small, line, is_listed):
    small.write("content/parent/game.yaml", "format: 1\nextends: night-watch\nlisted: true")
    small.write("content/child/game.yaml", f"format: 1\nextends: parent\n{line}")
    assert small.game("child").config.listed is is_listed


def test_the_shipped_games_are_listed(workspace):
    assert workspace.game("malware-management-hour").config.listed
    assert workspace.game("malware-management").config.listed


def test_nothing_stays_of_a_game_that_is_unlisted_or_deleted(published):
    published.write("content/acme/game.yaml", ACME)
    shutil.rmtree(published.root / "content/zeta")
    assert "left out: acme." in site(published)
    release(published)
    for name in ("site", "release"):
        found = everything_in(published, name)
        assert [word for word in ("quiz", "acme", "zeta", "français", "noindex") if word in found] == ["quiz"]


def test_a_release_has_each_zip_and_its_checksum(published):
    shutil.rmtree(published.root / "build/release")
    assert published.run("release").exit_code == 0
    zips = sorted(published.root.glob("build/release/*.zip"))
    sums = [f"{hashlib.sha256(path.read_bytes()).hexdigest()}  {path.name}" for path in zips]
    assert len(zips) == 3
    assert published.read("build/release/SHA256SUMS").splitlines() == sums


def test_with_nothing_listed_the_site_is_empty_and_there_is_no_release(published):
    for game in ("quiz", "acme", "zeta"):
        published.replace(f"content/{game}/game.yaml", "listed: true", "listed: false")
    site(published)
    assert "index.html" in (found := everything_in(published, "site"))
    assert [word for word in ("quiz", "acme", "zeta") if word in found] == []
    with pytest.raises(UsageError, match="listed: true"):
        release(published)
    assert not (published.root / "build/release").exists()


def test_a_clients_site_holds_no_other_game_and_opens_from_a_folder(published, browser, tmp_path):
    published.write("content/acme/game.yaml", ACME)
    site(published, "acme")
    found = everything_in(published, "site")
    assert [word for word in ("acme", "quiz", "zeta", "français") if word in found] == ["acme"]
    sent = shutil.move(published.root / "build/site", tmp_path / "sent to the client")
    assert all('<meta name="robots" content="noindex' in page.read_text() for page in sent.rglob("*.html"))
    with browser.new_context(offline=True) as context:
        page, failures = context.new_page(), []
        page.on("requestfailed", lambda request: failures.append(request.url))
        page.goto((sent / "index.html").as_uri())
        page.get_by_role("link", name="Get Acme drill").click()
        page.wait_for_url("**/acme.html")
        assert failures == []
        with page.expect_download() as download:
            page.get_by_role("link", name="A4").first.click()
        assert download.value.path().read_bytes() == (sent / "acme/acme-a4.zip").read_bytes()


@pytest.mark.parametrize(
    "left", ["zeta/notes.txt", "zeta/zeta-a4.zip", "gone/gone-a4/table.pdf", "index-fr.html"]
)
def test_a_site_is_refused_while_it_keeps_what_a_person_left_of_another_game(published, left):
    site(published, "acme")  # so that the second refusal below comes from a run with nothing to write
    site(published)
    published.write(f"build/site/{left}", "changed by hand")
    for kept in ("CNAME", "404.html", "images/logo.png", "acme/acme-a4/unzipped.pdf"):
        published.write(f"build/site/{kept}", "the designer's own")
    for _ in range(2):
        result = published.run("site", "acme", "--jobs", "1")
        assert result.exit_code == 2
        assert result.output.strip().endswith(f"again: {left.partition('/')[0]}")
    assert published.read(f"build/site/{left}") == "changed by hand"


def test_a_release_is_refused_while_it_keeps_an_unzipped_pack(published):
    shutil.unpack_archive(published.root / "build/release/acme-a4.zip", published.root / "build/release")
    published.write("content/acme/game.yaml", ACME)
    with pytest.raises(UsageError, match=r"again: acme-a4$"):
        release(published)


def test_a_games_marking_is_on_the_pages_that_tell_of_it(published):
    published.replace("content/acme/game.yaml", "listed: true", "listed: true\nmarking: R&D <only>")
    site(published, "acme", "quiz")
    pages = published.root.glob("build/site/**/*.html")
    marked = {page.relative_to(published.root / "build/site").as_posix(): page.read_text() for page in pages}
    marked = {name for name, html in marked.items() if '"marking">R&amp;D &lt;only&gt;<' in html}
    assert marked == {"index.html", "acme/acme.html", "acme/screen/acme.html"}


@pytest.mark.parametrize(("lines", "lost"), [("", "noindex"), ("listed: true\nmarking: Secret", "Secret")])
def test_a_workspaces_own_layout_cannot_drop_a_safeguard(published, lines, lost):
    published.write("content/acme/game.yaml", ACME + lines)
    published.write("templates/site/layout.html", "<main>{% block main %}{% endblock %}</main>")
    result = published.run("site", "acme", "--jobs", "1")
    assert result.exit_code == 1
    assert f"must say “{lost}”" in result.output


@pytest.mark.parametrize("parent", ["change-of-details", "malware-management", "stop-the-line"])
def test_an_edition_with_its_own_title_never_prints_its_parents(workspace, parent):
    workspace.write("content/acme/game.yaml", f"format: 1\nextends: {parent}\ntitle: Acme drill")
    title = workspace.game(parent).config.title.replace("&", "&amp;")
    assert [name for name, html in workspace.html("acme").items() if title in html] == []
