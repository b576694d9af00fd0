"""Finding templates in the workspace, or else among the bundled ones."""

from jinja2 import BaseLoader, Environment, TemplateNotFound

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
