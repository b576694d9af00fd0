"""Stop the Line: its rule model, and the checks, references and balance report built on it."""

from tablepack.extension import Extension
from tablepack.games.stop_the_line.balance.report import balance
from tablepack.games.stop_the_line.checks import CHECKS
from tablepack.games.stop_the_line.checks.limited import in_every_variant
from tablepack.games.stop_the_line.context import context
from tablepack.games.stop_the_line.references import references

__all__ = ["EXTENSION"]

EXTENSION = Extension(
    checks=[in_every_variant(each) for each in CHECKS],
    references=references,
    context=context,
    balance=balance,
)
