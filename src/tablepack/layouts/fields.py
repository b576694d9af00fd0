"""Reading a designer's record into typed values, with any fault reported at the designer's line."""

from collections.abc import Mapping
from decimal import Decimal
from typing import Any

from tablepack.diagnostics import ContentError, Diagnostic, Position
from tablepack.extension import DataPath
from tablepack.model.document import Text
from tablepack.resolve.list_functions import Unworkable, number
from tablepack.resolve.scope import Scope
from tablepack.resolve.view import path_of
from tablepack.wording import suggest


class Fields:
    """A record may come from anywhere in a game, through `each` or `from`, so no schema vouches for it.

    A field that is secret from the audience counts as absent, unless it is asked for with `need`.
    """

    def __init__(self, record: Any, scope: Scope, near: DataPath) -> None:
        self.record, self._scope, self.path = record, scope, path_of(record) or near
        if not isinstance(record, Mapping):
            raise self._refusal(
                "wrong-type", "this should be a set of `key: value` lines", "give it a `title`"
            )
        self._keys = list(record)

    def __contains__(self, key: str) -> bool:
        return key in self._keys and self.record[key] is not None

    def get(self, key: str, default: Any = None) -> Any:
        return self.record[key] if key in self else default

    def text(self, key: str, default: str = "") -> str:
        return self._words(self.record[key], key) if key in self else default

    def need(self, key: str) -> str:
        if key not in self.record or key not in self:
            raise self._refusal(
                "missing-key", f"this has no `{key}`", f"add it, or {suggest(key, self._keys)}"
            )
        return self.text(key)

    def name(self, key: str, default: str = "") -> str:
        """Read a text that has a meaning, such as a colour or an icon, as it was before translation."""
        return as_name(self.text(key, default))

    def number(self, key: str, default: int = 0) -> int:
        return int(self.decimal(key, default))

    def decimal(self, key: str, default: int = 0) -> Decimal:
        value = self.get(key, default)
        if isinstance(value, Text):  # a reference is filled in with its language's decimal mark
            value = Text(
                value.written.replace(self._scope.written.game.language.decimal_mark, "."), value.path
            )
        try:
            return Decimal(str(number(value)))
        except Unworkable as error:
            raise self._refusal("wrong-type", str(error), "give a number, or refer to one", key) from None

    def texts(self, key: str) -> list[str]:
        """Read one text or a list of them."""
        return [self._words(each, key) for each in texts_of(self.get(key, []))]

    def part(self, key: str) -> "Fields":
        return Fields(self.get(key, {}), self._scope, (*self.path, key))

    def records(self, key: str) -> list["Fields"]:
        return [Fields(each, self._scope, (*self.path, key)) for each in self.get(key, [])]

    def position(self, *keys: str) -> Position:
        return self._scope.game.position((*self.path, *keys))

    def _words(self, value: Any, key: str) -> str:
        if isinstance(value, Mapping | list):
            raise self._refusal(
                "wrong-type", f"`{key}` should be text here", "name a field that holds text", key
            )
        return value if isinstance(value, str) else Text(str(value), (*self.path, key))

    def _refusal(self, code: str, message: str, hint: str, *keys: str) -> ContentError:
        return ContentError(Diagnostic(code, message, self.position(*keys), hint))


def as_name(value: object) -> str:
    return Text(value.written, value.path) if isinstance(value, Text) else str(value)


def texts_of(value: Any) -> list[Any]:
    """Give one text, or a list of them, as a list. An item is a mapping when it carries `only`."""
    items = value if isinstance(value, list | tuple) else [value]
    return [each["text"] if isinstance(each, Mapping) and "text" in each else each for each in items]
