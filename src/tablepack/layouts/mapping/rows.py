"""Giving each stop a row, so that play runs down the page, and sharing the rows among columns."""

from collections import Counter
from collections.abc import Sequence
from graphlib import TopologicalSorter
from heapq import heappop, heappush

from tablepack.layouts.mapping.stops import Stop


def rows_of(stops: Sequence[Stop], across: int) -> list[int]:
    """A stop goes in the first row with room below all that lead to it. Endings may stand side by side."""
    before = _without_loops(stops)
    sorter, ready = TopologicalSorter(before), list[int]()
    sorter.prepare()
    rows, taken = [0] * len(stops), Counter[int]()
    while sorter.is_active():
        for each in sorter.get_ready():
            heappush(ready, each)
        at = heappop(ready)
        below = (rows[up] + (not (stops[up].is_ending and stops[at].is_ending)) for up in before[at])
        row = max(below, default=0 if stops[at].kind == "interruption" else max(rows))
        while taken[row] >= across:
            row += 1
        rows[at] = row
        taken[row] += 1
        sorter.done(at)
    return rows


def _without_loops(stops: Sequence[Stop]) -> dict[int, list[int]]:
    """List what leads to each stop, less each way that closes a loop on a walk from the start."""
    before: dict[int, list[int]] = {}
    for root in (each for each in range(len(stops)) if each not in before):
        before[root], trail = [], {root: _onward(stops, root)}
        while trail:
            at = next(reversed(trail))
            if not trail[at]:
                del trail[at]
            elif (to := trail[at].pop()) not in trail:
                if to not in before:
                    before[to], trail[to] = [], _onward(stops, to)
                before[to].append(at)
    return before


def _onward(stops: Sequence[Stop], at: int) -> list[int]:
    """The walk takes these from the end, and so follows the order in which the story was written."""
    return sorted((way.to for way in stops[at].ways), key=lambda to: (to < at, to), reverse=True)


def columns_of(stops: Sequence[Stop], rows: Sequence[int], count: int, leeway: int) -> list[int]:
    """Give each stop's column. A column may end `leeway` rows early or late, where fewer ways cross."""
    spans = [sorted((rows[at], rows[way.to])) for at, stop in enumerate(stops) for way in stop.ways]

    def cut(even: int) -> int:
        near = range(even - leeway, even + leeway + 1)
        return min(near, key=lambda row: (sum(top < row <= bottom for top, bottom in spans), abs(row - even)))

    cuts = [cut(round((max(rows) + 1) * column / count)) for column in range(1, count)]
    return [sum(row >= each for each in cuts) for row in rows]
