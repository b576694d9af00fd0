"""Whatever words stand in a shipped game's texts, they print as typed and change nothing else."""

import html
import random
import re
from dataclasses import replace

import pytest
from support import CHECKOUT, Scratch, render_all

from tablepack.locale.language import Language
from tablepack.locale.own_words import own_phrases
from tablepack.prose.passages import prose_of
from tablepack.prose.rewording import Wording, reworded
from tablepack.render.renderer import Look, Renderer

GAMES = [(CHECKOUT, path.name) for path in sorted((CHECKOUT / "content").iterdir())]
SAVED = [(CHECKOUT / "tests/released/7b82840", name) for name in ("malware-management", "stop-the-line")]
KEPT = r"(\$\{[^}]*\}|%\(\w+\)s|\]\([^)]*\)|&\w+;|:[a-z-]+:)"
SIGNS = """O'Neil & <Sons "Ltd" """


def pages(game):
    """Render enough variants to take in each value of each axis."""
    renderer, most = Renderer(game.workspace, Look.of(game)), max(map(len, game.axes.values()), default=1)
    variants = [{axis: values[n % len(values)] for axis, values in game.axes.items()} for n in range(most)]
    for variant in variants[:3]:
        for each in render_all(game, variant, renderer):
            yield each.component.id, "\n".join(part.html for part in each.fragments)


def with_words(game, change):
    passages = prose_of(game)
    wordings = {each: Wording(change(each.text, each.path), each.position) for each in passages}
    return reworded(game, wordings, {})


def with_signs(text, path=()):
    if {"zones", "links"} & set(path) and any(step for step in path if isinstance(step, int)):
        return text  # a network with signs in every box would rightly be refused as too large
    parts = re.split(KEPT, text)
    for index in range(0, len(parts), 2):
        if word := re.search(r"[A-Za-z]{2}", parts[index]):
            parts[index] = parts[index][: word.start()] + SIGNS + parts[index][word.start() :]
            break
    return "".join(parts)


@pytest.mark.parametrize(("root", "name"), GAMES + SAVED)
def test_ampersands_quotes_and_brackets_print_as_themselves(root, name):
    game = Scratch(root).game(name)
    phrases = [*own_phrases(), *(each.text for each in prose_of(game) if not each.path)]
    language = Language(game.language.code, {each: [with_signs(each)] for each in phrases})
    for component, page in pages(replace(with_words(game, with_signs), language=language)):
        assert "<sons" not in page.lower() and not re.search(r'="[^">]*Sons "', page), component
        printed = html.unescape(page)
        assert re.findall(r".{0,30}&(?:amp|lt|quot|#\d+);", printed, re.IGNORECASE) == [], component
        assert re.search("O['’]Neil & <Sons", printed, re.IGNORECASE), component


def enciphered(text, path):
    """Accent the vowels differently in each field, so that equal texts come apart but keep their widths."""
    pick = random.Random("/".join(step for step in path if isinstance(step, str))).choice
    accented = "".join(map(pick, ["àáâä", "èéêë", "ìíîï", "òóôö", "ùúûü", "ýÿ"]))
    table = str.maketrans("aeiouyAEIOUY", accented + accented.upper())
    return "".join(part if n % 2 else part.translate(table) for n, part in enumerate(re.split(KEPT, text)))


def skeleton(page):
    """Keep the tags, their classes, the drawings and the marks on lies."""
    return re.findall(r'<(\w+)(?:[^>]*? class="([^"]*)")?', page), re.findall(r"\(lie\)|<path [^>]*>", page)


@pytest.mark.parametrize(("root", "name"), GAMES + SAVED)
def test_no_meaning_is_looked_up_in_translated_words(root, name):
    game = Scratch(root).game(name)
    for (component, before), (_, after) in zip(pages(game), pages(with_words(game, enciphered)), strict=True):
        assert skeleton(before) == skeleton(after), component
