"""Naming a set of packs in few words."""

from collections.abc import Sequence

from tablepack.locale.formatters import plural

PackId = tuple[tuple[str, str], ...]
"""Each axis with its value, then the paper, which needs no name."""


def name_packs(packs: Sequence[PackId], among: Sequence[PackId]) -> str:
    if len(packs) == len(among) > 1:
        return f"all {plural(len(packs), 'pack')}"
    return "; ".join(_blocks(packs, among))


def name_pack(pack: PackId) -> str:
    return ", ".join(f"{axis} {value}".strip() for axis, value in pack)


def _blocks(packs: Sequence[PackId], among: Sequence[PackId]) -> list[str]:
    """One phrase if the packs are every mix of some values; otherwise one for each part that is."""
    used, offered = _values(packs), _values(among)
    if len(packs) == sum(all(value in used[axis] for axis, value in pack) for pack in among):
        narrowed = {axis: values for axis, values in used.items() if len(values) < len(offered[axis])}
        return [name_pack(tuple((axis, "/".join(values)) for axis, values in (narrowed or used).items()))]
    axis = next(axis for axis, values in used.items() if len(values) > 1)
    parts = ([pack for pack in packs if (axis, value) in pack] for value in used[axis])
    return [block for part in parts for block in _blocks(part, among)]


def _values(packs: Sequence[PackId]) -> dict[str, list[str]]:
    return {axis: list(dict.fromkeys(dict(pack)[axis] for pack in packs)) for axis, _ in packs[0]}
