"""The kit's icons, each one path on a 24-unit square. schemas/kit/parts/icon.json lists their names."""

import json
from collections.abc import Mapping
from pathlib import Path

from markupsafe import Markup

_PATHS = json.loads(Path(__file__).with_name("icons.json").read_bytes())
SOLID: Mapping[str, str] = _PATHS["solid"]
OUTLINED: Mapping[str, str] = _PATHS["outlined"]
ICONS = {**SOLID, **OUTLINED}


def glyph(name: str, colour: str, path: str | None = None, weight: float = 1.8) -> Markup:
    """Draw an icon's path, or else the outline that is given."""
    if not path and name in SOLID:
        return Markup('<path d="{}" fill="{}"/>').format(SOLID[name], colour)
    stroke = 'fill="none" stroke="{}" stroke-width="{}" stroke-linecap="round" stroke-linejoin="round"'
    return Markup(f'<path d="{{}}" {stroke}/>').format(path or OUTLINED[name], colour, weight)
