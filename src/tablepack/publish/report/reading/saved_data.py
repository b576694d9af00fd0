"""What the readers share: refusing a file, and taking in text and JSON that another program saved."""

import json
import re
from collections.abc import Mapping
from typing import Any

from jsonschema import Draft202012Validator
from jsonschema.exceptions import best_match

from tablepack import limits
from tablepack.diagnostics import ContentError, Diagnostic, Position
from tablepack.model.shape import Schema
from tablepack.publish.report.records import Played
from tablepack.sources.text import CONTROL_CHARACTER
from tablepack.workspace import composed


def unusable(file: str, message: str, hint: str) -> ContentError:
    return ContentError(Diagnostic("bad-return", message, Position(file), hint))


def tidied(text: str, file: str) -> str:
    """Viewers end lines in several ways, and pasted text brings control characters that no document holds."""
    if len(text) > limits.ANSWER_CHARACTERS:
        message = f"the text “{text[:40]}…” is over the limit of {limits.ANSWER_CHARACTERS:,} characters"
        raise ContentError(Diagnostic("limit", message, Position(file), "shorten it"))
    lines = re.sub("\r\n?|[\x0b\x0c\x85\u2028\u2029]", "\n", text).replace("\t", " ")
    return composed(CONTROL_CHARACTER.sub("", lines)).strip()


def parsed(text: str, file: str, what: str) -> Any:
    """Read JSON, with every text in it tidied."""
    try:
        return all_tidied(json.loads(text), file)
    except (ValueError, RecursionError) as error:
        position = Position(file, getattr(error, "lineno", 1), getattr(error, "colno", 1))
        message, hint = f"this {what} is cut short or damaged", "ask for another copy of it"
        raise ContentError(Diagnostic("bad-return", message, position, hint)) from None


def refuse_misfit(data: Any, schema: Schema, file: str, what: str) -> None:
    stated = data.get("format") if isinstance(data, dict) else None
    if isinstance(stated, int) and stated > 1:
        message = f"this {what} is in format {stated}, which a later tablepack writes"
        raise ContentError(Diagnostic("newer-format", message, Position(file), "upgrade tablepack"))
    if error := best_match(Draft202012Validator(schema).iter_errors(data)):
        place = "/".join(map(str, error.absolute_path)) or "its top level"
        message = f"this {what} has been changed or damaged at `{place}`: {error.message[-120:]}"
        raise unusable(file, message, "ask for another copy of it")


def played(game: Mapping[str, Any]) -> Played:
    return Played(game["id"], game["variant"], game["labels"], game["language"])


def all_tidied(value: Any, file: str) -> Any:
    if isinstance(value, dict):
        return {key: all_tidied(each, file) for key, each in value.items()}
    if isinstance(value, list):
        return [all_tidied(each, file) for each in value]
    if isinstance(value, float) and value.is_integer():  # a schema takes 2.0 for a whole number
        return int(value)
    return tidied(value, file) if isinstance(value, str) else value
