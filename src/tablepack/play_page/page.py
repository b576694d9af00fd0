"""Putting the page together. The same content gives the same bytes."""

import base64
import hashlib
import json
from collections.abc import Sequence
from dataclasses import asdict
from functools import cache

from jinja2 import Environment, FileSystemLoader, StrictUndefined, Template

from tablepack.layouts.briefs import playing_of
from tablepack.model.occasion import Occasion
from tablepack.play_page import session
from tablepack.play_page.fonts import font_rules
from tablepack.play_page.pieces import Pieces
from tablepack.play_page.prose import Json, Prose, icon
from tablepack.play_page.scripts import FOLDER, phrases, script
from tablepack.play_page.steps import Version
from tablepack.render.colours import shades
from tablepack.render.rendered import Rendered
from tablepack.render.renderer import Renderer
from tablepack.resolve.game import ResolvedGame

_STYLES = ("common", "frame", "step", "panels", "forms", "report", "players")
_ICONS = ("speech", "wrench", "question", "hourglass", "flag", "die", "cards", "lock", "eye")


def has_play(resolved: ResolvedGame) -> bool:
    return bool(playing_of(resolved).play.steps)


def play_page(
    resolved: ResolvedGame,
    renderer: Renderer,
    rendered: Sequence[Rendered],
    pack_code: str,
    marking: str,
    occasion: Occasion,
) -> bytes:
    """The page offers each version that the rendered components are in."""
    event = asdict(occasion)
    pack: Json = _pack(resolved, renderer, rendered) | {
        "seats": event.pop("players"),
        "event": event,
        "marking": marking,
    }
    pack["game"]["pack_code"] = pack_code
    data = _as_json(pack)
    pictures = {name: each.as_address() for name, each in renderer.assets.used_in([data]).items()}
    scripts = {name: script(name) for name in ("facilitator", "players")}
    styles = _styles()
    html = _template().render(
        language=resolved.game.language.code,
        _=resolved.game.language.say,
        title=resolved.title,
        hashes=[
            base64.b64encode(hashlib.sha256(each.encode()).digest()).decode() for each in scripts.values()
        ],
        fonts=font_rules(renderer.fonts, data + "".join([*scripts.values(), *styles.values()])),
        colours={name: shades(renderer.colours[name], "colour") for name in ("main", "accent")},
        styles=styles,
        pack=data,
        pictures=_as_json(pictures),
        scripts=scripts,
    )
    return html.encode()


def _pack(resolved: ResolvedGame, renderer: Renderer, rendered: Sequence[Rendered]) -> Json:
    game, prose, pieces = resolved.game, Prose(renderer), Pieces(resolved, rendered)
    numbers = sorted({each.component.version for each in rendered if each.component.versions > 1}) or [1]
    return {
        "game": {
            "id": game.id,
            "title": resolved.title,
            "variant": dict(resolved.variant),
            "labels": list(resolved.labels.values()),
            "language": game.language.code,
        },
        "logo": renderer.assets.address(game.config.logo) if game.config.logo else "",
        "phrases": {each: words for each in phrases() if (words := game.language.gettext(each)) != each},
        "icons": {name: icon(name) for name in _ICONS},
        "setUp": session.set_up(resolved, prose),
        "debrief": session.debrief(resolved, prose),
        "report": session.report(resolved, prose),
        "versions": [Version(resolved, number, pieces, prose).described() for number in numbers],
        "pieces": pieces.described(),
        "cover": pieces.cover(),
        "texts": list(pieces.texts),
    }


def _as_json(value: object) -> str:
    """Inside a script element, only these two can end it early or keep it from ending."""
    text = json.dumps(value, ensure_ascii=False, separators=(",", ":"))
    return text.replace("</", "<\\/").replace("<!--", "\\u003c!--")


@cache
def _styles() -> dict[str, str]:
    return {name: (FOLDER / f"{name}.css").read_text(encoding="utf-8") for name in _STYLES}


@cache
def _template() -> Template:
    loader = FileSystemLoader(FOLDER)
    environment = Environment(loader=loader, autoescape=True, undefined=StrictUndefined, trim_blocks=True)
    return environment.get_template("page.html")
