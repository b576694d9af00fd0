"""The sheet is held to the light in arithmetic: the front is mirrored onto a back that has drifted."""

import re

import pikepdf
import pypdfium2
import pytest
from support import MM, Scratch, page_texts

SHEETS = [(paper, sides) for paper in ("a4", "letter") for sides in ("long-edge", "short-edge")]


def calibrate(root, *arguments):
    result = Scratch(root).run("calibrate", *arguments)
    assert result.exit_code == 0, result.output
    return root / "build/calibration"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return calibrate(tmp_path_factory.mktemp("calibration"))


def black_lines(drawing, matrix):
    """The ends of each black stroke, in PDF points on the page."""
    saved, points, is_black = [], [], True
    for operands, operator in pikepdf.parse_content_stream(drawing):
        match str(operator):
            case "q":
                saved.append((matrix, is_black))
            case "Q":
                matrix, is_black = saved.pop()
            case "cm":
                matrix = pikepdf.Matrix(*map(float, operands)) @ matrix
            case "RG":
                is_black = not any(operands)
            case "m" | "l":
                points = [*points[-1:], matrix.transform(tuple(map(float, operands)))]
            case "S" if is_black:
                yield points
            case "Do":
                yield from black_lines(drawing.Resources.XObject[operands[0]], matrix)


def middles(page, axis):
    """The middle of each line that marks a place on this axis, in millimetres right and down."""
    height = float(page.mediabox[3])
    return [
        ((a[0] + b[0]) / 2 * MM, (height - (a[1] + b[1]) / 2) * MM)
        for a, b in black_lines(page, pikepdf.Matrix())
        if abs(a[axis] - b[axis]) < 0.01
    ]


def read(path, sides, drift):
    """What someone reads whose printer moves the back page right and down by `drift`."""
    readings = []
    with pikepdf.open(path) as pdf, pypdfium2.PdfDocument(path) as viewer:
        size = [float(length) * MM for length in pdf.pages[0].mediabox[2:]]
        for axis in (0, 1):
            [line] = middles(pdf.pages[0], axis)
            is_mirrored = axis == (0 if sides == "long-edge" else 1)
            seen_at = size[axis] - line[axis] if is_mirrored else line[axis]
            [(x, y)] = [
                bar for bar in middles(pdf.pages[1], axis) if abs(bar[axis] + drift[axis] - seen_at) < 0.05
            ]
            wide, tall = (23, 1) if axis == 0 else (3, 21)
            box = (x - wide, size[1] - y - tall, x + wide, size[1] - y + tall)
            text = viewer[1].get_textpage().get_text_bounded(*(length / MM for length in box))
            signs = re.findall(r"[-\d.]", text.replace("−", "-"))
            # PDFium reads upside-down text backwards.
            readings.append(float("".join(reversed(signs) if sides == "short-edge" else signs)))
    return tuple(readings)


@pytest.mark.parametrize(("paper", "sides"), SHEETS)
@pytest.mark.parametrize("drift", [(0, 0), (-2, 1.5), (3.5, -4.5)])
def test_the_reading_undoes_the_drift(folder, paper, sides, drift):
    assert read(folder / f"calibration-{paper}-{sides}.pdf", sides, drift) == (-drift[0], -drift[1])


@pytest.mark.parametrize("sides", ["long-edge", "short-edge"])
def test_a_sheet_made_with_an_offset_reads_the_whole_offset(tmp_path, sides):
    sheet = calibrate(tmp_path, "--back-offset", "6,-2") / f"calibration-a4-{sides}.pdf"
    assert read(sheet, sides, drift=(-8.5, 2)) == (8.5, -2)


@pytest.mark.parametrize(("paper", "sides"), SHEETS)
def test_each_sheet_asks_for_its_own_flip_edge(folder, paper, sides):
    path = folder / f"calibration-{paper}-{sides}.pdf"
    front, _ = page_texts(path)
    assert f"flip on the {sides.replace('-', ' ')}" in front
    with pikepdf.open(path) as pdf:
        assert pdf.Root.ViewerPreferences.Duplex == "/DuplexFlip" + sides.title().replace("-", "")
