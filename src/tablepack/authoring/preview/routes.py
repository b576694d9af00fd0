"""The questions that the browser can ask. Each takes the address's query, and its answer is sent as JSON.

CHOICES are `game`, `axis.NAME`, `paper` and `component`. To add a question, write a method and list it.

To time a save as the browser sees it: note /saves and /view, save the file, wait on /saves?after=N, get
/view again, and fetch each `image` that was not in the earlier view.
"""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

from tablepack.authoring.differences import differences
from tablepack.authoring.page_picture import PagePicture
from tablepack.authoring.preview.background import Background
from tablepack.authoring.preview.previewer import Previewer
from tablepack.authoring.preview.replies import Replies
from tablepack.authoring.preview.saves import Saves
from tablepack.authoring.preview.tracing.letters import reading_order
from tablepack.diagnostics import ContentError

Query = dict[str, str]
_LONGEST_WAIT = 25


@dataclass(frozen=True)
class Routes:
    previewer: Previewer
    background: Background
    saves: Saves
    replies: Replies

    def by_path(self) -> dict[str, Callable[[Query], object]]:
        return {
            "/saves": self._saves,
            "/view": self._view,
            "/source": self._source,
            "/order": self._order,
            "/changes": self._changes,
            "/layout": self._layout,
            "/play": self._play,
        }

    def _saves(self, query: Query) -> object:
        """Give the count of saves. With `after=N`, wait until it is not N, or for 25 seconds."""
        return {"saves": self.saves.wait(query.get("after"), _LONGEST_WAIT)}

    def _view(self, query: Query) -> object:
        """Give the `pickers`, `problems` and `pages` as they are now, for any CHOICES and `keep`."""
        return self.replies.view(self.previewer.view(query))

    def _source(self, query: Query) -> object:
        """Say where `word=N` of `page=N` was typed, given all CHOICES and the `pages` in view, by key."""
        numbers = [query.pop(name, "") for name in ("page", "word")]
        if not all(re.fullmatch("[0-9]{1,9}", each) for each in numbers):
            return []
        tracer, (page, word) = (
            self.previewer.tracer(query, query.pop("pages", "").split(",")),
            map(int, numbers),
        )
        if not tracer or page >= len(pages := tracer.proof.pages) or word >= len(pages[page].picture.words):
            return []
        with suppress(ContentError):  # a file that the answer needs has been broken since
            return [self.replies.source(each, tracer.game) for each in tracer.trace(pages[page], word)]
        return []

    def _order(self, query: Query) -> object:
        """List the words in reading order, given all CHOICES and the `pages` in view, by key."""
        tracer = self.previewer.tracer(query, query.pop("pages", "").split(","))
        return reading_order(tracer.proof.pages) if tracer else []

    def _changes(self, query: Query) -> object:
        """For each page of `to=KEY,KEY`, give the areas that really changed since `from=KEY,KEY`."""
        before, after = (self._pictures(query.get(side, "")) for side in ("from", "to"))
        return differences(before, after)[1] if before else {}

    def _layout(self, query: Query) -> object:
        """Give the `problems` that a build would find in the component of CHOICES, and its `text`."""
        found = self.background.lay_out(query, self.saves.count)
        return {"problems": self.replies.problems(found.diagnostics), "text": found.text}

    def _play(self, query: Query) -> object:
        """Give the `address` of the play page for CHOICES, or the `problems` that stand in its way."""
        key, errors = self.previewer.rehearse(query)
        return {"address": key and f"/play/{key}.html", "problems": self.replies.problems(errors)}

    def _pictures(self, keys: str) -> list[PagePicture]:
        return list(filter(None, map(self.previewer.pictures.get, keys.split(","))))
