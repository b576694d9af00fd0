"""Finding the text that another was reworded from, in a time that does not grow with the number of texts."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from heapq import nlargest

_RUN = 3
"""Texts are compared by their runs of this many letters, which suits a language with no spaces too."""
_CLUES = 16
"""Only a text's rarest runs are looked up, and only this many texts for each."""
_COMPARED = 5
_ALIKE = 0.5


class Likeness:
    def __init__(self, texts: Sequence[str]) -> None:
        self._runs = [set(_runs(text)) for text in texts]
        self._holders: dict[str, list[int]] = {}
        for index, runs in enumerate(self._runs):
            for run in runs:
                self._holders.setdefault(run, []).append(index)

    def nearest(self, text: str) -> list[int]:
        """List the indexes of the few texts that are most like this one, the likest first."""
        runs = set(_runs(text))
        clues = sorted(filter(self._holders.get, runs), key=lambda run: (len(self._holders[run]), run))[
            :_CLUES
        ]
        votes: dict[int, float] = defaultdict(float)
        for holders in map(self._holders.__getitem__, clues):
            for index in holders[:_CLUES]:
                votes[index] += 1 / len(holders)
        shared = {
            index: 2 * len(runs & self._runs[index]) / (len(runs) + len(self._runs[index]))
            for index in nlargest(_COMPARED, votes, key=votes.__getitem__)
        }
        return sorted((index for index in shared if shared[index] >= _ALIKE), key=lambda at: -shared[at])


def _runs(text: str) -> Iterator[str]:
    padded = f" {text.casefold()} "
    return (padded[start : start + _RUN] for start in range(len(padded) - _RUN + 1))
