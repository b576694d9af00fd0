"""Running a check on what each case and mode really prints, where `only` leaves some items out."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import product
from typing import Any

from tablepack.diagnostics import Diagnostic
from tablepack.extension import Check, Content, DataPath, Finding
from tablepack.games.stop_the_line.seating import SIDES_SEATED

_RULE_BEARING = ("rules", "cases", "questions", "controls", "endings")


@dataclass(frozen=True)
class _Key:
    """Lets the checks of one game share their work, whether or not its content can be hashed."""

    identity: int
    content: Content = field(compare=False)


@dataclass(frozen=True)
class _Narrowed:
    whole: Content
    variant: Mapping[str, str]
    data: Mapping[str, Any]

    def prose(self) -> Iterator[tuple[DataPath, str]]:
        return self.whole.prose()

    def as_written(self, path: DataPath) -> DataPath:
        """Positions in a list count the items that were left out too."""
        value: Any = self.whole.data
        steps = list(path)
        for depth, step in enumerate(path):
            kept = _kept(value, self.variant) if isinstance(value, list) else []
            if isinstance(step, int) and step < len(kept):
                steps[depth] = kept[step]
            elif not isinstance(value, Mapping) or step not in value:
                break
            value = value[steps[depth]]
        return tuple(steps)


def in_every_variant(check: Check) -> Check:
    def run(content: Content) -> Iterator[Finding | Diagnostic]:
        key = _Key(id(content), content)
        limited = [name for name in check.needs if name in _RULE_BEARING and _has_only(key, name)]
        if not limited:
            yield from check.run(content)
            return
        found: dict[Finding | Diagnostic, list[Mapping[str, str]]] = {}
        for view in _views(key, limited):
            for each in check.run(view):
                placed = replace(each, path=view.as_written(each.path)) if isinstance(each, Finding) else each
                found.setdefault(placed, []).append(view.variant)
        for each, variants in found.items():
            modes = list(dict.fromkeys(variant["mode"] for variant in variants))
            yield each if len(modes) == len(SIDES_SEATED) else _in_modes(each, modes)

    return replace(check, run=run)


def _in_modes(fault: Finding | Diagnostic, modes: list[str]) -> Finding | Diagnostic:
    return replace(fault, message=f"{fault.message}, when mode is {' or '.join(modes)}")


def _views(key: _Key, limited: list[str]) -> Iterator[_Narrowed]:
    content = key.content
    for case, mode in product(content.data.get("cases", ()), SIDES_SEATED):
        data = {**content.data, "cases": {case: content.data["cases"][case]}}
        data |= {name: _narrowed_entry(key, name, case, mode) for name in limited}
        yield _Narrowed(content, {"case": case, "mode": mode}, data)


@lru_cache(maxsize=64)  # many checks need the same entry
def _narrowed_entry(key: _Key, name: str, case: str, mode: str) -> Any:
    whole = key.content.data[name]
    return _narrowed({case: whole[case]} if name == "cases" else whole, {"case": case, "mode": mode})


@lru_cache(maxsize=len(_RULE_BEARING))
def _has_only(key: _Key, name: str) -> bool:
    """Much quicker than a walk, and a false alarm costs only time."""
    return "'only':" in repr(key.content.data[name])


def _narrowed(value: Any, variant: Mapping[str, str]) -> Any:
    if isinstance(value, dict):
        return {key: _narrowed(child, variant) for key, child in value.items()}
    if isinstance(value, list):
        return [_narrowed(value[index], variant) for index in _kept(value, variant)]
    return value


def _kept(items: list[Any], variant: Mapping[str, str]) -> list[int]:
    return [
        index
        for index, item in enumerate(items)
        if not isinstance(item, dict) or _admits(item.get("only", {}), variant)
    ]


def _admits(only: Mapping[str, Any], variant: Mapping[str, str]) -> bool:
    named = {axis: values if isinstance(values, list) else [values] for axis, values in only.items()}
    return all(value in named.get(axis, [value]) for axis, value in variant.items())
