"""What lies on the table. Hires and their clues go by their places, from 0."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple, Self

from tablepack.games.stop_the_line.solutions import says_yes

RECORDS = ("process", "device")


class Clue(NamedTuple):
    type: str
    passes: bool
    says_yes: bool | None
    """It is None if the hire has no prepared answer about this clue."""
    controls: frozenset[str]


class Case(NamedTuple):
    hires: tuple[tuple[Clue, ...], ...]
    operator: int

    @classmethod
    def from_data(cls, case: Mapping[str, Any], questions: Mapping[str, Any]) -> Self:
        """Read one of `solutions.solved`, which must have an operator."""

        def clue(each: Mapping[str, Any]) -> Clue:
            answer = says_yes(each["answer"], questions) if "answer" in each else None
            return Clue(
                each["type"], each.get("confirmed", True), answer, frozenset(each.get("controls", ()))
            )

        hires = tuple(tuple(map(clue, hire["clues"])) for hire in case["hires"])
        return cls(hires, [hire["operator"] for hire in case["hires"]].index(True))


def meets_gate(types: Iterable[str], needed: int) -> bool:
    evidence = [each for each in types if each != "video"]
    return "money" in evidence and any(each in RECORDS for each in evidence) and len(evidence) >= needed


class Cards:
    def __init__(self, case: Case) -> None:
        self.case = case
        self.face_up: dict[int, list[int]] = {hire: [] for hire in range(len(case.hires))}
        """It has an entry for each hire who has not been cut."""
        self.verified: set[tuple[int, int]] = set()

    def face_down(self, hire: int, is_money_open: bool) -> list[int]:
        """List the clues that may be turned over now: money first once it is open, then by letter."""
        clues = self.case.hires[hire]
        hidden = [at for at in range(len(clues)) if at not in self.face_up[hire]]
        money = [at for at in hidden if clues[at].type == "money"]
        return money * is_money_open + [at for at in hidden if at not in money]

    def surfacing(self, hire: int, is_money_open: bool) -> int:
        """Say whose clue surfaces when the roll points at this hire, who may have left or have none."""
        return hire if hire in self.face_up and self.face_down(hire, is_money_open) else self.with_fewest

    def turn_next(self, hire: int, is_money_open: bool) -> None:
        self.face_up[hire] += self.face_down(hire, is_money_open)[:1]

    def to_verify(self) -> list[tuple[int, int]]:
        """List the face-up records that are not yet verified, of the hires who have been verified least."""
        face_up = {(hire, at) for hire, clues in self.face_up.items() for at in clues}
        waiting = sorted(each for each in face_up - self.verified if self.clue(*each).type != "video")
        turns = Counter(hire for hire, _ in self.verified)
        fewest = min((turns[hire] for hire, _ in waiting), default=0)
        return [(hire, at) for hire, at in waiting if turns[hire] == fewest]

    def clue(self, hire: int, at: int) -> Clue:
        return self.case.hires[hire][at]

    def types(self, hire: int) -> list[str]:
        return [self.clue(hire, at).type for at in self.face_up[hire]]

    @property
    def leaders(self) -> list[int]:
        most = max(map(len, self.face_up.values()))
        return [hire for hire, clues in self.face_up.items() if len(clues) == most]

    @property
    def with_fewest(self) -> int:
        return min(self.face_up, key=lambda hire: len(self.face_up[hire]))

    @property
    def decoys(self) -> list[int]:
        return [hire for hire in self.face_up if hire != self.case.operator]
