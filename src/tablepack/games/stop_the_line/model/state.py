"""A case, and where a game of it stands. Hires and their clues go by position, from 0."""

from collections.abc import Mapping
from typing import Any, Literal, NamedTuple, Self

from tablepack.games.stop_the_line.solutions import banks_by_question, says_yes

ClueType = Literal["process", "device", "money", "video"]
Side = Literal["company", "cell"]
RECORDS: tuple[ClueType, ...] = ("process", "device")


class Clue(NamedTuple):
    type: ClueType
    confirmed: bool = True
    bank: str | None = None
    """The bank of the question that asks whether this clue will check out, if it has one."""
    says_yes: bool = True
    """The hire's prepared answer to that question."""


class Case(NamedTuple):
    hires: tuple[tuple[Clue, ...], ...]
    operator: int

    @classmethod
    def from_data(cls, case: Mapping[str, Any], questions: Mapping[str, Any]) -> Self:
        """From one of `solutions.solved`, which must have an operator."""
        hires = case["hires"]
        clues = (tuple(_clue(clue, questions) for clue in hire["clues"]) for hire in hires)
        return cls(tuple(clues), [hire["operator"] for hire in hires].index(True))

    @classmethod
    def blank(cls, rules: Mapping[str, Any]) -> Self:
        """The clue cards that rules.yaml promises, for reasoning about the rules with no case to hand."""
        counts = rules["clues"]
        clues = [Clue("process")] * counts["record"] + [Clue("money")] * counts["money"]
        return cls(((*clues, *[Clue("video")] * counts["video"]),) * rules["hires"], operator=0)


def _clue(clue: Mapping[str, Any], questions: Mapping[str, Any]) -> Clue:
    return Clue(
        clue["type"],
        clue.get("confirmed", True),
        banks_by_question(questions).get(clue.get("question", "")),
        says_yes="answer" not in clue or says_yes(clue["answer"], questions),
    )


class State(NamedTuple):
    payoff: int
    hires: tuple[int, ...]
    """Those who have not been cut."""
    revealed: tuple[frozenset[int], ...]
    verified: tuple[frozenset[int], ...]
    stage: int = 1
    round: int = 1
    """Within the stage."""
    exposure: int = 0
    tier: int = 0
    calls: tuple[Side, ...] = ()
    """Made in this stage."""
    last_move: str | None = None
    top_reached: bool = False
    operator_cut: bool = False
    stage_closed: bool = False
    over: bool = False


def with_clue(cards: tuple[frozenset[int], ...], hire: int, clue: int) -> tuple[frozenset[int], ...]:
    return (*cards[:hire], cards[hire] | {clue}, *cards[hire + 1 :])
