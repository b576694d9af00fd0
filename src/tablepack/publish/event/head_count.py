"""Sharing a head count among tables."""

from collections.abc import Collection
from itertools import accumulate

MOST_TABLES = 100


def share(people: int, sizes: Collection[int]) -> list[int] | None:
    """The fewest tables, since each needs a facilitator, as even as `sizes` allow. Largest first."""
    totals = _totals(sizes)
    count = next((count for count, seated in enumerate(totals) if seated >> people & 1), None)
    if count is None:
        return None
    tables: list[int] = []
    for others in reversed(range(count)):
        left = people - sum(tables)
        possible = [size for size in sizes if size <= left and totals[others] >> (left - size) & 1]
        tables.append(min((abs(size - left / (others + 1)), size) for size in possible)[1])
    return sorted(tables, reverse=True)


def nearest_head_counts(people: int, sizes: Collection[int]) -> list[int]:
    """The next below and the next above that can be seated, where there are any."""
    totals = _totals(sizes)
    counts = [n for n in range(1, people + max(sizes) + 1) if any(seated >> n & 1 for seated in totals)]
    return [n for n in counts if n < people][-1:] + [n for n in counts if n > people][:1]


def _totals(sizes: Collection[int]) -> list[int]:
    """For each number of tables from 0, a bit set: bit n is 1 if they can seat exactly n people."""

    def with_another_table(seated: int, _: int) -> int:
        more = 0
        for size in sizes:
            more |= seated << size
        return more

    return list(accumulate(range(MOST_TABLES), with_another_table, initial=1))
