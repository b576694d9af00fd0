"""Typesetting as a job that can be cached. Only a miss loads WeasyPrint."""

from tablepack.jobs.cache import KeyedByRepr, Result
from tablepack.typeset.request import TypesetRequest


class TypesetJob(TypesetRequest, KeyedByRepr):
    def run(self) -> Result:
        from tablepack.typeset.engine import typeset

        return Result(*typeset(self))
