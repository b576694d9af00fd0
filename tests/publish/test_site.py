"""The site's files, and the site in a real browser. One small game serves all the tests."""

import functools
import http.server
import importlib
import io
import re
import shutil
import threading
import zipfile
from html.parser import HTMLParser
from pathlib import Path
from types import SimpleNamespace
from urllib.parse import unquote

import pytest
from axe_playwright_python.sync_playwright import Axe
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image
from pseudo import CODE, english_in, pseudo, pseudo_translate, words_of
from support import Scratch, page_texts

from tablepack.locale.language import Language
from tablepack.publish.site.colours import screen_colours
from tablepack.publish.site.shelves import shelve

TITLE = "Fish & <b>Chips</b> {{ 7 * 7 }}"
GAME = f"""\
format: 1
title: "{TITLE}"
summary: Find the **thief**. <script>document.title = 'ran'</script>
palette: {{main: "#9a7b00", accent: "#2f8f74"}}
data:
  cases: {{folder: cases, schema: case.json}}
axes:
  case: {{from: cases}}
  mode: {{values: [quick, full], summaries: {{quick: Over by lunch.}}, first_game: quick}}
audiences:
  gang: {{title: The gang}}
players: [{{min: 3, max: 6}}]
start_here:
  bring: [A d20, "A mask for ${{case.thief}}"]
  run_sheet:
    - {{minutes: 10, what: Briefing}}
    - {{minutes: 35, what: "Unmask ${{case.thief}}", only: {{mode: [full]}}}}
components:
  - {{id: guide, kind: sheet, audience: facilitator, template: secret.html, accessible: true}}
  - {{id: plan, kind: sheet, audience: gang, template: secret.html}}
  - {{id: briefing, kind: sheet, audience: table, source: briefing.md, accessible: true}}
  - {{id: roles, kind: deck, audience: table, source: cards.yaml, singly: true}}
  - {{id: clues, kind: deck, audience: table, source: cards.yaml, preview: false}}
"""
QUIZ = """\
format: 1
title: Quiz
start_here: {run_sheet: [{minutes: 5, what: Ask}]}
components: [{id: quiz, kind: sheet, audience: facilitator, source: quiz.md}]
"""
CASE_SCHEMA = """{"type": "object", "properties": {
  "title": {"type": "string"}, "summary": {"type": "string"},
  "thief": {"type": "string", "x-audiences": ["facilitator", "gang"]}}}"""
SOURCES = {
    "content/chip shop/game.yaml": GAME,
    "content/chip shop/briefing.md": "# Briefing\n\nThe till is empty.\n",
    "content/chip shop/cards.yaml": "cards: [{id: cook, title: Cook, text: Fry., back: Role}]\n",
    "content/chip shop/cases/café.yaml": "title: Café\nsummary: A seaside theft.\nthief: Mallory\n",
    "schemas/case.json": CASE_SCHEMA,
    "templates/secret.html": "<h1>{{ component.title }}</h1><p>{{ case.thief }} did it.</p>",
}
PACK = "chip shop/chip-shop-café-full"
PAGES = ["index.html", "chip shop/index.html", f"{PACK}.html"]
PAGES += ["chip shop/screen/chip-shop-café-full.html", "chip shop/groups/chip-shop-café-quick.html"]
PHONE, DESKTOP = {"width": 320, "height": 640}, {"width": 1280, "height": 800}


def publish(scratch, *arguments):
    result = scratch.run("site", "--jobs", "1", *arguments)
    assert result.exit_code == 0, result.output
    return files_in(scratch.root / "build/site")


def files_in(folder):
    return {p.relative_to(folder).as_posix(): p.read_bytes() for p in folder.rglob("*") if p.is_file()}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    scratch = Scratch(tmp_path_factory.mktemp("site"))
    for name, text in SOURCES.items():
        scratch.write(name, text)
    publish(scratch)
    return scratch.root / "build/site"


@pytest.fixture(scope="module")
def bilingual(site, tmp_path_factory):
    """The game is translated too, and a second one is not."""
    scratch = Scratch(shutil.copytree(site.parents[1], tmp_path_factory.mktemp("bilingual") / "copy"))
    pseudo_translate(scratch, "chip shop")
    header = '"Last-Translator: Á pérsón <someone@example.org>\\n"\n"Language:'
    scratch.replace(f"content/chip shop/locales/{CODE}.po", '"Language:', header)
    scratch.write("content/quiz/quiz.md", "# Quiz")
    scratch.write("content/quiz/game.yaml", QUIZ + "marking: Staff only\nplaytested: false\n")
    publish(scratch)
    return scratch.root / "build/site"


