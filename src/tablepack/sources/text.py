"""Bytes to text. A file is UTF-8, UTF-16 with its mark, or a CSV in the code page that its game names."""

import codecs
import re
from pathlib import Path

from tablepack import limits
from tablepack.diagnostics import ContentError, Diagnostic, Position
from tablepack.workspace import composed

_CONFLICT = re.compile(r"^(<{7}|>{7})( |$)", re.MULTILINE)
CONTROL_CHARACTER = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_NOT_TEXT = "this file is not text, or is UTF-16 with no byte-order mark"
_SAVE_AS_UTF8 = "save the file again, choosing UTF-8 as its encoding"
_NAME_THE_CODE_PAGE = (
    "save it as “CSV UTF-8”, or name its code page in game.yaml, such as `encoding: windows-1250`. "
    "If an earlier tablepack read this file, `tablepack upgrade` writes that line"
)
_UTF16_MARKS = (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
CSV_ENDINGS = (".csv", ".tsv")


def read_text(path: Path, file: str, code_page: str | None = None) -> str:
    return decode(read_bytes(path, file), file, code_page)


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


def unicode_form(raw: bytes) -> str:
    return "utf-16" if raw.startswith(_UTF16_MARKS) else "utf-8-sig"


def is_unicode(raw: bytes) -> bool:
    """Tell whether bytes open with a byte-order mark, or are UTF-8 throughout."""
    return raw.startswith((codecs.BOM_UTF8, *_UTF16_MARKS)) or raw.decode(errors="replace").encode() == raw


def is_code_page(name: str) -> bool:
    """Python also has codecs such as `rot13` and `utf-7`, which change plain ASCII."""
    try:
        return b'a,"+\\x'.decode(name) == 'a,"+\\x'
    except (LookupError, ValueError):
        return False


def decode(raw: bytes, file: str, code_page: str | None = None) -> str:
    """Give text with plain newlines and composed accents. `code_page` is for a CSV file not in Unicode."""
    is_csv = file.lower().endswith(CSV_ENDINGS)
    encoding = code_page if is_csv and code_page and not is_unicode(raw) else unicode_form(raw)
    try:
        text = composed(re.sub("\r\n?", "\n", raw.decode(encoding)))
    except UnicodeDecodeError as error:
        before = re.sub("\r\n?", "\n", error.object[: error.start].decode(encoding, "replace"))
        message = f"this file is not UTF-8{f' or {code_page}' if encoding == code_page else ''}"
        hint = _NAME_THE_CODE_PAGE if is_csv else _SAVE_AS_UTF8
        if "\0" in before:
            message, hint = _NOT_TEXT, _SAVE_AS_UTF8
        raise ContentError(
            Diagnostic("encoding", message, position_at(before, len(before), file), hint)
        ) from None
    if found := CONTROL_CHARACTER.search(text):
        message, hint = f"there is an invisible control character (U+{ord(found[0]):04X}) here", "delete it"
        if found[0] == "\0":
            message, hint = _NOT_TEXT, _SAVE_AS_UTF8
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
