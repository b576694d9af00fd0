"""A scalar's type comes from its schema, not from YAML's guesses."""

import re

from tablepack.model.shape import Shape

Scalar = str | int | float | bool | None

_INTEGER = re.compile(r"[+-]?[0-9]{1,15}(\.0+)?")
_DECIMAL = re.compile(r"[+-]?[0-9]{0,15}\.[0-9]{1,15}")
_BOOLEANS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


def typed(text: str, quoted: bool, shape: Shape) -> Scalar:
    """The value meant, or else the text as typed, for validation to reject."""
    if not text and not quoted:
        return None
    tidied = " ".join(text.split()).casefold().replace("−", "-")
    if text in shape.choices:
        return text
    for choice in shape.choices:
        if isinstance(choice, str) and choice.casefold() == tidied:
            return choice
    types = shape.types | {_json_type(choice) for choice in shape.choices}
    if not types:
        return text if quoted else _without_schema(text)
    if "null" in types and not quoted and tidied in ("null", "~"):
        return None
    if types & {"integer", "number"} and _INTEGER.fullmatch(tidied):
        return int(tidied.partition(".")[0])
    if types & {"integer", "number"} and _DECIMAL.fullmatch(tidied):
        return float(tidied)
    if "boolean" in types and tidied in _BOOLEANS:
        return _BOOLEANS[tidied]
    return text


def _without_schema(text: str) -> Scalar:
    """Convert only what cannot be meant as text: `007`, `1.10` and `no` stay as typed."""
    if re.fullmatch(r"0|[+-]?[1-9][0-9]{0,14}", text):
        return int(text)
    if _DECIMAL.fullmatch(text) and str(float(text)) == text:
        return float(text)
    return {"true": True, "false": False}.get(text.lower(), text)


def _json_type(value: object) -> str:
    return {bool: "boolean", int: "integer", float: "number", type(None): "null"}.get(type(value), "string")
