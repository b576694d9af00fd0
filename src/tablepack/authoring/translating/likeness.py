"""Finding the text that another was reworded from, in a time that does not grow with the number of texts."""

from collections import defaultdict
from collections.abc import Sequence
from heapq import nlargest

_SHORT_RUN, _LONG_RUN = 3, 12
"""Texts are compared by their short runs of letters, which suits a language with no spaces too.
The long ones help to find a text among thousands, where every short run is common."""
_CLUES = 16
"""Only a text's rarest runs are looked up, and only this many texts for each."""
_COMPARED = 5
_ALIKE = 0.5


class Likeness:
    def __init__(self, texts: Sequence[str]) -> None:
        self._runs = [_runs(text, _SHORT_RUN) for text in texts]
        self._holders: dict[str, list[int]] = {}
        for index, text in enumerate(texts):
            for run in self._runs[index] | _runs(text, _LONG_RUN):
                self._holders.setdefault(run, []).append(index)

    def nearest(self, text: str) -> list[int]:
        """List the indexes of the few texts that are most like this one, the likest first."""
        runs = _runs(text, _SHORT_RUN)
        known = filter(self._holders.get, runs | _runs(text, _LONG_RUN))
        clues = sorted(known, key=lambda run: (len(self._holders[run]), run))[:_CLUES]
        votes: dict[int, float] = defaultdict(float)
        for holders in map(self._holders.__getitem__, clues):
            for index in holders[:_CLUES]:
                votes[index] += 1 / len(holders)
        shared = {
            index: 2 * len(runs & self._runs[index]) / (len(runs) + len(self._runs[index]))
            for index in nlargest(_COMPARED, votes, key=votes.__getitem__)
        }
        return sorted((index for index in shared if shared[index] >= _ALIKE), key=lambda at: -shared[at])


def _runs(text: str, length: int) -> set[str]:
    padded = f" {text.casefold()} "
    return {padded[start : start + length] for start in range(len(padded) - length + 1)}
