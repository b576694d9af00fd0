"""Finding a text's values in a reviewer's words, whether they were moved, or typed again with no braces.

A value is taken only where it is known to be meant, and the row is refused if one may have been changed.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence

from tablepack.authoring.review.plain.mentions import WORD, Mention, in_braces, numbers_in, standing_alone
from tablepack.authoring.review.plain.reading import STAND_IN, Reading, Value, stand_in
from tablepack.authoring.review.refusal import Refusal
from tablepack.locale.language import Language


class Changed(Exception):
    """The reviewer's words change a value, or may do."""

    def __init__(self, value: Value) -> None:
        self.value = value


class Values:
    """The values of one text. `spellings` gives each way in which one may be written, its own first."""

    def __init__(
        self, old: Reading, spellings: Callable[[Value], Sequence[Value]], language: Language
    ) -> None:
        self._old, self._number = old.bare, numbers_in(language)
        self.values = dict(old.values)
        self._owners = dict(old.values)
        """This gives the old text's value that each stand-in is a spelling of."""
        self._were: dict[Value, list[Mention]] = {}
        for found in STAND_IN.finditer(old.bare):
            self._were.setdefault(old.values[found[0]], []).append(Mention.of(found, self.values))
        self._spelt: dict[str, dict[Value, Value]] = {}
        """Under each spelling is each value that could be meant by it, with the value that prints so."""
        for value in self._were:
            for spelling in (each for each in spellings(value) if each.shown):
                self._spelt.setdefault(spelling.shown, {}).setdefault(value, spelling)
        self.dropped: list[Value] = []

    def found_in(self, text: str) -> str:
        """Give a reviewer's words with a stand-in for each value."""
        spellings = sorted(self._spelt, key=len, reverse=True)  # “3 tries” must be found before “3”
        for shown in spellings:
            choices = {each: self._were[each] for each in self._spelt[shown]}
            marked = [
                (each, each.meant(choices) or _unsure(shown)) for each in self._in(text, in_braces(shown))
            ]
            text = self._with_stand_ins(text, shown, marked)
        if (lacking := self._lacking(text)) and _braces(text) > _braces(self._old):
            raise Changed(next(iter(lacking)))
        for shown in spellings:
            text = self._with_stand_ins(text, shown, list(self._unmarked(text, shown)))
        for value, count in self._lacking(text).items():
            self._allow_loss(value, text, is_gone=count == len(self._were[value]))
        for value in filter(self._is_number, self._were):
            self._refuse_rival(value, text)
        return text

    def _in(self, text: str, pattern: re.Pattern[str]) -> list[Mention]:
        return [Mention.of(each, self.values) for each in pattern.finditer(text)]

    def _with_stand_ins(self, text: str, shown: str, found: Sequence[tuple[Mention, Value]]) -> str:
        for mention, value in sorted(found, key=lambda pair: -pair[0].start):
            self._owners[character := stand_in(self._spelt[shown][value], self.values)] = value
            text = text[: mention.start] + character + text[mention.end :]
        return text

    def _lacking(self, text: str) -> Counter[Value]:
        wanted = Counter({value: len(mentions) for value, mentions in self._were.items()})
        return wanted - Counter(self._owners[each] for each in STAND_IN.findall(text))

    def _unmarked(self, text: str, shown: str) -> Iterator[tuple[Mention, Value]]:
        lacking, pattern = self._lacking(text), standing_alone(shown)
        wanted = {each: self._were[each] for each in self._spelt[shown] if each in lacking}
        # The old text may have had the same words typed out as well, which are then one more choice.
        choices = wanted | ({Value("", shown): twins} if (twins := self._in(self._old, pattern)) else {})
        meant = [(each, each.meant(choices) or _unsure(shown)) for each in self._in(text, pattern) if wanted]
        for value, were in wanted.items():
            own = [mention for mention, each in meant if each == value]
            is_only_number = shown == value.shown and self._new_numbers(text) <= len(own)
            if len(own) > lacking[value] or (self._is_number(value) and not is_only_number):
                own = [each for each in own if each.is_like(were)]
            if len(own) > lacking[value]:
                _unsure(shown)
            yield from ((each, value) for each in own)

    def _allow_loss(self, value: Value, text: str, is_gone: bool) -> None:
        """A value that has gone may have been changed, unless the reviewer has only deleted words."""
        now, before = (
            Counter([*WORD.findall(each.casefold()), *STAND_IN.findall(each)]) for each in (text, self._old)
        )
        if now - before if is_gone else self._is_number(value) and self._new_numbers(text):
            raise Changed(value)
        self.dropped += [value] * is_gone

    def _refuse_rival(self, value: Value, text: str) -> None:
        """A number is changed too if another takes its place, or if a digit is added to it."""
        were, numbers, old_numbers = self._were[value], self._numbers(text), self._numbers(self._old)
        scores = [each.shares(were) for each in numbers.pop(value, [])]
        for number, rivals in numbers.items():
            for rival in rivals:
                (left, right), usual = rival.shares(were), rival.shares(old_numbers.get(number, []))
                takes_noun = right > usual[1] and not any(each[1] for each in scores)
                if takes_noun or (left > usual[0] and not any(map(any, scores))):
                    raise Changed(value)
        own = "".join(each for each, owner in self._owners.items() if owner == value)
        joined = re.compile(rf"\d[.,:]?[{own}]|[{own}][.,:]?\d")
        if len(joined.findall(text)) > len(joined.findall(self._old)):
            raise Changed(value)

    def _numbers(self, text: str) -> dict[Value | str, list[Mention]]:
        numbers: dict[Value | str, list[Mention]] = {}
        for found in (*self._number.finditer(text), *STAND_IN.finditer(text)):
            number = self._owners.get(found[0], found[0].casefold())
            if isinstance(number, str) or self._is_number(number):
                numbers.setdefault(number, []).append(Mention.of(found, self.values))
        return numbers

    def _new_numbers(self, text: str) -> int:
        now, before = (Counter(self._number.findall(each.casefold())) for each in (text, self._old))
        return (now - before).total()

    def _is_number(self, value: Value) -> bool:
        return bool(self._number.search(value.shown))


def _unsure(shown: str) -> Value:
    message = f"there is no telling which “{shown}” is which of this text's values"
    hint = "keep the braces round each value and the words beside it, or make this change in the source"
    raise Refusal("changed-value", message, hint)


def _braces(text: str) -> int:
    return text.count("{") + text.count("}")
