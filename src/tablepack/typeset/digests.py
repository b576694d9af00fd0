"""A hash of what each page draws, which other pages of the same PDF do not affect."""

import hashlib
import io
import re
from typing import Any

import pikepdf

# WeasyPrint numbers drawings through the whole document, so a name says nothing of what it draws.
_NAMED = re.compile(rb"/(\w+) (Do|sh|scn|SCN|gs)\b")
_KINDS = {b"Do": "/XObject", b"sh": "/Shading", b"gs": "/ExtGState"}
_SKIPPED = ("/Resources", "/Length", "/Parent")


def page_digests(pdf: bytes) -> list[str]:
    with pikepdf.open(io.BytesIO(pdf)) as document:
        return [_drawing(page.Contents.read_bytes(), page.Resources).hex() for page in document.pages]


def _drawing(content: bytes, resources: Any) -> bytes:
    def replace(match: re.Match[bytes]) -> bytes:
        named = resources.get(_KINDS.get(match[2], "/Pattern"), {}).get("/" + match[1].decode())
        return _value(named) + match[2]

    return hashlib.sha256(_NAMED.sub(replace, content)).digest()


def _value(value: Any) -> bytes:
    if isinstance(value, pikepdf.Array):
        return b"".join(map(_value, value))
    if not isinstance(value, pikepdf.Dictionary | pikepdf.Stream):
        return repr(value).encode()
    parts = [key.encode() + _value(value[key]) for key in sorted(value.keys()) if key not in _SKIPPED]
    if isinstance(value, pikepdf.Stream):
        is_drawing = "/Resources" in value
        parts.append(_drawing(value.read_bytes(), value.Resources) if is_drawing else value.read_raw_bytes())
    return hashlib.sha256(b"".join(parts)).digest()
