"""Stop the Line: its rule model, and the checks, references and balance report built on it."""

from dataclasses import replace

from tablepack.extension import Extension
from tablepack.games.stop_the_line.balance.report import balance
from tablepack.games.stop_the_line.checks import CHECKS
from tablepack.games.stop_the_line.context import context
from tablepack.games.stop_the_line.references import references

__all__ = ["EXTENSION"]

EXTENSION = Extension(
    # Each mode seats only some sides, so the roles are checked all together.
    checks=[replace(each, per_variant="roles" not in each.needs) for each in CHECKS],
    references=references,
    context=context,
    balance=balance,
)
