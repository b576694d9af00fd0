import hashlib
import re
import zipfile

import pikepdf
import pytest
from geometry import picture

GAME = "content/night-watch/game.yaml"


def test_night_watch_builds_with_no_python(small):
    built = small.build()
    assert [pack["paper"] for pack in built.manifest["packs"]] == ["a4", "letter"]
    pack = built.pack("night-watch")
    assert pack.component("roles") == {"id": "roles", "kind": "deck", "count": 6, "pages": [1, 2]}
    assert pack.text("roles").count("Engineer") == 4
    assert "A day lasts 5 minutes" in pack.text("guide")
    assert "Night Watch · Guide · Facilitator" in pack.text("guide")
    assert "FACILITATOR ONLY" in pack.text("guide")
    with zipfile.ZipFile(built.folder / pack.entry["zip"]) as archive:
        zipped = [hashlib.sha256(archive.read(name)).hexdigest() for name in archive.namelist()]
    on_disk = [
        hashlib.sha256((built.folder / file["path"]).read_bytes()).hexdigest() for file in pack.entry["files"]
    ]
    assert zipped == on_disk == [file["sha256"] for file in pack.entry["files"]]


def test_rules_and_backs_are_optional(small):
    (small.root / "content/night-watch/rules.yaml").unlink()
    small.write("content/night-watch/guide.md", "# Guide")
    small.replace("content/night-watch/cards.yaml", "    back: Night Watch\n", "")
    assert small.build().pack("night-watch").component("roles")["pages"] == [1]


def test_start_here_opens_the_pack_and_counts_it(small):
    own = {
        "bring": ["A torch"],
        "run_sheet": [{"minutes": 58, "what": "Talk"}, {"minutes": "${day_minutes}", "what": "Day"}],
    }
    small.edit(GAME, lambda game: game.update(start_here=own))
    pack = small.build("--paper", "letter", "--sides", "short-edge").pack("night-watch", "letter")
    assert pack.entry["files"][0]["components"][0] == {
        "id": "start-here",
        "kind": "sheet",
        "count": 1,
        "pages": [1],
    }
    text = pack.text("start-here")
    for expected in (
        "US Letter",
        "3 sheets, 1 of them",
        "flip on the short edge",
        "cut 6",
        "63 minutes",
        "0:58 Day",
        "A torch",
    ):
        assert expected in text


def test_the_ruler_is_100_mm(small):
    page = picture(small.build("--paper", "a4").pack("night-watch").path("start-here"), 1, 10).convert("L")
    rows = (page.crop((0, y, page.width, y + 1)).tobytes() for y in range(page.height))
    lines = [len(run) / 10 for row in rows for run in re.findall(b"[\0-\x60]{800,}", row) if len(run) < 1500]
    assert lines and lines == pytest.approx([100] * len(lines), abs=0.3)


def test_documents_have_bookmarks_links_a_title_and_a_language(small):
    filler = "line\n\n" * 50
    small.write(
        "content/night-watch/guide.md",
        f"# Guide\n\nSee [the vote](#the-vote).\n\n{filler}## The vote\n\nEnd.",
    )
    small.replace(GAME, "source: guide.md", "source: guide.md\n    accessible: true")
    built = small.build("--paper", "a4")
    pack = built.pack("night-watch")
    assert "page 2 of 2 · PDF p. 3" in pack.page_texts("guide")[1]
    with pikepdf.open(pack.path("guide")) as pdf, pdf.open_outline() as outline:
        assert (pdf.Root.Lang, pdf.docinfo.Title) == ("en-GB", "Night Watch · Facilitator, on paper")
        assert [(item.title, [child.title for child in item.children]) for item in outline.root] == [
            ("Start here", []),
            ("Guide", ["The vote"]),
        ]
        assert [pikepdf.Page(page.Annots[0].Dest[0]).index for page in pdf.pages[:2]] == [1, 2]
    with pikepdf.open(built.folder / pack.entry["accessible"][0]["path"]) as pdf:
        assert "/StructTreeRoot" in pdf.Root
        assert b"pdfuaid" in pdf.Root.Metadata.read_bytes()


def test_a_stamp_changes_only_with_its_own_sheet(small):
    def stamps():
        pack = small.build("--paper", "a4").pack("night-watch")
        return [
            re.search(r"p\. \d+ · (\w{6})", text)[1]
            for text in pack.page_texts("roles") + pack.page_texts("guide")
        ]

    small.write(
        "content/night-watch/cards.yaml",
        "cards:\n" + "".join(f"- {{title: C{n}, text: x}}\n" for n in range(10)),
    )
    before = stamps()
    small.replace("content/night-watch/cards.yaml", "C9", "Changed")
    assert [old == new for old, new in zip(before, stamps(), strict=True)] == [True, False, True]


def test_axes_make_variants_and_only_picks_among_them(small):
    def add_axis(game):
        game["axes"] = {"mode": {"values": ["short", "long"], "labels": {"long": "The long night"}}}
        game["components"][1]["only"] = {"mode": ["long"]}

    small.edit(GAME, add_axis)
    built = small.build("--paper", "a4")
    assert "The long night" in built.pack("night-watch", mode="long").text("guide")
    assert [
        each["id"] for each in built.pack("night-watch", mode="short").entry["files"][0]["components"]
    ] == ["start-here"]
    assert [pack["variant"] for pack in small.build("--only", "mode=LONG").manifest["packs"]] == [
        {"mode": "long"}
    ] * 2


def test_a_tagged_table_says_what_each_heading_heads(small):
    small.replace(GAME, "source: guide.md", "source: guide.md\n    accessible: true")
    table = "<table><tr><th>a<th>b<tr><th>c<td>d</table>"
    small.write("templates/shared/plain-sheet.html", f"<h1>Guide</h1>{table}")
    built = small.build("--paper", "a4")
    with pikepdf.open(built.folder / built.pack("night-watch").entry["accessible"][0]["path"]) as pdf:
        tags = [each for each in pdf.objects if isinstance(each, pikepdf.Dictionary)]
        assert [tag.A.Scope for tag in tags if tag.get("/S") == "/TH"] == ["/Column", "/Column", "/Row"]
