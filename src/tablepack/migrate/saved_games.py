"""A saved copy of Stop the Line or Malware & Management prints with the templates of its own time.

Today's games say `generation: 2`. No release allowed that key, so a game without it is certainly not one
of them, nor an edition of one.
"""

from dataclasses import replace
from pathlib import Path

from tablepack.migrate.reading import Reading

_SAVED = Path(__file__).resolve().with_name("saved")
GAME_FOLDERS = tuple(
    f"{kind}/{game}/" for kind in ("schemas", "templates") for game in ("stop-the-line", "malware-management")
)


def is_first_generation(reading: Reading) -> bool:
    return reading.stated("generation") is None


def is_saved_copy_of(game: str, reading: Reading) -> bool:
    """An edition of a saved copy counts as one, and so does a copy under another name."""
    return is_first_generation(reading) and reading.stated("extension") == game


def use_saved_templates(reading: Reading) -> None:
    """The workspace's own files still come first. These stand in where only content/ was kept."""
    if is_first_generation(reading):
        reading.workspace = replace(reading.workspace, fallbacks=(_SAVED,))
