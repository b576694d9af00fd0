"""Symbols that the fonts lack, and the kit's icons, drawn within a line of text."""

import re
from html import escape

from tablepack.layouts.parts.icons import ICONS, SOLID, glyph
from tablepack.locale.language import Language

_TYPED = {
    "♠": "spade",
    "♥": "heart",
    "♦": "diamond",
    "♣": "club",
    "★": "star",
    "☆": "star-outline",
    "●": "dot",
    "○": "ring",
    "□": "box",
    "✗": "cross",
    "⚠": "warning",
}
# Phones add a variation selector to a symbol. A name inside a word, as in `user:key:1`, is left alone.
_SYMBOL = re.compile(rf"([{''.join(_TYPED)}])[\ufe0e\ufe0f]?|(?<!\w):([a-z][a-z0-9-]*):(?!\w)")
_INK, _RED = "#1b1d22", "#b3261e"


def with_symbols(escaped: str, language: Language, icons: bool) -> str:
    """The text is already escaped for HTML. `:name:` stays as typed unless the kit has that icon."""

    def drawn(at: re.Match[str]) -> str:
        return (_drawing(_TYPED.get(at[1]) or at[2], language) if at[1] or icons else None) or at[0]

    return _SYMBOL.sub(drawn, escaped)


def _drawing(name: str, language: Language) -> str | None:
    if name not in ICONS:
        return None
    is_solid = name in SOLID
    # A drawing cannot take the colour of the text in WeasyPrint, so a white edge shows it on a dark fill.
    edge = glyph(name, "#fff", SOLID.get(name), 2.5 if is_solid else 4.5)
    shape = glyph(name, _RED if name in ("heart", "diamond") else _INK, weight=2.1)
    side, drop = (0.92, 0.13) if is_solid or name in _TYPED.values() else (1.15, 0.24)
    style = f"width: {side}em; height: {side}em; margin: -0.2em 0 -{drop}em; display: inline"
    title = f"<title>{escape(language.gettext(name.replace('-', ' ')))}</title>"
    return f'<svg style="{style}" viewBox="-1 -1 26 26">{title}{edge}{shape}</svg>'
