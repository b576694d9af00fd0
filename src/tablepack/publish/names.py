"""Names for files and folders, made from people's words."""

from collections.abc import Iterable, Iterator
from itertools import count

from tablepack.wording import slug


def distinct_names(texts: Iterable[str]) -> Iterator[str]:
    """Make file names that differ even where letter case does not count."""
    taken: set[str] = set()
    for stem in (slug(text) or "unnamed" for text in texts):
        candidates = (f"{stem}-{number}" if number > 1 else stem for number in count(1))
        taken.add(name := next(each for each in candidates if each not in taken))
        yield name
