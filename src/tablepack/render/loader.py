"""Finding templates, and compiling each only once while its text stays the same."""

from jinja2 import BaseLoader, BytecodeCache, Environment, FileSystemBytecodeCache, TemplateNotFound

from tablepack.jobs.cache import digest, installed, toolchain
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


def compiled_templates() -> BytecodeCache | None:
    """In Jinja's private folder for this user. It is code, so it stays out of a cache that may be shared."""
    pattern = f"tablepack-{digest(toolchain(), installed())[:16]}-%s"
    try:
        return FileSystemBytecodeCache(pattern=pattern)
    except RuntimeError:  # Jinja cannot make the folder private, which costs only time
        return None
