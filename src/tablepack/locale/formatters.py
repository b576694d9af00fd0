"""The few ways in which a referenced value can be worded."""

from collections.abc import Callable, Iterable, Sequence
from itertools import groupby

from tablepack.wording import NUMBER_WORDS, listed, suggest

_NAMES = ("abs", "capital", "first", "or", "plural", "signed", "words")


class Unprintable(Exception):
    def __init__(self, message: str, hint: str) -> None:
        super().__init__(message)
        self.hint = hint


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


def signed(value: object) -> str:
    return ("+" if _number(value) >= 0 else "") + plain(value)


def words(value: object) -> str:
    """Up to twenty in words; larger numbers read better in digits."""
    number = _number(value)
    if not isinstance(number, int) or abs(number) >= len(NUMBER_WORDS):
        return plain(number)
    return ("minus " if number < 0 else "") + NUMBER_WORDS[abs(number)]


def capital(value: object) -> str:
    text = plain(value)
    return text[:1].upper() + text[1:]


def plural(value: object, one: str, many: str = "") -> str:
    return f"{plain(value)} {_noun(value, one, many)}"


def formatted(value: object, steps: Sequence[str]) -> str:
    """A value, or each of a list of values, through steps such as `words` and `plural:try,tries`."""
    names = [step.partition(":")[0].strip() for step in steps]
    for name in names:
        if name not in _NAMES:
            raise Unprintable(f"there is no formatter `{name}`", suggest(name, _NAMES))
    texts = [_worded(item, names) for item in (value if isinstance(value, list) else [value])]
    if not texts:
        raise Unprintable("the list is empty", "add an item to it")
    text = listed(texts, "or" if "or" in names else "and")
    if "plural" in names:
        one, _, many = steps[names.index("plural")].partition(":")[2].partition(",")
        if not one.strip():
            raise Unprintable("`plural` has no noun", "write `plural:card` or `plural:try,tries`")
        text += " " + _noun(value[-1] if isinstance(value, list) else value, one.strip(), many.strip())
    return capital(text) if "capital" in names else text


def _worded(value: object, names: Sequence[str]) -> str:
    if "first" in names:
        return plain(value).partition(" ")[0]
    style: Callable[[object], str] = words if "words" in names else signed if "signed" in names else plain
    return style(abs(_number(value)) if "abs" in names else value)


def _noun(value: object, one: str, many: str) -> str:
    is_one = value.casefold() in ("1", "one") if isinstance(value, str) else abs(_number(value)) == 1
    return one if is_one else many or one + "s"


def _number(value: object) -> int | float:
    if isinstance(value, bool) or not isinstance(value, int | float):
        raise Unprintable("it is not a number", "remove the formatter, or refer to a number")
    return value
