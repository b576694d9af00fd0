"""The gap under a row, in which each line that must move sideways gets a level to do it on."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from tablepack.layouts.flow.graph import Hop, Port

STRAIGHT = 0.05
"""Ports that are within this many millimetres of each other are in line."""
_CLEAR = 1.2


@dataclass
class _Run:
    """The sideways stretch that the hops to one port share."""

    hops: list[Hop] = field(default_factory=list)
    tops: list[float] = field(default_factory=list)
    bottoms: list[float] = field(default_factory=list)

    @property
    def span(self) -> tuple[float, float]:
        return min(self.tops + self.bottoms), max(self.tops + self.bottoms)

    def meets(self, other: "_Run") -> bool:
        return self.span[0] - _CLEAR < other.span[1] and other.span[0] - _CLEAR < self.span[1]

    def cost_above(self, other: "_Run") -> int:
        """Count the crossings if this one is the higher. Lines that would overlap count for far more."""
        crossings = sum(other.span[0] < x < other.span[1] for x in self.bottoms)
        crossings += sum(self.span[0] < x < self.span[1] for x in other.tops)
        return crossings + 100 * self.would_overlap(other)

    def would_overlap(self, lower: "_Run") -> bool:
        return any(abs(own - theirs) < _CLEAR / 2 for own in self.bottoms for theirs in lower.tops)


def levels(hops: Sequence[Hop], across: Mapping[Port, float]) -> dict[Hop, int | None]:
    """Give each bent hop its level, from 0 at the top. One that no level can keep clear gets None."""
    runs: dict[Port, _Run] = {}
    for hop in hops:
        if abs(across[hop.start] - across[hop.end]) > STRAIGHT:
            run = runs.setdefault(hop.end, _Run())
            run.hops.append(hop)
            for port in (hop.start, hop.end):
                (run.bottoms if port.is_on_top else run.tops).append(across[port])
    waiting, done = list(runs.values()), list[tuple[_Run, int]]()
    found: dict[Hop, int | None] = {}

    def regret(run: _Run) -> tuple[bool, int]:
        """Those that come back to their own row go first, and then whichever loses least by it."""
        others = (each for each in waiting if each is not run and each.meets(run))
        return bool(run.bottoms), sum(max(run.cost_above(each) - each.cost_above(run), 0) for each in others)

    while waiting:
        waiting.remove(run := min(waiting, key=regret))
        level = max((at + 1 for above, at in done if above.meets(run)), default=0)
        found |= dict.fromkeys(run.hops, None if any(map(run.would_overlap, waiting)) else level)
        done.append((run, level))
    return found
