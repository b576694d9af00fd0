"""A picture is stored once in a PDF, however many batches of cards show it."""

import io

import pikepdf
from geometry import find_words, picture
from PIL import Image

from tablepack.typeset.batches import BATCH

TEMPLATE = """{% block front %}<img src="{{ asset(card.art) }}" alt=""
 style="display: block; width: 50mm; height: 20mm">
<p style="text-align: center">N{{ card.n }}x</p>{% endblock %}"""


def test_equal_pictures_are_merged_and_others_are_not(small):
    for name, opacity in (("solid", 254), ("faint", 51)):
        Image.new("RGBA", (9, 9), (0, 0, 0, opacity)).save(png := io.BytesIO(), "PNG")
        small.write(f"content/night-watch/assets/{name}.png", png.getvalue())
    arts = ["solid"] * (BATCH + 1) + ["faint"]
    cards = ", ".join(f"{{n: {n}, art: {art}.png}}" for n, art in enumerate(arts))
    small.write("content/night-watch/cards.yaml", f"cards: [{cards}]")
    small.write("templates/art.html", TEMPLATE)
    small.replace("content/night-watch/game.yaml", "size: poker", "template: art.html")
    path = small.build("--paper", "a4").pack("night-watch").path("roles")
    with pikepdf.open(path) as pdf:
        assert sum(isinstance(each, pikepdf.Stream) and "/SMask" in each for each in pdf.objects) == 2
    for n, grey in ((0, 1), (BATCH, 1), (BATCH + 1, 204)):
        [word] = find_words(path, f"N{n}x")
        assert (
            abs(picture(path, word.page).getpixel((round(word.x * 4), round(word.y * 4) - 50))[0] - grey) < 3
        )
