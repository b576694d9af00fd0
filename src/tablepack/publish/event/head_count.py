"""Sharing a head count among tables."""

from collections.abc import Collection
from itertools import accumulate

MOST_TABLES = 100


def share(people: int, sizes: Collection[int]) -> list[int] | None:
    """Give the size of each table, largest first, or None if `sizes` cannot seat exactly that many.

    There are as few tables as can be, since each needs a facilitator, and they are as even as can be.
    """
    seatable = _seatable(sizes)
    count = next((count for count, seated in enumerate(seatable) if seated >> people & 1), None)
    if count is None:
        return None
    tables: list[int] = []
    for others in reversed(range(count)):
        left = people - sum(tables)
        possible = [size for size in sizes if size <= left and seatable[others] >> (left - size) & 1]
        tables.append(min((abs(size - left / (others + 1)), size) for size in possible)[1])
    return sorted(tables, reverse=True)


def nearest_head_counts(people: int, sizes: Collection[int]) -> list[int]:
    """Find the nearest head counts below and above `people` that can be seated, where there are any."""
    seatable = _seatable(sizes)
    counts = [n for n in range(1, people + max(sizes) + 1) if any(seated >> n & 1 for seated in seatable)]
    return [n for n in counts if n < people][-1:] + [n for n in counts if n > people][:1]


def _seatable(sizes: Collection[int]) -> list[int]:
    """Give a bit set for each number of tables from 0. Bit n is 1 if they can seat exactly n people."""

    def with_another_table(seated: int, _: int) -> int:
        more = 0
        for size in sizes:
            more |= seated << size
        return more

    return list(accumulate(range(MOST_TABLES), with_another_table, initial=1))
