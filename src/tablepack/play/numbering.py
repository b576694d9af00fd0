"""The numbers that are printed on a story's cards. They must not tell the good branch from the bad."""

from collections.abc import Sequence
from zlib import crc32

from tablepack.play.steps import Play


def card_numbers(play: Play, places: Sequence[int], names: Sequence[str]) -> dict[int, int]:
    """Number the steps at `places`. `names` are their titles as written, which stand in for a shuffle.

    A card that every line meets keeps its place. Those between two such are shuffled, and so are the endings.
    """
    steps = play.steps
    passed_over = {
        between
        for place in places
        for _, _, to in steps[place].branches()
        if to in places and not steps[to].is_ending
        for between in range(place + 1, to)
    }
    order: dict[int, tuple[float, int]] = {}
    run = 0
    for place, name in zip(places, names, strict=True):
        step = steps[place]
        is_branch = step.may_be_skipped or place in passed_over or not _follows_on(play, place)
        if place == places[0] or not (is_branch or step.is_ending):
            order[place] = (run := run + 1), 0
        else:
            order[place] = len(places) + 1 if step.is_ending else run + 0.5, crc32(name.encode())
    return {place: number for number, place in enumerate(sorted(places, key=order.__getitem__), 1)}


def _follows_on(play: Play, place: int) -> bool:
    """Tell whether the card above can lead to this one. If not, the two are on different branches."""
    above = play.steps[place - 1]
    return above.may_be_skipped or any(to == place for _, _, to in above.branches())
