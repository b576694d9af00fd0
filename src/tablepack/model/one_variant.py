"""A game's data as one variant has it, for checks that must see just what is printed."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Protocol

from tablepack.extension import Content, DataPath, Variant
from tablepack.model.config import GameConfig
from tablepack.model.variants import applying


class _Whole(Content, Protocol):
    @property
    def config(self) -> GameConfig: ...

    @property
    def limited_entries(self) -> set[str]: ...


@dataclass(frozen=True, eq=False)
class OneVariant:
    """`only` is applied, and each axis's folder or range is narrowed to this variant's value."""

    whole: _Whole
    variant: Variant

    @cached_property
    def data(self) -> Mapping[str, Any]:
        data = dict(self.whole.data)
        for name, value in self.variant.items():
            axis = self.whole.config.axes[name]
            if axis.folder:
                data[axis.folder] = {value: data[axis.folder][value]}
            elif axis.range:
                data["rules"] = data["rules"] | {axis.range: {"min": value, "max": value}}
        limited = self.whole.limited_entries
        return {name: self._kept(value) if name in limited else value for name, value in data.items()}

    def prose(self) -> Iterator[tuple[DataPath, str]]:
        return self.whole.prose()

    def age_at(self, path: DataPath) -> int:
        return self.whole.age_at(self.typed_at(path))

    def by_variant(self) -> list[Content]:
        return [self]

    def typed_at(self, path: DataPath) -> DataPath:
        """Find a place of `data` in the files, whose lists still have all their items."""
        value: Any = self.whole.data
        steps = list(path)
        for depth, step in enumerate(path):
            kept = list(applying(value, self.variant)) if isinstance(value, list) else []
            if isinstance(step, int) and step < len(kept):
                steps[depth] = kept[step]
            elif not isinstance(value, Mapping) or step not in value:
                break
            value = value[steps[depth]]
        return tuple(steps)

    def _kept(self, value: Any) -> Any:
        if isinstance(value, dict):
            return {key: self._kept(child) for key, child in value.items()}
        if isinstance(value, list):
            return [self._kept(item) for item in applying(value, self.variant).values()]
        return value
