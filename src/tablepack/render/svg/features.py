"""What each of the two renderers is known to draw as a browser does. Both skip the rest in silence."""

import re
import unicodedata
from collections.abc import Mapping


def _names(text: str) -> frozenset[str]:
    return frozenset(text.split())


NEVER_SEEN = _names("title desc metadata script view set animate animateTransform animateMotion style")

_WEASYPRINT_ELEMENTS = _names("""
    g defs path rect circle ellipse line polyline polygon text tspan image
""")
_WEASYPRINT_VALUES = {
    "font-size": r"[\d.]+(px|pt|mm)?",
    "font-weight": r"bold|\d00",
    "stroke-dashoffset": r"[\d.]+(px)?",
}
"""It misreads any other value of these."""
_WEASYPRINT_PROPERTIES = _names("""
    x y x1 y1 x2 y2 cx cy r rx ry dx dy width height d points transform viewBox preserveAspectRatio href
    color fill fill-opacity fill-rule stroke stroke-opacity stroke-width stroke-linecap stroke-linejoin
    stroke-miterlimit stroke-dasharray stroke-dashoffset opacity display clip-rule
    font-family font-size font-style font-weight text-anchor
""")
ELEMENTS = _WEASYPRINT_ELEMENTS | _names("""
    svg use symbol clipPath mask marker pattern linearGradient radialGradient stop textPath tref filter
    feBlend feColorMatrix feComponentTransfer feComposite feConvolveMatrix feDiffuseLighting feDisplacementMap
    feDistantLight feDropShadow feFlood feFuncA feFuncB feFuncG feFuncR feGaussianBlur feImage feMerge
    feMergeNode feMorphology feOffset fePointLight feSpecularLighting feSpotLight feTile feTurbulence
""")
"""resvg draws each of these."""

_ATTRIBUTES_ONLY = _names("x y x1 y1 x2 y2 cx cy r rx ry dx dy d points href")
STYLES = (_WEASYPRINT_PROPERTIES - _ATTRIBUTES_ONLY) | _names("""
    alignment-baseline background-color baseline-shift clip-path color-interpolation-filters
    direction dominant-baseline filter flood-color flood-opacity font font-kerning font-stretch font-variant
    isolation letter-spacing lighting-color marker marker-end marker-mid marker-start mask mask-type
    mix-blend-mode overflow paint-order stop-color stop-opacity text-decoration transform-origin unicode-bidi
    visibility word-spacing writing-mode
""")
"""resvg reads each of these in CSS, as well as in an attribute."""

UNDRAWN_ATTRIBUTES = _names("systemLanguage vector-effect pathLength transform-box")
"""A browser heeds these, and resvg, which reads every other attribute, does not."""

IDLE = _names("""
    id class version baseProfile {http://www.w3.org/XML/1998/namespace}space
    lang role focusable tabindex content cursor pointer-events max-width max-height vertical-align
    enable-background line-height text-align white-space color-scheme color-interpolation color-rendering
    image-rendering shape-rendering text-rendering solid-color solid-opacity block-progression
    text-decoration-color text-decoration-style text-orientation inline-size shape-inside
""")
"""Editors write these, and they change nothing on a printed page."""
DEFAULTS = _names("none normal auto initial inherit 0 0px transparent")
"""A property that is not listed does nothing while it has one of these values."""

FUNCTIONS = _names("""
    url rgb rgba hsl hsla matrix translate scale rotate skewx skewy
    blur brightness contrast drop-shadow grayscale hue-rotate invert opacity saturate sepia
""")


def suits_weasyprint(tag: str, properties: Mapping[str, str], words: str) -> bool:
    used = {name: value for name, value in properties.items() if value not in DEFAULTS}
    return (
        tag in _WEASYPRINT_ELEMENTS
        and used.keys() <= _WEASYPRINT_PROPERTIES | IDLE
        and all(re.fullmatch(form, used[name]) for name, form in _WEASYPRINT_VALUES.items() if name in used)
        and (tag != "ellipse" or {"rx", "ry"} <= used.keys())
        and all(map(_stands_alone, words))
    )


def _stands_alone(letter: str) -> bool:
    """WeasyPrint sets a drawing's text letter by letter, so letters neither join nor run right to left."""
    return unicodedata.bidirectional(letter) not in ("R", "AL") and unicodedata.category(letter)[0] != "M"
