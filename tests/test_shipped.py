"""What holds for every shipped game."""

import copy
import re
from contextlib import suppress
from functools import cache

import pikepdf
import pytest
from geometry import ink, page_sizes
from support import CHECKOUT, page_texts, with_data

from tablepack.check.registry import run_checks
from tablepack.check.workspace import check_workspace
from tablepack.diagnostics import ContentError, has_errors
from tablepack.impose.printing import PAPERS
from tablepack.render.renderer import Look, Renderer
from tablepack.resolve.game import ResolvedGame
from tablepack.resolve.selection import select
from tablepack.workspace import Workspace

WORKSPACE = Workspace(CHECKOUT)
GAMES = ["malware-management", "stop-the-line"]
KIT_GAMES = ["change-of-details", "one-bad-week"]


def test_the_shipped_content_has_no_fault_or_warning():
    games, diagnostics = check_workspace(WORKSPACE, translations=True)
    assert (diagnostics, len(games)) == ([], 6)


def printed(resolved, renderer, name):
    """What one component of a variant says, if it has that component."""
    if name == "start-here":
        return resolved.run_sheet
    try:
        rendered = [renderer.component(resolved, each) for each in resolved.components if each.id == name]
    except ContentError as error:
        return error
    return [
        ([part.html for part in each.fragments], [card.copies for card in each.cards]) for each in rendered
    ]


def with_number_raised(game, path):
    holder = rules = copy.deepcopy(game.data["rules"])
    for step in path[1:-1]:
        holder = holder[step]
    holder[path[-1]] += 1
    return with_data(game, "rules", rules)


@pytest.mark.parametrize("name", GAMES)
def test_changing_any_rule_number_fails_a_check_or_changes_the_print(name):
    [game], _ = check_workspace(WORKSPACE, [name])
    renderer, variants = Renderer(WORKSPACE, Look.of(game)), select([game])
    names = ["start-here", *dict.fromkeys(entry.id for entry in game.config.components)]
    places = [(variant, name) for variant in reversed(variants) for name in names]
    before = cache(lambda variant, name: printed(variant, renderer, name))

    def is_noticed(changed, places):
        # The checks prove every line of play, which is slow, so the likeliest pages are tried first.
        with suppress(Exception):  # a game that fails its checks need not render
            if changes_a_page(changed, places, 4):
                return True
        return has_errors(run_checks(changed, [])) or changes_a_page(changed, places, len(places))

    def changes_a_page(changed, places, most):
        resolve = cache(lambda variant: ResolvedGame(changed, variant.variant))
        for variant, name in places[:most]:
            if printed(resolve(variant), renderer, name) != before(variant, name):
                # Rendering is slow, and the next number is likely to show in the same place.
                places.insert(0, places.pop(places.index((variant, name))))
                return True
        return False

    numbers = [path for path, value in game.walk() if path[0] == "rules" and type(value) is int]
    assert len(numbers) > 20
    assert not is_noticed(game, places[: len(names)])
    assert [path for path in numbers if not is_noticed(with_number_raised(game, path), places)] == []


@pytest.mark.parametrize("name", [*GAMES, *KIT_GAMES])
def test_every_pack_is_small_and_on_its_paper(shipped, name):
    for pack in shipped.packs(name):
        assert (pack.folder / pack.entry["zip"]).stat().st_size < 3_000_000
        assert pack.entry["files"][0]["components"][0]["id"] == "start-here"
        one_tables = [file for file in pack.entry["files"] if file["version"] in (None, 1)]
        assert sum(file["sheets"] for file in one_tables if file["audience"] != "facilitator") <= 16
        for file in pack.entry["files"]:
            assert set(page_sizes(pack.folder / file["path"])) == {PAPERS[pack.entry["paper"]]}


@pytest.mark.parametrize("name", [*GAMES, *KIT_GAMES])
def test_fonts_are_embedded_and_every_page_is_stamped(shipped, name):
    pack = shipped.packs(name)[-1]
    for file in pack.entry["files"]:
        with pikepdf.open(pack.folder / file["path"]) as pdf:
            fonts = [
                each for each in pdf.objects if isinstance(each, pikepdf.Dictionary) and "/FontName" in each
            ]
            assert fonts and all("/FontFile2" in font for font in fonts)
            assert all(re.search("Source|Plex|^/Labels$", str(font.FontName)) for font in fonts)
        for text in filter(None, page_texts(pack.folder / file["path"])):
            assert re.search(r"p\. \d+ · [0-9a-f]{6}", text)
            assert "${" not in text
            assert ("FACILITATOR ONLY" in text) == (file["audience"] == "facilitator")


@pytest.mark.parametrize("name", GAMES)
def test_ink_saver_at_least_halves_the_ink_even_with_no_backs(workspace, name):
    only = [f"--only={axis}={value}" for axis, value in workspace.variants(name)[-1].items()]

    def used(setting):
        pack = workspace.build(name, "--paper=a4", "--sides=fronts", f"--ink={setting}", *only).pack(name)
        return ink([pack.folder / file["path"] for file in pack.entry["files"]])

    colour = used("colour")  # as shipped, so that it is in the cache
    workspace.keep_to_paper(name)
    assert used("saver") <= colour / 2
