"""The preview without its server, to ask where a printed word was typed."""

from tablepack.authoring.preview.previewer import Previewer
from tablepack.authoring.preview.replies import Replies
from tablepack.authoring.preview.saves import Saves
from tablepack.cache.jobs import JobRunner
from tablepack.cache.store import Cache
from tablepack.workspace import Workspace

GAME = "content/night-watch/"
UNKNOWN = "unknown"


class Preview:
    def __init__(self, scratch, component, game="night-watch", language=None, is_sound=True, **axes):
        workspace, runner = (
            Workspace.open(scratch.root, language),
            JobRunner(Cache(scratch.root / "cache"), 1),
        )
        previewer, self.game = Previewer(workspace, runner, Saves()), game
        axes = {f"axis.{name}": value for name, value in axes.items()}
        self.view, self.replies = (
            previewer.view({"game": game, "component": component, **axes}),
            Replies(workspace, list),
        )
        assert not is_sound or [each for each in self.view.diagnostics if each.severity == "error"] == []
        self.tracer = previewer.tracer(dict(self.view.chosen), [page.picture.key for page in self.view.pages])

    @property
    def words(self):
        return [word.text for page in self.view.pages for word in page.picture.words]

    def sources(self, text, number=0):
        """Give the browser's answer for one of the words that read so."""
        words = [
            (page, n)
            for page in self.view.pages
            for n, word in enumerate(page.picture.words)
            if word.text == text
        ]
        return [self.replies.source(each, self.tracer.game) for each in self.tracer.trace(*words[number])]

    def places(self, text, number=0):
        return [
            each["place"]["label"].removeprefix(f"content/{self.game}/")
            if "place" in each
            else UNKNOWN
            if "does not know" in each["role"]
            else each["role"]
            for each in self.sources(text, number)
        ]
