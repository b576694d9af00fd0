"""The balance report's diagrams. Lightness and hatching carry the meaning, so they work in grey."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate

from tablepack.extension import Balance, Odds
from tablepack.render.diagram import Box, Diagram, Element, Label, Line

_LEFT, _RIGHT = 2, 8
"""Millimetres at each end of the scale from 0 to 100%. The right one holds a full bar's figure."""
_TYPE_SIZE = 3.4
_HATCH = 1.2
_ROOMY_ROWS = 15
"""A report with no more rows of odds than this has room for thicker bars."""


def percent(chance: float) -> str:
    """Word a chance to one place. Only the impossible prints as 0, and only the certain as 100."""
    if (exact := round(chance, 12)) in (0, 1):
        return f"{exact * 100:.0f}"
    return "<0.1" if chance < 0.0005 else ">99.9" if chance >= 0.9995 else f"{chance * 100:.1f}"


@dataclass(frozen=True)
class Charts:
    balance: Balance
    colour: str

    @property
    def is_roomy(self) -> bool:
        return len(self.balance.odds) <= _ROOMY_ROWS

    def best_ending(self, rows: Sequence[Odds]) -> Diagram:
        """Draw one table's chance of the best ending, with a bar for each way of playing."""
        pitch = 7.5 if self.is_roomy else 4.6
        height = len(rows) * pitch + 4
        grid = "".join(f"M{self._x(quarter / 4)} 0v{height}" for quarter in range(5))
        elements: list[Element] = [Line(grid, "#ccc", 0.15)]
        for index, odds in enumerate(rows):
            chance, middle = odds.chances[0], 2 + (index + 0.5) * pitch
            low, high = self._x(max(chance - odds.error, 0)), self._x(min(chance + odds.error, 1))
            length = max(self._x(chance) - _LEFT, 0.05)
            elements.append(self._bar(odds.strategy, _LEFT, middle - pitch * 0.42, length, pitch * 0.84))
            if odds.error:
                whisker = f"M{low} {middle}H{high}"
                elements += [Line(whisker, "#fff", 0.7), Line(f"{whisker}m0 -0.8v1.6", "#000", 0.25)]
            elements.append(Box(high + 0.6, middle - 1.6, 7.2, 3.2, "#fff"))
            elements.append(Label(percent(chance), high + 1, middle + 1.1, _TYPE_SIZE, 400 if index else 700))
        return Diagram(self._width, height, elements)

    def scale(self) -> Diagram:
        marks = [
            Label(f"{mark}%" if mark else "0", self._x(mark / 100), _TYPE_SIZE, _TYPE_SIZE, anchor="middle")
            for mark in range(0, 101, 25)
        ]
        return Diagram(self._width, 4, marks)

    def every_ending(self, odds: Odds) -> Diagram:
        """Draw one bar that is split among the endings, in the room that their columns of figures leave."""
        width, height = max(128 - 11 * len(self.balance.endings), 30), 9 if self.is_roomy else 4.8
        lengths = [(width - 0.2) * chance for chance in odds.chances]
        starts = list(accumulate(lengths, initial=0.1))
        blocks = (self._block(n, starts[n], length, height) for n, length in enumerate(lengths) if length)
        return Diagram(width, height, [element for block in blocks for element in block])

    def strategy_swatch(self, strategy: str) -> Diagram:
        return Diagram(6, 4.2, [self._bar(strategy, 0.1, 1, 5.5, 3)])

    def ending_swatch(self, index: int) -> Diagram:
        return Diagram(4.2, 3, list(self._block(index, 0.1, 4, 3)))

    @property
    def _width(self) -> float:
        """Several stories stand two abreast."""
        return 68 if len({odds.story for odds in self.balance.odds}) > 1 else 138

    def _x(self, chance: float) -> float:
        return _LEFT + (self._width - _LEFT - _RIGHT) * chance

    def _bar(self, strategy: str, x: float, y: float, width: float, height: float) -> Box:
        strategies = list(self.balance.strategies)
        strength = _fading(strategies.index(strategy), len(strategies)) ** 1.5
        return Box(x, y, width, height, self.colour, strength, self.colour)

    def _block(self, ending: int, x: float, width: float, height: float) -> Iterator[Element]:
        """Endings fade from the best to the worst, and every second one is hatched."""
        strength = _fading(ending, len(self.balance.endings)) ** 1.4
        yield Box(x, 0.1, width, height - 0.2, self.colour, strength)
        if ending % 2 and width > 1.5:
            feet = (x + 0.2 + step * _HATCH for step in range(int((width - 0.3) / _HATCH)))
            hatching = "".join(f"M{foot} {height - 0.1}l{_HATCH} {0.2 - height}" for foot in feet)
            yield Line(hatching, "#fff" if strength > 0.4 else self.colour, 0.18)
        yield Box(x, 0.1, width, height - 0.2, outline=self.colour)


def _fading(index: int, count: int) -> float:
    """The first of `count` things gets 1, and the last 0."""
    return 1 - index / max(count - 1, 1)
