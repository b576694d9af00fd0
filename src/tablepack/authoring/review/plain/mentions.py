"""A value is known by the words round it. This weighs that evidence."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import takewhile

from tablepack.authoring.review.plain.reading import STAND_IN, Value
from tablepack.authoring.review.splicing import tokens_in
from tablepack.locale.language import Language
from tablepack.wording import NUMBER_WORDS

WORD = re.compile(r"\w+")
_CLAUSE_END = re.compile(r"[.,;:!?\n|]")
_TYPED_AS = {"−": "[−–-]", "’": "['’]", "'": "['’]", " ": r"\s+"}
_UNTOUCHED = 4
"""So many words and signs round a value, all as they were, show that this part of a text is unchanged."""
_Sides = tuple[Sequence[str], Sequence[str]]
"""What comes before something, and what comes after it, each with the nearest first."""


@dataclass(frozen=True)
class Mention:
    """Some words of a text, which are or might be a value."""

    start: int
    end: int
    clause: _Sides
    """Only the words of its own clause are here, as only they say what it counts."""
    whole: _Sides

    @classmethod
    def of(cls, found: re.Match[str], values: Mapping[str, Value]) -> "Mention":
        left, right = (
            re.sub("[{}]", " ", STAND_IN.sub(lambda at: f" {values[at[0]].shown} ", side)).casefold()
            for side in (found.string[: found.start()], found.string[found.end() :])
        )
        clause = WORD.findall(_CLAUSE_END.split(left)[-1])[::-1], WORD.findall(_CLAUSE_END.split(right)[0])
        before, after = ([each[0] for each in tokens_in(side)] for side in (left, right))
        return cls(found.start(), found.end(), clause, (before[::-1], after))

    def shares(self, others: Sequence["Mention"]) -> tuple[int, int]:
        """Count the words of its clause, to the left and to the right, that some other has too."""
        return _shared(self.clause, [each.clause for each in others])

    def is_like(self, others: Sequence["Mention"]) -> bool:
        return any(self.shares(others)) or any(self._untouched(others))

    def meant(self, choices: Mapping[Value, Sequence["Mention"]]) -> Value | None:
        """Pick the value whose old neighbours fit better than any other's, and no worse on either side."""
        for weigh in (self.shares, self._untouched):
            scores = {value: weigh(were) for value, were in choices.items()}
            for value, own in scores.items():
                others = (score for each, score in scores.items() if each != value)
                if all(own[0] >= score[0] and own[1] >= score[1] and own != score for score in others):
                    return value
        return None

    def _untouched(self, others: Sequence["Mention"]) -> tuple[int, int]:
        shared = _shared(self.whole, [each.whole for each in others])
        return shared if sum(shared) >= _UNTOUCHED else (0, 0)


def _shared(one: _Sides, others: Sequence[_Sides]) -> tuple[int, int]:
    def longest(side: int) -> int:
        pairs = (zip(one[side], each[side], strict=False) for each in others)
        return max((len(list(takewhile(lambda two: two[0] == two[1], each))) for each in pairs), default=0)

    return longest(0), longest(1)


def numbers_in(language: Language) -> re.Pattern[str]:
    """Make a pattern for a number in digits, or in the words that a reference might print."""
    words = (re.escape(language.number_in_words(each)) for each in range(len(NUMBER_WORDS)))
    return re.compile(rf"(?i)(?<!\d)\d+(?:[.,:]\d+)*|\b(?:{'|'.join(words)})\b")


def in_braces(shown: str) -> re.Pattern[str]:
    return re.compile(rf"\{{ *{_as_typed(shown)} *\}}")


def standing_alone(shown: str) -> re.Pattern[str]:
    """A number may touch a letter, as in “d6”, but no other digit, and no minus sign."""
    left = r"(?<![\d−])(?<!\d[.,:])(?<!\s-)" if shown[0].isdigit() else r"(?<!\w)"
    return re.compile(left + _as_typed(shown) + (r"(?![.,:]?\d)" if shown[-1].isdigit() else r"(?!\w)"))


def _as_typed(shown: str) -> str:
    return "".join(_TYPED_AS.get(each, re.escape(each)) for each in re.sub(r"\s+", " ", shown))
