"""Finding the sentences of a saved game that no longer reach its pages."""

import html
import re
from collections import Counter
from itertools import chain

import yaml

from tablepack.render.renderer import Look, Renderer
from tablepack.resolve.components import in_every_version
from tablepack.resolve.game import ResolvedGame

# What the release itself left off the paper: words for the site, and the register, which is for designers.
NEVER_PRINTED = re.compile(r".*\.summar(y|ies.*)|rules\.register\.text")
# Spare commitments of the roles that only large tables seat, and a line of a Start here outside the sample.
SPARE = (
    "I will brief our loudest",
    "I will have the plan",
    "I will have every manager",
    "One for each meeting",
)


def letters(text):
    return "".join(filter(str.isalpha, text.casefold()))


def typed(value, path):
    if isinstance(value, str):
        yield path, value
    for key, child in value.items() if isinstance(value, dict) else ():
        yield from typed(child, f"{path}.{key}")
    for child in value if isinstance(value, list) else ():
        yield from typed(child, path)


def sentences(folder):
    """Every run of three words or more, between the references and the markup."""
    for file in sorted([*folder.rglob("*.yaml"), *folder.rglob("*.md")]):
        text = file.read_text(encoding="utf-8")
        data = yaml.load(text, yaml.CBaseLoader) if file.suffix == ".yaml" else text
        for path, prose in typed(data, file.stem):
            for run in re.split(r"\$\{.*?\}|\]\(.*?\)|[.?!:|] |\n", prose):
                if len(run.split()) >= 3 and not NEVER_PRINTED.fullmatch(path) and not run.startswith(SPARE):
                    yield path, run


def most_different_first(variants):
    """Each time, the one with the least used values. Of equals, the last, which has the largest table."""
    uses, left = Counter(), variants[::-1]
    while left:
        left.remove(variant := min(left, key=lambda each: sum(uses[pair] for pair in each.items())))
        uses.update(variant.items())
        yield variant


def every_page(game):
    renderer = Renderer(game.workspace, Look.of(game))
    for variant in most_different_first(game.variants()):
        resolved = ResolvedGame(game, variant)
        rendered = (renderer.component(resolved, each) for each in in_every_version(resolved.components))
        yield " ".join(part.html for each in rendered for part in each.fragments)


def unprinted(workspace, game, start_here=None):
    """Without the text of a Start here page, the words of game.yaml are not looked for."""
    pages = every_page(workspace.game(game))
    written = sentences(workspace.root / "content" / game)
    missing = [(path, run) for path, run in written if start_here or not path.startswith("game.")]
    for text in chain([start_here or ""], (html.unescape(re.sub("<[^>]*>", "", each)) for each in pages)):
        printed = letters(text)
        if not (missing := [(path, run) for path, run in missing if letters(run) not in printed]):
            break
    return missing
