"""The kinds of file that a pack has. Each is a module that fits `interface.Kind`, and is listed here."""

from tablepack.pack.kinds import play, printed, screen, singles, tagged
from tablepack.pack.kinds.interface import Kind

KINDS: tuple[Kind, ...] = (printed, screen, tagged, singles, play)
