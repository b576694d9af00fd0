"""Where things are on the pages of a finished PDF, in millimetres from the top left."""

import math
from dataclasses import dataclass

import pypdfium2
from PIL import ImageStat
from support import MM


@dataclass(frozen=True)
class Word:
    page: int
    x: float
    y: float
    angle: int


def find_words(path, word):
    """The centre and direction of each printing of a word."""
    return find_each(path, [word])[word]


def find_each(path, words):
    """`find_words` for many words, reading each page once."""
    found = {word: [] for word in words}
    with pypdfium2.PdfDocument(path) as pdf:
        for number, page in enumerate(pdf, 1):
            text = page.get_textpage()
            for word in found:
                search = text.search(word, match_case=True)
                while hit := search.get_next():
                    first, last = (text.get_charbox(n, loose=True) for n in (hit[0], hit[0] + hit[1] - 1))
                    x = (min(first[0], last[0]) + max(first[2], last[2])) / 2
                    y = (min(first[1], last[1]) + max(first[3], last[3])) / 2
                    degrees = math.degrees(math.atan2(first[1] - last[1], last[0] - first[0]))
                    found[word].append(
                        Word(number, x * MM, (page.get_height() - y) * MM, round(degrees / 90) * 90 % 360)
                    )
    return found


def page_sizes(path):
    with pypdfium2.PdfDocument(path) as pdf:
        return [(round(page.get_width() * MM, 1), round(page.get_height() * MM, 1)) for page in pdf]


def picture(path, page, pixels_per_mm=4):
    with pypdfium2.PdfDocument(path) as pdf:
        return pdf[page - 1].render(scale=pixels_per_mm * MM).to_pil().convert("RGB")


def ink(paths):
    """Pages' worth of solid black."""
    total = 0
    for path in paths:
        with pypdfium2.PdfDocument(path) as pdf:
            pictures = (page.render(scale=2 * MM).to_pil().convert("L") for page in pdf)
            total += sum(1 - ImageStat.Stat(each).mean[0] / 255 for each in pictures)
    return total
