"""Why a reviewer's row cannot be used."""

from tablepack.diagnostics import Diagnostic, Position


class Refusal(Exception):
    def __init__(self, code: str, message: str, hint: str) -> None:
        super().__init__(message)
        self._code, self._hint = code, hint

    def at(self, cell: Position) -> Diagnostic:
        return Diagnostic(self._code, str(self), cell, self._hint)
