"""Typesetting as a job that can be cached. Only a miss loads WeasyPrint."""

from functools import cached_property

from tablepack.jobs.cache import Result, digest, toolchain
from tablepack.typeset.request import TypesetRequest


class TypesetJob(TypesetRequest):
    @cached_property
    def key(self) -> str:
        return digest(toolchain(), self)

    def run(self) -> Result:
        from tablepack.typeset.engine import typeset

        return Result(*typeset(self))
