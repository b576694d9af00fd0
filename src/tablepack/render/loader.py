"""Finding templates, and compiling each only once while its text stays the same."""

from types import CodeType

from jinja2 import BaseLoader, BytecodeCache, Environment, TemplateNotFound
from jinja2.bccache import Bucket

from tablepack.sources.text import read_text
from tablepack.workspace import Workspace


class Loader(BaseLoader):
    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace

    def get_source(self, environment: Environment, template: str) -> tuple[str, str, None]:
        path = self._workspace.find("templates", template)
        if path is None:
            raise TemplateNotFound(template, f"there is no `{template}` in templates/")
        file = self._workspace.label(path)
        return read_text(path, file), file, None


class _Compiled(BytecodeCache):
    def __init__(self) -> None:
        self._latest: dict[str, tuple[str, CodeType | None]] = {}
        """For each template, the checksum of its text, and its code."""

    def load_bytecode(self, bucket: Bucket) -> None:
        checksum, code = self._latest.get(bucket.key, ("", None))
        bucket.code = code if checksum == bucket.checksum else None

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._latest[bucket.key] = bucket.checksum, bucket.code


COMPILED = _Compiled()
"""Shared by every sandbox, as the preview makes a new one on each save."""
