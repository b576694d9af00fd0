"""The calibration sheet's diagrams: two lines on the front, and a staircase of bars behind each."""

from collections.abc import Iterator

from tablepack.impose.printing import Printing
from tablepack.render.diagram import Diagram, Element, Label, Line

_WIDTH, _HEIGHT = 182, 250
_SHIFTS = [halves / 2 for halves in range(-12, 13)]
"""Each bar of a gauge stands this many millimetres from its line."""
_MIDDLE, _TOP, _X_PITCH = _WIDTH / 2, 32, 5.6
"""The X line runs down the middle of the page, so it stays put when the sheet is turned over."""
_LEVEL, _LEFT, _Y_PITCH = 199, 3.5, 7
_X_LENGTH = len(_SHIFTS) * _X_PITCH


def front_lines() -> Diagram:
    paths = f"M{_MIDDLE} {_TOP - 2}v{_X_LENGTH + 4}", f"M0 {_LEVEL}h{_WIDTH}"
    return Diagram(_WIDTH, _HEIGHT, [Line(path, "#000", 0.4) for path in paths])


def back_gauges(printing: Printing) -> Diagram:
    """If a printer puts backs 2 mm too far left, the bar 2 mm to the right lands on the line, and reads 2."""
    # A short-edge back is imposed upside down, so its gauges run the other way.
    direction = -1 if printing.sides == "short-edge" else 1
    right, down = printing.back_offset
    names = Label("X", _MIDDLE + 11, _TOP + _X_LENGTH / 2 + 3, 9, 900), Label("Y", _LEFT, _LEVEL - 9, 9, 900)
    return Diagram(_WIDTH, _HEIGHT, [*_x_gauge(direction, right), *_y_gauge(direction, down), *names])


def _x_gauge(direction: int, offset: float) -> Iterator[Element]:
    for index, shift in enumerate(_SHIFTS):
        x, y = _MIDDLE + direction * shift, _TOP + index * _X_PITCH
        yield Line(f"M{x} {y + 0.8}v{_X_PITCH - 1.6}", "#000", 0.4)
        yield Line(f"M{_MIDDLE - 9} {y + _X_PITCH / 2}H{x - 1}", "#bbb", 0.1)
        yield _reading(offset + shift, _MIDDLE - 10, y + _X_PITCH / 2 + 1.1, "end")


def _y_gauge(direction: int, offset: float) -> Iterator[Element]:
    for index, shift in enumerate(_SHIFTS):
        x, y = _LEFT + index * _Y_PITCH, _LEVEL + direction * shift
        yield Line(f"M{x + 1} {y}h{_Y_PITCH - 2}", "#000", 0.4)
        yield Line(f"M{x + _Y_PITCH / 2} {_LEVEL + 9}V{y + 1}", "#bbb", 0.1)
        yield _reading(offset + shift, x + _Y_PITCH / 2, _LEVEL + 13, "middle")


def _reading(millimetres: float, x: float, y: float, anchor: str) -> Label:
    """Whole numbers are bold."""
    text = f"{round(millimetres, 2):g}".replace("-", "−")
    return Label(text, x, y, 3.5, 400 if "." in text else 700, anchor)
