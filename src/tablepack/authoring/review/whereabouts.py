"""What the workbook tells a reviewer: where a text prints, who sees it, and what to do."""

from collections.abc import Sequence

from tablepack.authoring.review.rows import Row
from tablepack.authoring.review.sightings import Sighting
from tablepack.locale.language import Language
from tablepack.model.component import Component
from tablepack.prose.marked import IN_PLAY
from tablepack.resolve.game import ResolvedGame
from tablepack.wording import one_line

_MOST_NAMED = 4


def where(row: Row, has_secrets: bool) -> str:
    """Name the first place in full, and then the other components, the variants, and any values that vary."""
    sightings, variants = row.sightings(has_secrets), row.sources[0].variants
    first, language = sightings[0], row.language
    part = first.part.removeprefix(f"{first.title} ")
    lines = [f"{first.title}: {part}" if part not in ("", first.title) else first.title]
    on_paper = (each.title for each in sightings if each.place != IN_PLAY and each.title != first.title)
    if others := list(dict.fromkeys(on_paper)):
        lines.append(language.say("Also in: %(places)s", places=_some(others)))
    if only := _only(sightings, variants):
        lines.append(language.say("Only for: %(variants)s", variants=only))
    for shown, values in row.sources[0].other_values().items():
        braced = f"{{{shown}}}"
        lines.append(language.say("%(value)s may also be: %(others)s", value=braced, others=_some(values)))
    return "\n".join(lines)


def _only(sightings: Sequence[Sighting], variants: Sequence[ResolvedGame]) -> str:
    printing = [variants[index] for index in sorted({each.variant for each in sightings})]
    labels = (
        dict.fromkeys(each.labels[axis] for each in printing)
        for axis, values in variants[0].game.axes.items()
        if len({each.variant[axis] for each in printing}) < len(values)
    )
    return "; ".join(_some(list(each)) for each in labels)


def _some(names: Sequence[str]) -> str:
    cut = [each if len(each) < 60 else f"{each[:50]}…" for each in map(one_line, names)]
    return ", ".join([*cut[:_MOST_NAMED], *["…"] * (len(cut) > _MOST_NAMED)])


def seen_by(row: Row, has_secrets: bool) -> str:
    sightings, resolved = row.sightings(has_secrets), row.sources[0].variants[0]
    say = row.language.say
    if any(each.is_open for each in sightings):
        return say("Everyone")

    def name(each: Sighting) -> str:
        if each.audience != "table":
            return resolved.audience_title(each.audience)
        is_for_one = isinstance(each.place, Component) and each.place.revealed == "to-one-player"
        return say("One player") if is_for_one else say("Everyone, during play")

    # The facilitator sees everything, and so is named only where nobody else does.
    players = [each for each in sightings if each.audience != "facilitator"]
    return "; ".join(dict.fromkeys(map(name, players or sightings)))


def secrecy(language: Language, has_secrets: bool) -> str:
    return language.say("Has spoilers: not for players") if has_secrets else language.say("Safe for players")


def guide(language: Language) -> list[str]:
    return [
        language.say("To change a text, type all of it under “New text”. Leave the other rows empty."),
        language.say("Keep what is in {braces}. It comes from a rule or a name, and you may move it."),
        language.say("To rename someone or something everywhere, change the row that has only the name."),
        language.say("To ask a question, or to change a rule or have a text removed, write under “Comment”."),
        language.say(
            "Type plain words. Bold type and links stay as they are, and your own styling is ignored."
        ),
        language.say("You may sort, filter and delete rows. Send the file back as .xlsx."),
    ]
