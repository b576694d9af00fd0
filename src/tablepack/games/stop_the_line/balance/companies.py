"""Ways to play the Company. None looks at the operator, or at a check that it has not heard."""

from collections import defaultdict

from tablepack.games.stop_the_line.balance.belief import Notes, odds_of_guilt
from tablepack.games.stop_the_line.balance.table import Table
from tablepack.games.stop_the_line.model.cards import RECORDS, Clue

SURE = 0.95
"""A careful Company takes a hire's guilt as proved at this chance."""


class Company:
    """It acts at random, and never calls. Other ways of playing start from this."""

    def __init__(self, table: Table) -> None:
        self.table, self.board, self.cards = table, table.board, table.cards
        self.checks: dict[int, Notes] = defaultdict(dict)
        self.answers: dict[int, Notes] = defaultdict(dict)
        self.cleared: set[int] = set()

    def chances(self) -> dict[int, float]:
        """Give each remaining hire's chance of being the operator, likeliest first."""
        rules, hires = self.board.rules, self.cards.face_up.keys() - self.cleared
        odds = {hire: odds_of_guilt(rules, self.checks[hire], self.answers[hire]) for hire in sorted(hires)}
        total = sum(odds.values())
        return {hire: odds[hire] / total for hire in sorted(odds, key=lambda hire: -odds[hire])}

    def pick(self, clues: list[tuple[int, int]], to_pull: bool) -> tuple[int, int]:
        return self.table.dice.choice(clues)

    def names_a_fit(self, clue: Clue) -> bool:
        """It picks from the part of the menu that the clue's type suggests."""
        return self.table.dice.choice(self.table.menu[clue.type]) in clue.controls

    def suspect(self) -> int | None:
        """Say whom it would meet. With nobody, it does not call."""
        return None

    def hear(self, hire: int, clue: int, is_yes: bool) -> None:
        self.answers[hire][clue] = is_yes

    def cuts(self, hire: int) -> bool:
        return True


class RandomCompany(Company):
    def suspect(self) -> int | None:
        is_moved = self.table.dice.randrange(self.board.rules.rounds_per_stage) == 0
        return self.table.dice.choice(list(self.cards.face_up)) if is_moved else None


class CarefulCompany(Company):
    """It follows its likeliest suspect, calls as each stage ends, and cuts once sure or out of time."""

    def pick(self, clues: list[tuple[int, int]], to_pull: bool) -> tuple[int, int]:
        chances = self.chances()

        def worth(each: tuple[int, int]) -> tuple[float, ...]:
            (hire, at), chance = each, chances.get(each[0], 0)
            if not to_pull:
                said = self.answers[hire].get(at)
                return said is not False, chance, said is True
            kind, shown = self.cards.clue(hire, at).type, self.cards.types(hire)
            is_for_gate = not set(shown) & set(RECORDS if kind in RECORDS else [kind])
            return kind != "video", is_for_gate and hire == next(iter(chances)), -len(shown), is_for_gate

        return max(self.table.dice.sample(clues, len(clues)), key=worth)

    def names_a_fit(self, clue: Clue) -> bool:
        return True

    def suspect(self) -> int | None:
        chances = self.chances()
        likeliest = next(iter(chances))
        if self.is_ready(likeliest) and self.table.may_cut(likeliest):
            return likeliest
        return next((each for each in chances if not self.answers[each]), likeliest) if self.meets() else None

    def meets(self) -> bool:
        return not self.board.is_last_stage and self.board.round == self.board.rules.rounds_per_stage

    def cuts(self, hire: int) -> bool:
        return self.is_ready(hire)

    def is_ready(self, hire: int) -> bool:
        board = self.board
        is_last_round = board.is_last_stage and board.round == board.rules.rounds_per_stage
        return is_last_round or board.is_paid or self.chances()[hire] >= SURE


class UnreadCompany(CarefulCompany):
    """It is as careful, but sees only each clue's code and type."""

    names_a_fit = Company.names_a_fit


class DeafCompany(CarefulCompany):
    """It holds the same meetings, and ignores the answers."""

    def hear(self, hire: int, clue: int, is_yes: bool) -> None:
        pass


class SparingCompany(CarefulCompany):
    """It makes no call before a cut is possible."""

    def meets(self) -> bool:
        return self.board.is_money_open and super().meets()


class HastyCompany(CarefulCompany):
    """It cuts its best guess at the first chance, and is careful only once that has gone wrong."""

    def is_ready(self, hire: int) -> bool:
        return not self.board.decoy_cut or super().is_ready(hire)


class ClaimingCompany(CarefulCompany):
    """When unsure, it claims a human cost and names the right victim, so the file gives it the answer."""

    def cuts(self, hire: int) -> bool:
        if self.is_ready(hire) or hire == self.cards.case.operator:
            return True
        self.cleared.add(hire)
        return False
