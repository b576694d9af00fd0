"""Which clues a meeting asks about (S10 to S12, P13, P14)."""

from collections.abc import Collection

from tablepack.games.stop_the_line.model.rules import Rules
from tablepack.games.stop_the_line.model.state import Case, State

Answers = dict[int, bool]
"""For each clue that was asked about, whether the answer was yes."""


def written_questions(rules: Rules, case: Case, state: State, hire: int, asked: Collection[int]) -> list[int]:
    """The Company copies its questions from face-up clues, and starts with those that failed their check."""
    clues = case.hires[hire]
    fresh = [index for index in sorted(state.revealed[hire]) if clues[index].bank and index not in asked]
    failed = [index for index in fresh if index in state.verified[hire] and not clues[index].confirmed]
    return [*failed, *(index for index in fresh if index not in state.verified[hire])][: rules.questions]


def bank_questions(case: Case, state: State, hire: int, asked: Collection[int]) -> list[int]:
    """One from each bank: unasked if possible, then unchecked, then face up."""
    clues = case.hires[hire]
    checked, face_up = state.verified[hire], state.revealed[hire]
    ranked = sorted(
        range(len(clues)), key=lambda index: (index in asked, index in checked, index not in face_up)
    )
    first_in_bank = {clues[index].bank: index for index in reversed(ranked) if clues[index].bank}
    return sorted(first_in_bank.values())
