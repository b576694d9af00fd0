"""Keeping each picture once in a PDF whose pages were typeset apart."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from pikepdf import Dictionary, Name, Stream

from tablepack.cache.keys import digest, sha256


@lru_cache(maxsize=64)
def has_pictures(pdf: bytes) -> bool:
    """A stream's dictionary is never compressed, so this quick search misses none."""
    return b"/Image" in pdf


def keep_pictures_once(forms: Iterable[Any]) -> None:
    """Point the forms or pages at one of each set of equal pictures, and empty the other copies."""
    holders = [form.Resources for form in forms]
    pictures: dict[str, Any] = {}
    seen: dict[tuple[int, int], Any] = {}
    while holders:
        holder = holders.pop()
        for name, child in list(holder.items()):
            if name == "/Font" or not isinstance(child, Dictionary | Stream):
                continue
            if not child.is_indirect or child.objgen not in seen:
                seen[child.objgen] = child
                if child.get("/Subtype") == Name.Image:
                    seen[child.objgen] = pictures.setdefault(_content(child), child)
                else:
                    holders.append(child)
            if seen[child.objgen].objgen != child.objgen:
                holder[name] = seen[child.objgen]
                for unused in (child, *([child.SMask] if "/SMask" in child else [])):
                    unused.write(b"")


def _content(picture: Any) -> str:
    about = {key: _content(each) if isinstance(each, Stream) else repr(each) for key, each in picture.items()}
    return digest(sorted(about.items()), sha256(picture.read_raw_bytes()))
