"""Bytes to text, however an editor saved them."""

import codecs
import re
from pathlib import Path

from tablepack import limits
from tablepack.diagnostics import ContentError, Diagnostic, Position
from tablepack.workspace import composed

_CONFLICT = re.compile(r"^(<{7}|>{7})( |$)", re.MULTILINE)
_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ufffe\uffff]")
_SAVE_AS_UTF8 = "save the file again, choosing UTF-8 as its encoding"


def read_text(path: Path, file: str) -> str:
    return decode(read_bytes(path, file), file)


def read_bytes(path: Path, file: str, limit: int = limits.FILE_BYTES) -> bytes:
    try:
        with path.open("rb") as stream:
            raw = stream.read(limit + 1)
    except OSError as error:
        message = f"this file cannot be read: {error.strerror}"
        raise ContentError(
            Diagnostic("unreadable", message, Position(file), "check its permissions")
        ) from None
    if len(raw) > limit:
        message = f"this file is over the limit of {limit:,} bytes"
        raise ContentError(Diagnostic("limit", message, Position(file), "split it into smaller files"))
    return raw


def decode(raw: bytes, file: str) -> str:
    """Text with plain newlines and composed accents."""
    encoding = "utf-16" if raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) else "utf-8-sig"
    try:
        text = composed(re.sub("\r\n?", "\n", raw.decode(encoding)))
    except UnicodeDecodeError as error:
        before = error.object[: error.start].decode(encoding, "replace")
        message = "this file is not UTF-8; it was probably saved as Windows-1252 (ANSI)"
        position = position_at(before, len(before), file)
        raise ContentError(Diagnostic("encoding", message, position, _SAVE_AS_UTF8)) from None
    if found := _CONTROL.search(text):
        message, hint = f"there is an invisible control character (U+{ord(found[0]):04X}) here", "delete it"
        if found[0] == "\0":
            message, hint = "this file is not text, or is UTF-16 with no byte-order mark", _SAVE_AS_UTF8
        raise ContentError(Diagnostic("encoding", message, position_at(text, found.start(), file), hint))
    if ("<" * 7 in text or ">" * 7 in text) and (found := _CONFLICT.search(text)):
        position = position_at(text, found.start(), file)
        hint = "keep the version you want, and delete the <<<<<<<, ======= and >>>>>>> lines"
        raise ContentError(Diagnostic("merge-conflict", "git left a merge conflict here", position, hint))
    if not text.strip():
        raise ContentError(empty_file(file))
    return text


def refuse_bad_name(file: str) -> None:
    """Names reach pack names and labels, so they must be text."""
    if (readable := file.encode(errors="replace").decode()) != file:
        message = "this name has a character that is not UTF-8, shown here as ?"
        raise ContentError(
            Diagnostic("encoding", message, Position(readable), "rename the file or its folder")
        )


def empty_file(file: str) -> Diagnostic:
    return Diagnostic("empty-file", "this file is empty", Position(file), "fill it in, or delete it")


def position_at(text: str, offset: int, file: str) -> Position:
    return Position(file, text.count("\n", 0, offset) + 1, offset - text.rfind("\n", 0, offset))
