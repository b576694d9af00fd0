"""The files of the site, by their path under its top folder."""

from dataclasses import dataclass

from tablepack.cache.keys import sha256


@dataclass(frozen=True)
class Link:
    path: str
    size: int

    @property
    def name(self) -> str:
        return self.path.rpartition("/")[2]


class Store:
    def __init__(self) -> None:
        self.files: dict[str, bytes] = {}

    def add(self, path: str, content: bytes) -> Link:
        self.files[path] = content
        return Link(path, len(content))

    def share(self, folder: str, name: str, content: bytes) -> Link:
        """Name a file by its content, so that variants share one copy and no browser shows a stale one."""
        stem, _, ending = name.rpartition(".")
        return self.add(f"{folder}/{stem}-{sha256(content)[:10]}.{ending}", content)
