"""An SVG file, made ready to print or refused by name."""

from collections.abc import Callable, Iterator
from urllib.parse import unquote
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from tablepack.render.fonts import Fonts
from tablepack.render.pictures import BadAsset, Picture
from tablepack.render.svg.cascade import Unknown, declarations_by_element, style_of
from tablepack.render.svg.features import ELEMENTS, NEVER_SEEN, UNDRAWN_ATTRIBUTES, suits_weasyprint
from tablepack.render.svg.raster import Pixels, as_pixels

_NAMESPACE = "http://www.w3.org/2000/svg"
_XLINK = "{http://www.w3.org/1999/xlink}href"
_SIZING = ("width", "height", "viewBox", "preserveAspectRatio")


def drawing(
    raw: bytes, name: str, linked: Callable[[str], Picture], fonts: Callable[[], Fonts], side: int
) -> Picture:
    """`linked` gives each picture that the drawing names or holds. resvg draws `side` pixels across."""
    try:
        root = ElementTree.fromstring(raw)
    except (ElementTree.ParseError, ValueError, LookupError) as error:
        raise BadAsset(f"`{name}` is damaged: {error}", "export it again") from None
    if _tag(root) != "svg":
        raise BadAsset(f"`{name}` is not an SVG drawing", "export it again")
    try:
        is_simple = _simplify(root, linked)
    except (Unknown, RecursionError) as error:
        feature = error if isinstance(error, Unknown) else "groups nested too deeply"
        hint = "export it as plain SVG, with sRGB colours and its text as outlines, or as a PNG"
        raise BadAsset(f"`{name}` has {feature}, which cannot be printed", hint) from None
    root.set("xmlns", _NAMESPACE)
    if not is_simple:
        words = "".join(word for text in root.iter("text") for word in text.itertext())
        if words.strip() and (lacking := fonts().lacking(words)):
            hint = "export it with its text as outlines, or add a font that has it to the fonts/ folder"
            raise BadAsset(f"`{name}` uses {lacking[0]}, which the fonts lack", hint)
        files = fonts().files if words.strip() else ()
        root = _framed(root, as_pixels(ElementTree.tostring(root), name, files, side))
    return Picture("image/svg+xml", ElementTree.tostring(root))


def _simplify(root: Element, linked: Callable[[str], Picture]) -> bool:
    """Leave only what is drawn, with its styles and pictures in it. Tell whether WeasyPrint can draw that."""
    declarations, is_simple = declarations_by_element(root), True
    for element in _drawn(root):
        style = style_of(element, declarations[element])
        address = element.get("href", element.get(_XLINK, "#"))
        element.attrib = {key: value for key, value in element.items() if not _is_a_note(key)}
        if address != "#":
            is_picture = element.tag in ("image", "feImage") and not address.startswith("#")
            if not is_picture and not address.startswith("#"):
                raise Unknown(f"a link to `{address[:40]}`")
            element.set("href", linked(unquote(address)).as_address() if is_picture else address)
        words = "".join(element.itertext()) if element.tag == "text" else ""
        is_simple &= suits_weasyprint("g" if element is root else element.tag, element.attrib | style, words)
        if style:
            element.set("style", ";".join(f"{key}:{value}" for key, value in style.items()))
    return is_simple


def _drawn(element: Element, is_in_text: bool = False) -> Iterator[Element]:
    element.tag = _tag(element)
    for child in list(element):
        if _tag(child) in NEVER_SEEN or _tag(child).startswith("{"):  # the second is an editor's own notes
            if is_in_text:  # the words after it must stay
                child.tag, child.text, child.attrib, child[:] = "tspan", None, {}, []
            else:
                element.remove(child)
    if element.tag == "switch":
        element.tag, element[:] = "g", _alternative(element)
    elif element.tag == "a":
        element.tag = "tspan" if is_in_text else "g"
        element.attrib = {key: value for key, value in element.items() if key not in ("href", _XLINK)}
    undrawn = [key for key, value in element.items() if key in UNDRAWN_ATTRIBUTES and value != "none"]
    if element.tag not in ELEMENTS or undrawn:
        raise Unknown(f"a `{undrawn[0] if undrawn else element.tag}` in it")
    yield element
    for child in element:
        yield from _drawn(child, is_in_text or element.tag == "text")


def _alternative(switch: Element) -> list[Element]:
    """Pick what a browser would, or the fallback for its HTML label if that leaves no word out."""
    shown = [each for each in switch if "requiredExtensions" not in each.attrib or _letters(each)]
    if shown[1:] and _tag(label := shown[0]) == "foreignObject":
        if _tag(shown[1]) != "image" and _letters(shown[1]) != _letters(label):
            words = " ".join("".join(label.itertext()).split())
            raise Unknown(f"the label “{words[:60]}” in a `foreignObject`")
        return shown[1:2]
    return shown[:1]


def _framed(root: Element, pixels: Pixels) -> Element:
    """Put the pixels in a drawing of the same size as the one that they show."""
    frame = Element("svg", {key: root.attrib[key] for key in _SIZING if key in root.attrib}, xmlns=_NAMESPACE)
    frame.set("viewBox", f"0 0 {pixels.width} {pixels.height}")
    size = {"width": str(pixels.width), "height": str(pixels.height)}
    ElementTree.SubElement(frame, "image", size, href=Picture("image/png", pixels.png).as_address())
    return frame


def _is_a_note(attribute: str) -> bool:
    """`style` is written afresh, and `xml:space` is the one attribute of another namespace that matters."""
    is_foreign = attribute.startswith("{") and not attribute.endswith("}space")
    return is_foreign or attribute.startswith(("data-", "aria-", "required")) or attribute == "style"


def _letters(element: Element) -> str:
    return "".join("".join(element.itertext()).split())


def _tag(element: Element) -> str:
    return element.tag.removeprefix(f"{{{_NAMESPACE}}}")
