"""One game as the site lists it. Every word comes from the table's view, so none is a secret."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from tablepack.pack.edition import Edition
from tablepack.publish.site.colours import screen_colours
from tablepack.publish.site.offers import Offer
from tablepack.render.component import titled


@dataclass(frozen=True)
class Choice:
    """A way to play a story, such as a mode or a table size."""

    label: str
    summary: str
    offer: Offer


@dataclass(frozen=True)
class Story:
    """A value on the axes that pick a file, such as a case. A game without them has one, untitled."""

    title: str
    summary: str
    choices: list[Choice]


@dataclass(frozen=True)
class Listing:
    page: str
    title: str
    summary: str
    language: str
    colours: Mapping[str, str]
    story_axes: Sequence[str]
    choice_axes: Sequence[str]
    """What the site calls each axis."""
    stories: Sequence[Story]
    offers: Sequence[Offer]


def make_listing(offered: Sequence[tuple[Edition, Offer]]) -> Listing:
    first, only_offer = offered[0]
    axes = first.manifest["axes"]
    story_axes = [name for name in axes if "from" in axes[name]]
    choice_axes = [name for name in axes if name not in story_axes]
    stories: dict[tuple[object, ...], Story] = {}
    for edition, offer in offered:
        title = " · ".join(offer.labels[name] for name in story_axes)
        story = Story(title, _summary(edition, story_axes), [])
        story = stories.setdefault(tuple(edition.variant[name] for name in story_axes), story)
        label = " · ".join(_short_label(edition, name) for name in choice_axes)
        story.choices.append(Choice(label, _summary(edition, choice_axes), offer))
    return Listing(
        page=f"{first.game.id}/index.html" if len(offered) > 1 else only_offer.page,
        title=first.title,
        summary=first.manifest.get("summary", ""),
        language=first.manifest["language"],
        colours=screen_colours(first.renderer.colours),
        story_axes=[axes[name].get("title") or titled(name) for name in story_axes],
        choice_axes=[axes[name].get("title") or titled(name) for name in choice_axes],
        stories=list(stories.values()),
        offers=[offer for _, offer in offered],
    )


def _short_label(edition: Edition, axis: str) -> str:
    """A row of numbers is quicker to scan without the wording that each has on paper."""
    if "range" in edition.manifest["axes"][axis]:
        return f"{edition.variant[axis]} {titled(axis).lower()}"
    return edition.labels[axis]


def _summary(edition: Edition, axes: Sequence[str]) -> str:
    picked = edition.renderer.scope(edition.variant, "table").picked
    summaries = []
    for name in axes:
        file = picked.get(name)
        own = file["summary"] if isinstance(file, Mapping) and "summary" in list(file) else ""
        declared = edition.manifest["axes"][name].get("summaries", {})
        summaries.append(declared.get(str(edition.variant[name]), own))
    return " ".join(summary for summary in summaries if isinstance(summary, str) and summary)
