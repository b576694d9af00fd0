"""Where each text prints, for whom and in what form, in reading order."""

import re
from dataclasses import dataclass
from html import unescape

from tablepack.authoring.review.texts import Texts
from tablepack.model.component import START_HERE, Component
from tablepack.prose.marked import IN_PLAY, MARK, ON_LABELS, ON_THE_SITE, meaning, pages, with_marks
from tablepack.prose.passage import Passage
from tablepack.render.markdown import Form
from tablepack.wording import one_line

_HEADING = re.compile(r"<h[1-3]\b[^>]*>(.*?)</h[1-3]>", re.DOTALL)
_TAG = re.compile(r"<svg\b.*?</svg>|<[^>]*>", re.DOTALL)
_LONGEST_NAME = 50


@dataclass(frozen=True)
class Sighting:
    order: tuple[int, int, int]
    """It is by component, then by page, and then by place on the page."""
    variant: int
    audience: str
    place: Component | str
    title: str
    part: str
    """This names the card, or the heading above the text."""
    form: Form

    @property
    def is_open(self) -> bool:
        """Whether every player may see it before play starts. Slides come up one by one, as play goes on."""
        is_held_back = isinstance(self.place, Component) and (self.place.revealed or self.place.is_slides)
        return self.audience == "table" and not is_held_back


def sightings_of(texts: Texts) -> dict[Passage, list[Sighting]]:
    words = {each.passage: each.source for each in texts.all if not each.form}
    game, marks = with_marks(texts.typed, words, texts.game.language)
    say, variants = texts.game.language.say, game.variants()
    titles = {ON_LABELS: say("Page labels"), ON_THE_SITE: say("Download site"), IN_PLAY: say("Play page")}
    # None stands for any component that the game does not list, such as a story map.
    order = [START_HERE, *(each.id for each in game.config.components), None, IN_PLAY, ON_LABELS, ON_THE_SITE]
    found: dict[Passage, list[Sighting]] = {}
    try:
        printed = list(pages(game))
    except Exception:
        list(pages(texts.game))  # a fault of the game's own is reported best with no marks in its words
        raise
    passages = list(marks.numbers)
    for number, page in enumerate(printed):
        name = page.place.id if isinstance(page.place, Component) else page.place
        rank = order.index(name if name in order else None)
        title = _plain(page.place.title) if isinstance(page.place, Component) else titles[page.place]
        headings = [(each.start(), _plain(each[1])) for each in _HEADING.finditer(page.html)]
        variant = variants.index(page.resolved.variant)
        for mark in MARK.finditer(page.html):
            above = headings[:1] if page.card else [each for each in headings if each[0] < mark.start()]
            place = (rank, number, mark.start()), variant, page.audience, page.place, title
            index, form = meaning(mark)
            found.setdefault(passages[index], []).append(
                Sighting(*place, above[-1][1] if above else "", form)
            )
    return found


def _plain(html: str) -> str:
    text = one_line(unescape(_TAG.sub(" ", MARK.sub("", html))))
    return text if len(text) <= _LONGEST_NAME else f"{text[:_LONGEST_NAME].rpartition(' ')[0]}…"
