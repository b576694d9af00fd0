"""Typesetting as a job that can be cached. Only a miss loads WeasyPrint."""

from tablepack.cache.keys import Keyed
from tablepack.cache.store import Result
from tablepack.typeset.request import TypesetRequest


class TypesetJob(TypesetRequest, Keyed):
    def run(self) -> Result:
        from tablepack.typeset.engine import typeset

        return Result(*typeset(self))
