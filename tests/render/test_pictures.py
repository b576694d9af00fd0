"""A picture prints as a browser shows it, or is refused by name."""

import base64
import io

import pypdfium2
import pytest
from PIL import Image, ImageDraw

GAME = "content/night-watch/"
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" width="100" height="100">{}</svg>'
TEAL, DISC = (0, 128, 128), '<circle cx="50" cy="50" r="50" {}/>'
SQUARE = '<rect width="100" height="100" fill="teal"/>'
LABEL = '<foreignObject><div xmlns="http://www.w3.org/1999/xhtml">Payment gateway</div></foreignObject>'


def show(workspace, name, content):
    workspace.write(f"{GAME}assets/{name}", content)
    workspace.write(f"{GAME}guide.md", f"![A picture]({name})")


def guide(workspace):
    pack = workspace.build("--paper=a4").pack("night-watch")
    return pypdfium2.PdfDocument(pack.path("guide"))[pack.component("guide")["pages"][0] - 1]


def teal_share(workspace):
    """Measure how much of a picture, 100 pixels square, prints in teal."""
    colours = guide(workspace).render(scale=96 / 72).to_pil().convert("RGB").getcolors(1 << 24)
    return sum(count for count, colour in colours if colour == TEAL) / 100**2


def saved(image, kind="PNG"):
    image.save(output := io.BytesIO(), kind, lossless=True)
    return output.getvalue()


MASKED = f'<mask id="m" style="mask-type:alpha">{DISC.format("")}</mask><g mask="url(#m)">{SQUARE}</g>'
DISCS = {
    "a mask on a group": MASKED,
    "a newer colour with a fallback": DISC.format('style="fill:teal;fill:color(display-p3 0 0.5 0.5)"'),
    "a stylesheet": "<style>:root>:last-child{fill:teal} @media (prefers-color-scheme:dark){*{fill:red}}"
    + "</style>"
    + DISC.format('fill="red"'),
    "a link": f'<a href="#top">{DISC.format("""color="teal" fill="currentcolor" """)}</a>',
    "an ellipse with one radius": '<ellipse cx="50" cy="50" rx="50" fill="teal"/>',
    "editor's data": f'<switch><foreignObject requiredExtensions="x"/><g>{MASKED}</g>{SQUARE}</switch>',
    "a drawing inside it": '<image width="100" height="100" href="data:image/svg+xml;base64,'
    f'{base64.b64encode(SVG.format(MASKED).encode()).decode()}"/>',
}


@pytest.mark.parametrize("inside", DISCS.values(), ids=DISCS)
def test_a_disc_prints_as_a_disc(small, inside):
    show(small, "a.svg", SVG.format(inside))
    assert teal_share(small) == pytest.approx(3.14 / 4, abs=0.05)


def test_a_plain_drawings_label_stays_text(small):
    show(
        small,
        "a.svg",
        SVG.format(f'<switch>{LABEL}<text y="20" font-size="9">Payment gateway</text></switch>'),
    )
    assert "Payment gateway" in guide(small).get_textpage().get_text_range()


def test_text_beside_an_effect_is_drawn_in_our_fonts(small):
    text = '<text y="90" font-family="Nowhere" font-size="120" fill="teal" paint-order="stroke">H</text>'
    show(small, "a.svg", SVG.format(text))
    assert teal_share(small) > 0.1


@pytest.mark.parametrize(
    ("inside", "named"),
    [
        (f"<switch>{LABEL}<text>Payment gat...</text></switch>", "the label “Payment gateway”"),
        (DISC.format('fill="color(display-p3 0 0.5 0.5)"'), "`color(display-p3 0 0.5 0.5)`"),
        (DISC.format('style="fill: var(--brand)"'), "`var(--brand)`"),
        ('<text style="text-transform: uppercase">a</text>', "`text-transform`"),
        ("<style>@import 'more.css';</style>", "`@import`"),
        ('<use href="other.svg#a"/>', "`other.svg#a`"),
        (DISC.format('vector-effect="non-scaling-stroke"'), "`vector-effect`"),
        (f"{MASKED}<text>甲</text>", "uses 甲"),
        ("<g>" * 2000 + "</g>" * 2000, "nested too deeply"),
    ],
    ids=lambda value: value[:30],
)
def test_what_cannot_be_drawn_is_named(small, inside, named):
    show(small, "a.svg", SVG.format(inside))
    [fault] = small.build_faults()
    assert (fault["code"], fault["file"]) == ("bad-asset", f"{GAME}guide.md")
    assert "`a.svg`" in fault["message"] and named in fault["message"]


def test_webp_prints_and_another_format_is_named(small):
    show(small, "a.webp", saved(Image.new("RGB", (100, 100), TEAL), "WEBP"))
    assert teal_share(small) == pytest.approx(1, abs=0.05)
    show(small, "a.png", saved(Image.new("RGB", (9, 9)), "TIFF"))
    assert "TIFF" in small.build_faults()[0]["message"]


def logo(*shapes):
    image = Image.new("RGBA", (300, 100))
    for box, colour in shapes:
        ImageDraw.Draw(image).rectangle(box, colour)
    return saved(image)


EMBLEM, WORDS, WHOLE = (10, 10, 90, 90), (120, 30, 280, 70), (0, 0, 299, 99)


def use_logo(workspace, name, content):
    workspace.write(f"{GAME}assets/{name}", content)
    workspace.replace(f"{GAME}game.yaml", "format: 1", f"format: 1\nlogo: {name}")


@pytest.mark.parametrize(
    ("name", "content", "opening"),
    [
        ("a.png", logo((WORDS, "white")), "the logo `a.png` is white"),
        ("a.png", logo((EMBLEM, "navy"), (WORDS, "#f4f4f4")), "part of the logo `a.png` is white"),
        ("a.svg", SVG.format(DISC.format('fill="#fff"')), "the logo `a.svg` is white"),
    ],
    ids=["white", "white words", "a drawing"],
)
def test_a_logo_for_a_dark_page_is_refused(small, name, content, opening):
    use_logo(small, name, content)
    [fault] = small.build_faults()
    assert fault["message"].startswith(opening) and fault["file"] == f"{GAME}game.yaml"


@pytest.mark.parametrize(
    "shapes",
    [[(WHOLE, "navy"), (WORDS, "white")], [(WHOLE, "white"), (WORDS, "navy")], [(WORDS, "yellow")]],
    ids=["white on a badge", "on a white plate", "yellow"],
)
def test_a_logo_that_can_be_seen_prints(small, shapes):
    use_logo(small, "a.png", logo(*shapes))
    assert "<img" in small.html("night-watch")["guide"]
