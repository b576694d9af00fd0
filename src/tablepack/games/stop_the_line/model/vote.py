"""The count (S4 to S9). A ballot is the hire pointed at, or None for folded arms."""

from collections import Counter
from collections.abc import Callable, Sequence

Ballots = Sequence[int | None]


def most_accused(ballots: Ballots) -> list[int]:
    fingers = Counter(hire for hire in ballots if hire is not None)
    most = max(fingers.values(), default=0)
    return sorted(hire for hire, count in fingers.items() if count == most)


def suspect(ballots: Ballots, recount: Callable[[list[int]], Ballots]) -> int | None:
    """On a tie, `recount` is given the tied hires and returns every player's second ballot."""
    leaders = most_accused(ballots)
    if len(leaders) > 1:
        again = zip(ballots, recount(leaders), strict=True)
        leaders = most_accused([second for first, second in again if first is not None])
    return leaders[0] if len(leaders) == 1 else None
