"""The few ways in which a referenced value can be worded."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby

from tablepack.locale.language import ENGLISH, Language
from tablepack.wording import suggest, written

_NAMES = ("abs", "capital", "first", "or", "plural", "signed", "words")


class Unprintable(Exception):
    def __init__(self, message: str, hint: str) -> None:
        super().__init__(message)
        self.hint = hint


class _Spelt(str):
    """A number in words remembers its value, so that `plural` need not read the words."""

    number: int | float


def plain(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, int | float):
        return str(value).replace("-", "−")
    if isinstance(value, str):
        return value.strip()
    raise Unprintable("it is not a number or a text", "refer to one value inside it, such as `${name.key}`")


def spans(numbers: Iterable[int], joiner: str) -> list[str]:
    """Each run of consecutive numbers, as its first and its last."""
    runs = ([n for _, n in run] for _, run in groupby(enumerate(sorted(numbers)), lambda at: at[1] - at[0]))
    return [f"{run[0]}{joiner}{run[-1]}" if run[1:] else str(run[0]) for run in runs]


def signed(value: object, language: Language = ENGLISH) -> str:
    return ("+" if _number(value) >= 0 else "") + _digits(value, language)


def words(value: object, form: str = "", language: Language = ENGLISH) -> str:
    number = _number(value)
    spelt = language.number_in_words(number, form) if isinstance(number, int) else _digits(number, language)
    return _standing_for(number, spelt)


def capital(value: object, language: Language = ENGLISH) -> str:
    text = language.capital(plain(value))
    return _standing_for(value.number, text) if isinstance(value, _Spelt) else text


def plural(value: object, *forms: str, language: Language = ENGLISH) -> str:
    return f"{_digits(value, language)} {_noun(value, forms, language)}"


def formatted(value: object, steps: Sequence[str], language: Language = ENGLISH) -> str:
    """A value, or each of a list of values, through steps such as `words` and `plural:try,tries`."""
    given = {name.strip(): detail.strip() for name, _, detail in (step.partition(":") for step in steps)}
    for name in given:
        if name not in _NAMES:
            raise Unprintable(f"there is no formatter `{name}`", suggest(name, _NAMES))
    texts = [_worded(item, given, language) for item in (value if isinstance(value, list) else [value])]
    if not texts:
        raise Unprintable("the list is empty", "add an item to it")
    text = language.joined(texts, "or" if "or" in given else "and")
    if "plural" in given:
        forms = [form.strip() for form in given["plural"].split(",")]
        if not forms[0]:
            raise Unprintable("`plural` has no noun", "write `plural:card` or `plural:try,tries`")
        text += " " + _noun(value[-1] if isinstance(value, list) else value, forms, language)
    return language.capital(text) if "capital" in given else text


def _worded(value: object, given: Mapping[str, str], language: Language) -> str:
    if "first" in given:
        return plain(value).partition(" ")[0]
    value = abs(_number(value)) if "abs" in given else value
    if isinstance(value, bool) and not given.keys() & {"words", "signed"}:
        return language.say("yes") if value else language.say("no")
    if "words" in given:
        return words(value, given["words"], language)
    return signed(value, language) if "signed" in given else _digits(value, language)


def _digits(value: object, language: Language) -> str:
    return plain(value).replace(".", language.decimal_mark) if isinstance(value, float) else plain(value)


def _standing_for(number: int | float, text: str) -> _Spelt:
    spelt = _Spelt(text)
    spelt.number = number
    return spelt


def _noun(value: object, forms: Sequence[str], language: Language) -> str:
    forms = [form for form in forms if form]
    if not forms[1:] and language.plural_rule.forms > 1:
        forms.append(forms[0] + "s")
    if isinstance(value, _Spelt):
        value = value.number
    elif isinstance(value, str):  # a designer may type a count as text, such as "5", "one" or "some"
        typed = written(value).strip().casefold()
        if typed.isdecimal() and len(typed) < 10:
            value = int(typed)
        elif typed in ("one", language.number_in_words(1)):
            value = 1
        else:
            return forms[min(language.plural_rule.forms, len(forms)) - 1]
    return language.noun(abs(_number(value)), forms)


def _number(value: object) -> int | float:
    if isinstance(value, bool) or not isinstance(value, int | float):
        raise Unprintable("it is not a number", "remove the formatter, or refer to a number")
    return value