@pytest.fixture
def copy(site, tmp_path):
    """The workspace to edit, with its site and its warm cache."""
    return Scratch(shutil.copytree(site.parents[1], tmp_path / "copy"))


@pytest.fixture(scope="module")
def sub_path(site):
    handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=site.parents[1])
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/build/site"
        server.shutdown()


@pytest.fixture(scope="module")
def page(browser):
    with browser.new_context(java_script_enabled=False, viewport=PHONE) as context:
        yield context.new_page()


class Addresses(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.found = []
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.found += [
            to.partition("#")[0]
            for key, to in attrs
            if key in ("href", "src") and not to.startswith(("#", "data:"))
        ]


def test_every_link_is_a_relative_file_and_every_download_is_linked(site):
    linked = {
        (path.parent / unquote(address)).resolve()
        for path in site.rglob("*.html")
        for address in Addresses(path.read_text(encoding="utf-8")).found
    }
    assert linked == {p.resolve() for p in site.rglob("*.*") if p.suffix not in (".ttf", ".txt")}


def test_a_download_is_the_zip_that_build_writes(site, copy):
    built = copy.build("--paper", "letter", "--sides", "fronts", "--ink", "saver")
    for entry in built.manifest["packs"]:
        assert (site / entry["zip"]).read_bytes() == (built.folder / entry["zip"]).read_bytes()
    assert len(list(site.glob("*/*.zip"))) == 16


def test_one_more_zip_holds_every_file_for_the_screen(site, page):
    page.goto((site / PAGES[3]).as_uri())
    links = page.locator("a[href$='.pdf']").evaluate_all("links => links.map(a => a.getAttribute('href'))")
    with page.expect_download() as download:
        page.locator(".banner").get_by_role("link", name="Download them all").click()
    with zipfile.ZipFile(download.value.path()) as archive:
        held = {name.partition("/")[2]: archive.read(name) for name in archive.namelist()}
    assert set(held) == {"facilitator-guide.pdf", "table-briefing.pdf", "singles/table-roles-1-cook.pdf"}
    assert set(held.values()) == {((site / PAGES[3]).parent / unquote(to)).read_bytes() for to in links}


def test_a_two_sided_pack_tells_other_printers_what_to_take(site):
    for printing, is_told in [("a4", True), ("a4-fronts", False)]:
        with zipfile.ZipFile(site / f"{PACK}-{printing}.zip") as archive:
            start_here = page_texts(archive.read(archive.namelist()[0]))[0]
        assert ("take a single-sided pack" in start_here) == is_told


def test_one_sheet_on_a_cover_hides_no_more_than_the_margin_of_the_other(copy, page):
    sheet = "  - {id: rules, kind: sheet, audience: table, source: briefing.md}\n"
    copy.write("content/chip shop/game.yaml", GAME + sheet)
    publish(copy, "--only", "mode=full")
    page.goto((copy.root / "build/site/index.html").as_uri())
    under, over = (each.bounding_box() for each in page.locator(".spread .sheets img").all())
    assert under["x"] + under["width"] - over["x"] < 0.1 * under["width"]


def test_variants_share_one_copy_of_a_file(site):
    contents = list(files_in(site).values())
    assert len(set(contents)) == len(contents)


def test_only_the_tables_face_up_pieces_are_previewed(site):
    pictures = {path.name.partition("-")[0]: Image.open(path) for path in site.rglob("*.webp")}
    assert set(pictures) == {"briefing", "roles"}
    assert pictures["roles"].width / pictures["roles"].height == pytest.approx(63 / 88, abs=0.01)
    assert all(picture.convert("L").getextrema()[0] < 140 for picture in pictures.values())


def test_a_secret_changes_the_pack_code_but_reaches_no_page_or_preview(site, copy):
    before = files_in(site)
    copy.replace("content/chip shop/cases/café.yaml", "Mallory", "Trent")
    after = publish(copy, "--only", "mode=full")
    assert not [name for name in before if name.endswith(".html") and b"Mallory" in before[name]]
    assert "Mallory" in page_texts(next(site.rglob("*facilitator-guide*.pdf")))[0]
    previews = [{n: each[n] for n in each if n.endswith(".webp")} for each in (before, after)]
    assert previews[0] == previews[1]
    codes = [each[f"{PACK}.html"].partition(b"<code>")[2][:6] for each in (before, after)]
    assert codes[0] != codes[1]


def test_files_of_an_earlier_site_are_cleared_and_others_are_kept(copy):
    copy.write("build/site/CNAME", "example.org")
    files = publish(copy, "--only", "mode=full")
    assert "CNAME" in files
    assert not [name for name in files if "quick" in name]


def test_an_unchanged_site_is_not_assembled_again_but_a_damaged_one_is(site, copy, monkeypatch):
    with monkeypatch.context() as patch:
        patch.delattr("tablepack.publish.site.assemble.site_files")
        assert publish(copy) == files_in(site)
    copy.write(f"build/site/{PACK}-a4.zip", "cut short")
    assert publish(copy) == files_in(site)


def test_a_cold_build_elsewhere_gives_the_same_bytes(copy, tmp_path):
    warm = publish(copy, "--only", "mode=full")
    publish(copy, "--only", "mode=full", "--out", tmp_path / "cold")
    assert files_in(tmp_path / "cold/site") == warm


def test_a_large_site_leaves_out_the_two_sided_ink_saver(copy, monkeypatch):
    monkeypatch.setattr("tablepack.publish.site.assemble._MOST_WITH_EVERY_PRINTING", 0)
    files = publish(copy, "--only", "mode=full")
    savers = {name.removeprefix(PACK) for name in files if name.endswith("saver.zip")}
    assert savers == {"-a4-fronts-saver.zip", "-letter-fronts-saver.zip"}
    assert b"Two-sided, colour" in files[f"{PACK}.html"]


def test_a_game_without_backs_is_offered_single_sided_only(copy):
    copy.replace("content/chip shop/cards.yaml", ", back: Role", "")
    files = publish(copy, "--only", "mode=full")
    assert len([name for name in files if re.search("(a4|letter).*zip", name)]) == 4
    assert b"Two-sided" not in files[f"{PACK}.html"]


@pytest.mark.parametrize(
    ("name", "text", "said"),
    [
        ("templates/site/home.html", "\n{{ nothing }}", "templates/site/home.html:2"),
        ("content/chip shop/briefing.md", "${nothing}", "unresolved-reference"),
        ("content/chip shop/game.yaml", GAME.replace("**thief**", "${case.thief}"), "spoiler"),
    ],
    ids=["template", "content", "summary"],
)
def test_a_fault_is_named_and_leaves_the_site_whole(site, copy, name, text, said):
    copy.write(name, text)
    result = copy.run("site", "--jobs", "1")
    assert result.exit_code == 1
    assert said in result.output
    assert files_in(copy.root / "build/site") == files_in(site)


def test_a_choice_that_leaves_nothing_is_refused(copy):
    shutil.copytree(copy.root / "content/chip shop", copy.root / "content/other")
    copy.replace("content/other/game.yaml", "[quick, full]", "[quick, full, long]")
    (copy.root / "content/other/cases/café.yaml").rename(copy.root / "content/other/cases/pier.yaml")
    result = copy.run("site", "--only", "mode=long", "--only", "case=café")
    assert result.exit_code == 2
    assert "No game has a variant" in result.output


@given(st.binary(min_size=3, max_size=3))
def test_any_palette_gives_text_that_can_be_read(colour):
    def luminance(hexadecimal):
        parts = zip((0.2126, 0.7152, 0.0722), bytes.fromhex(hexadecimal[1:]), strict=True)
        return sum(weight * ((part / 255 + 0.055) / 1.055) ** 2.4 for weight, part in parts)

    colours = screen_colours({"main": f"#{colour.hex()}", "accent": f"#{colour[::-1].hex()}"})
    for text in ("main", "accent"):
        assert (luminance(colours["tint"]) + 0.05) / (luminance(colours[text]) + 0.05) >= 4.5


@pytest.mark.parametrize("served", [False, True], ids=["from-disk", "from-a-sub-path"])
def test_three_clicks_give_the_zip(site, sub_path, page, served):
    page.goto(f"{sub_path if served else site.as_uri()}/index.html")
    page.get_by_role("link", name="Get Fish").click()
    page.get_by_role("link", name="Café: Full").click()
    with page.expect_download() as download:
        page.get_by_role("link", name="Single-sided, ink saver").filter(has_text="US Letter").click()
    content = download.value.path().read_bytes()
    assert content == (site / f"{PACK}-letter-fronts-saver.zip").read_bytes()
    assert zipfile.ZipFile(io.BytesIO(content)).testzip() is None


def test_the_keyboard_alone_gives_the_zip(sub_path, page):
    def tab_to(words):
        for _ in range(12):
            page.keyboard.press("Tab")
            if words in page.locator(":focus").inner_text():
                assert page.locator(":focus").evaluate("e => getComputedStyle(e).outlineStyle") == "solid"
                return
        pytest.fail(f"Tab never reaches {words}")

    page.goto(f"{sub_path}/index.html")
    for words in ("Get Fish", "Full"):
        tab_to(words)
        with page.expect_navigation():
            page.keyboard.press("Enter")
    tab_to("A4")
    with page.expect_download() as download:
        page.keyboard.press("Enter")
    assert download.value.suggested_filename == "chip-shop-café-full-a4.zip"


def test_a_designers_text_stays_text(site, page):
    page.goto((site / PAGES[1]).as_uri())
    assert page.locator("h1").inner_text() == TITLE
    assert page.title().startswith(TITLE)
    assert page.locator(".lead").inner_text() == "Find the thief. <script>document.title = 'ran'</script>"
    assert page.locator(".lead strong").inner_text() == "thief"
    assert page.locator("script").count() == 0


def test_the_pages_give_the_facts_and_mark_spoilers(site, page):
    page.goto((site / PAGES[1]).as_uri())
    assert page.locator(".facts dd").all_inner_texts() == [
        "3 to 6 players",
        "and a facilitator",
        "about 10 to 45 minutes",
        "about 8 minutes",
        "after that, about 4 minutes",
        "5 sheets",
    ]
    assert page.locator(".bring li").all_inner_texts()[1:] == ["Thin card to print on, and scissors", "A d20"]
    assert page.locator(".ways dt").inner_text() == "Quick Best for a first game"
    assert "A seaside theft." in page.locator(".story").inner_text()
    assert page.locator(".ways dd").all_inner_texts() == ["Over by lunch."]
    page.goto((site / PAGES[2]).as_uri())
    size = (site / f"{PACK}-a4.zip").stat().st_size
    assert page.locator(".usual small").first.inner_text() == f"5 sheets · {size / 1000:.0f} kB"
    marked = page.locator(".files li", has=page.locator(".spoiler")).locator("b")
    assert marked.all_inner_texts() == ["facilitator-paper.pdf", "gang-paper.pdf"]
    page.locator(".banner").get_by_role("link", name="screen readers").click()
    page.wait_for_url("**/screen/*")
    tagged = page.locator("a[href$='.pdf']").all_text_contents()
    assert tagged == ["Briefing", "Guide (Spoilers)", "Roles: 1 Cook"]


def test_any_head_count_finds_its_tables_packs_and_totals(site, page):
    page.goto((site / PAGES[1]).as_uri())
    page.get_by_role("link", name="More than one table").click()
    page.wait_for_url("**/groups/*")
    rows = [" ".join(row.split()) for row in page.locator("#way-2 tbody tr").all_inner_texts()]
    assert [int(row.split()[0]) for row in rows] == list(range(3, 61))
    assert (
        rows[20]
        == "23 3 tables of 6 1 table of 5 4 facilitators 4 × Full 16 sheets of paper 4 sheets of card"
    )


def test_the_codes_on_the_site_are_those_on_every_downloads_start_here(site, page):
    page.goto((site / PAGES[2]).as_uri())
    for path in site.glob(f"{PACK}-*.zip"):
        codes = page.locator(f".codes td:nth-child({3 if 'saver' in path.name else 2})").all_inner_texts()
        with zipfile.ZipFile(path) as archive:
            printed = page_texts(archive.read(archive.namelist()[0]))[0]
        assert len(codes) == 6
        assert set(codes) <= set(re.findall(r"\w+", printed))


def test_each_downloads_stamps_are_those_at_the_foot_of_its_sheets(site, page):
    page.goto((site / PAGES[2]).as_uri())
    links, lists = page.locator(".downloads .button").all(), page.locator("#reprint details").all()
    assert len(links) == 8
    for link, stamps in zip(links, lists, strict=True):
        stamps.locator("summary").click()
        with zipfile.ZipFile(site / "chip shop" / Path(unquote(link.get_attribute("href"))).name) as archive:
            pdfs = {Path(name).name: page_texts(archive.read(name)) for name in archive.namelist()}
        for file in stamps.locator("tbody").all_inner_texts():
            name, *rows = file.strip().splitlines()
            sheets = [row.split("\t")[1:] for row in rows]
            listed = {int(number): stamp for numbers, stamp in sheets for number in numbers.split("–")}
            texts = pdfs.pop(name)
            assert list(listed) == list(range(1, len(texts) + 1))
            assert all(listed[number] in text for number, text in enumerate(texts, 1) if text)
        assert not pdfs


def test_what_is_held_back_is_marked_and_never_offered_to_everyone(copy, page):
    events = "{id: events, kind: deck, audience: table, source: events.yaml, revealed: in-play, singly: true}"
    game = GAME.replace("singly: true", "singly: true, revealed: to-one-player")
    copy.write("content/chip shop/game.yaml", f"{game}  - {events}\naccessible: true\n")
    copy.write("content/chip shop/events.yaml", "cards: [{title: Fire}]")
    files = publish(copy, "--only", "mode=full")
    page.goto((copy.root / "build/site" / PAGES[3]).as_uri())
    groups = [
        (each.locator("h3, .spoiler").all_text_contents(), each.locator("a").all_text_contents())
        for each in page.locator(".readers > div").all()
    ]
    assert groups[:3] == [
        (["Everyone"], ["Briefing"]),
        (["Hold back", "Spoilers: revealed in play"], ["Clues (Spoilers)", "Events (Spoilers)"]),
        (["Hold back", "Spoilers: one player only"], ["Roles (Spoilers)"]),
    ]
    marks = page.locator("#singles .spoiler").all_text_contents()
    assert marks == ["Spoilers: one player only", "Spoilers: revealed in play"]
    assert not [name for name in files if "previews/events" in name]
    with zipfile.ZipFile(io.BytesIO(files[PAGES[3].replace(".html", "-screen.zip")])) as archive:
        folders = {Path(name).parts[1] for name in archive.namelist() if re.search("roles|events", name)}
    assert folders == {"for-one-player", "revealed-in-play"}


def test_a_first_visitor_is_told_only_what_the_games_say_of_themselves(site, copy, page):
    page.goto((site / "index.html").as_uri())
    assert page.locator("h1").inner_text() == "Games to print and play"
    assert page.locator(".untested, .badge").count() == 0
    answers = page.locator(".answers").inner_text()
    assert "one more person as facilitator" in answers and "opens facilitator-paper.pdf" in answers

    copy.write("content/chip shop/game.yaml", GAME + "category: Theft drills\nplaytested: false\n")
    copy.write("content/quiz/quiz.md", "# Quiz")
    copy.write("content/quiz/game.yaml", QUIZ + "category: Theft drills\nplaytested: true\n")
    publish(copy, "--only", "mode=full")
    page.goto((copy.root / "build/site/index.html").as_uri())
    assert page.locator("h1").inner_text() == "Theft drills"
    assert page.locator(".cover:has(.untested) h2").all_inner_texts() == [TITLE]
    assert page.locator(".cover:has(.badge) h2").all_inner_texts() == ["Quiz"]
    assert page.locator(".answers dd").first.inner_text() == "Start with Quiz. It takes about 5 minutes."
    assert page.locator(".answers a").get_attribute("href") == "quiz/quiz.html"


def test_the_shipped_games_say_what_they_are_and_that_they_are_not_playtested(workspace):
    for name in {path.name for path in workspace.root.glob("content/*")} - {"night-watch"}:
        config = workspace.game(name).config
        assert (config.category, config.playtested) == ("Security exercises", False)


def test_a_site_that_nears_the_limit_of_github_pages_says_so(site, copy, monkeypatch):
    size = sum(map(len, files_in(site).values()))
    for limit, is_warned in [(size + 1, False), (size - 1, True)]:
        monkeypatch.setattr(importlib.import_module("tablepack.cli.site"), "_NEARLY_FULL", limit)
        assert ("1 GB" in copy.run("site", "--jobs", "1").output) == is_warned


def test_the_calibration_sheet_ends_in_a_choice_of_download(site):
    text = " ".join(page_texts(site / "calibration-a4-long-edge.pdf"))
    assert "download a single-sided pack" in text
    assert "--" not in text


def test_a_face_up_deck_is_pictured_whole_and_never_featured(copy):
    copy.write("content/chip shop/cards.yaml", "cards: [{title: Cook}, {title: Clerk}]")
    copy.replace("content/chip shop/game.yaml", "singly: true", "preview: front")
    files = publish(copy, "--only", "mode=full")
    assert len([name for name in files if "previews/roles" in name]) == 2
    assert b"previews/roles" not in files["index.html"]


def test_every_kind_of_page_is_accessible_and_fits_the_screen(bilingual, browser):
    # axe is itself a script, so this context allows them. A wider screen changes no colour, role or name.
    with browser.new_context() as context:
        page = context.new_page()
        for name in [f"index-{CODE}.html", *PAGES]:
            page.goto((bilingual / name).as_uri())
            fonts = page.evaluate("document.fonts.ready.then(fonts => [...fonts].map(font => font.status))")
            assert fonts == ["loaded"] * 3
            page.evaluate("document.querySelectorAll('details').forEach(each => each.open = true)")
            for viewport in (DESKTOP, PHONE):
                page.set_viewport_size(viewport)
                assert page.evaluate("document.documentElement.scrollWidth") <= viewport["width"]
            results = Axe().run(page)
            assert results.violations_count == 0, results.generate_report()


def test_a_translation_moves_no_english_file(site, bilingual):
    before, after = files_in(site), files_in(bilingual)
    assert set(before) < set(after)
    assert all(after[name] == before[name] for name in before if not name.endswith(".html"))


def test_a_visitor_stays_in_their_language_and_meets_no_english(bilingual):
    found = [(bilingual / f"index-{CODE}.html").resolve()]
    for path in found:
        if path.suffix == ".html":
            html = path.read_text(encoding="utf-8")
            assert f'<html lang="{CODE}"' in html
            own = re.sub(r'(?s)<nav class="languages".*?</nav>|<(li|span) lang="en-GB".*?</\1>', "", html)
            assert english_in(words_of(own)) <= {"US", "Staff", "only"}, path.name
            linked = {(path.parent / unquote(address)).resolve() for address in Addresses(own).found}
            found += linked - set(found)
    assert len([path for path in found if path.suffix == ".html"]) == 7
    zips = [path.name for path in found if path.suffix == ".zip"]
    assert len(zips) == 18
    assert all(f"-{CODE}-" in name for name in zips)
    calibration = [path for path in found if path.name.startswith("calibration-a4")]
    assert [english_in(" ".join(page_texts(path))) for path in calibration] == [set()]


def test_a_models_translation_says_so_in_its_own_language(bilingual, tmp_path):
    scratch = Scratch(shutil.copytree(bilingual.parents[1], tmp_path / "copy"))
    scratch.replace(f"content/chip shop/locales/{CODE}.po", "Á pérsón", "Model-translated")
    home = publish(scratch, "chip shop", "--only", "mode=full")[f"index-{CODE}.html"].decode()
    assert pseudo("Translated by a language model.") in home


def test_the_language_links_lead_to_the_same_page_or_else_home(bilingual, page):
    def switch(start, language):
        page.goto((bilingual / start).as_uri())
        with page.expect_navigation():
            page.locator(".languages").get_by_role("link", name=language).click()
        assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
        return unquote(page.url.removeprefix(f"{bilingual.as_uri()}/"))

    assert switch(f"{PACK}.html", "Esperanto") == f"{PACK}-{CODE}.html"
    assert page.locator(".note").first.inner_text() == pseudo("Translation: ") + "Á pérsón"
    assert switch(f"{PACK}-{CODE}.html", "English") == f"{PACK}.html"
    assert switch("quiz/quiz.html", "Esperanto") == f"index-{CODE}.html"
    assert page.locator(".elsewhere [lang=en-GB]").all_inner_texts() == ["English", "Quiz"]


@pytest.mark.parametrize(
    ("written", "translated", "homes"),
    [
        (["de", "de-AT"], [], {"index.html": "Deutsch"}),
        (["fr", "en-GB", "en-US"], ["fr"], {"index.html": "English", "index-fr.html": "Français"}),
        (
            ["pt-PT"],
            ["pt-BR"],
            {"index.html": "Português (Portugal)", "index-pt-br.html": "Português (Brasil)"},
        ),
        (["qqq"], [], {"index.html": "qqq"}),
    ],
)
def test_each_language_has_one_home_and_the_commonest_is_the_front_door(written, translated, homes):
    games = [SimpleNamespace(id=n, suffix="", words=Language(code)) for n, code in enumerate(written)]
    last = len(written) - 1
    games += [SimpleNamespace(id=last, suffix=f"-{code}", words=Language(code)) for code in translated]
    assert {shelf.home: shelf.name for shelf in shelve(games)} == homes
