"""Conditions, effects and rolls in the words of a pack's language, so that the paper cannot be wrong."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from tablepack.locale.formatters import plain, signed
from tablepack.locale.language import Language
from tablepack.play.steps import Band, Effect, Roll, Track
from tablepack.play.trees import Tree, tracks_in, value_of

_OPPOSITES = {"==": "!=", "!=": "==", "<": ">=", ">=": "<", ">": "<=", "<=": ">"}
_MIRRORED = {"<": ">", ">": "<", "<=": ">=", ">=": "<=", "==": "==", "!=": "!="}
_MOST_CASES = 3
_SIGNS = {"+": "+", "-": "−", "*": "×"}


@dataclass(frozen=True)
class Words:
    tracks: Sequence[Track]
    language: Language

    def condition(self, tree: Tree, holds: bool = True) -> str:
        """Word a condition to follow “if”. With `holds` false, word its opposite."""
        say = self.language.say
        if not isinstance(tree, tuple):
            return say("it always holds") if bool(tree) == holds else say("it never holds")
        kind, *parts = tree
        if kind == "not":
            return self.condition(parts[0], not holds)
        if kind in ("and", "or"):
            joiner = kind if holds else "or" if kind == "and" else "and"
            return self.language.joined([self._clause(each, holds) for each in _chain(kind, tree)], joiner)
        if kind == "track":
            title = self.tracks[parts[0]].title
            return (
                say("“%(track)s” is ticked", track=title)
                if holds
                else say("“%(track)s” is not ticked", track=title)
            )
        if kind == "nth":
            track = self.tracks[parts[0][1]]
            levels = [
                level for level, value in zip(track.labels, parts[1], strict=True) if bool(value) == holds
            ]
            return say("%(track)s is %(value)s", track=track.title, value=self.language.joined(levels, "or"))
        if kind == "if":
            either = ("or", ("and", parts[0], parts[1]), ("and", ("not", parts[0]), parts[2]))
            return self.condition(either, holds)
        return self._comparison(kind if holds else _OPPOSITES[kind], *parts)

    def effect(self, effect: Effect) -> str:
        say, track, value = self.language.say, self.tracks[effect.track], effect.value
        if isinstance(value, tuple) and value[0] == "if" and effect.how == "change" and value[3] == 0:
            words = self.effect(Effect(effect.track, effect.how, value[2]))
            return say("%(effect)s if %(condition)s", effect=words, condition=self.condition(value[1]))
        if effect.how == "change" and (cases := self._cases(value)):
            return "; ".join(self.effect(replace(effect, value=each)) for each in cases)
        if effect.how == "change":
            return f"{track.title}\xa0{signed(value) if isinstance(value, int) else '+ ' + self._term(value)}"
        if track.kind != "box":
            return say("%(track)s becomes %(value)s", track=track.title, value=self.amount(value, track))
        if isinstance(value, tuple):
            words = self.condition(value)
            return say(
                "Tick “%(track)s” if %(condition)s, or else clear it", track=track.title, condition=words
            )
        return (
            say("Tick “%(track)s”", track=track.title)
            if value
            else say("Clear “%(track)s”", track=track.title)
        )

    def roll(self, roll: Roll) -> str:
        if roll.plus == 0:
            return self.language.say("Roll a d%(sides)s", sides=roll.die)
        return self.language.say(
            "Roll a d%(sides)s and add %(amount)s", sides=roll.die, amount=self.amount(roll.plus)
        )

    def band(self, band: Band) -> str:
        if band.least is None:
            return self.language.say("%(number)s or less", number=plain(band.most))
        if band.most is None:
            return self.language.say("%(number)s or more", number=plain(band.least))
        return "–".join(dict.fromkeys([plain(band.least), plain(band.most)]))

    def amount(self, tree: Tree, of: Track | None = None) -> str:
        """Word a number, or a level of the track that it is for."""
        say, joined = self.language.say, self.language.joined
        if not isinstance(tree, tuple):
            return of.levels[tree] if of and 0 <= tree < len(of.levels) else plain(int(tree))
        kind, *parts = tree
        if kind == "track":
            return self.tracks[parts[0]].title
        if kind in _SIGNS:
            first = (
                self.amount(parts[0]) if kind != "*" and _kind(parts[0]) in _SIGNS else self._term(parts[0])
            )
            return f"{first} {_SIGNS[kind]} {self._term(parts[1])}"
        if kind == "if":
            yes, no = (self.amount(each, of) for each in parts[1:])
            return say(
                "%(yes)s if %(condition)s, or else %(no)s", yes=yes, condition=self.condition(parts[0]), no=no
            )
        if kind == "nth":
            track = self.tracks[parts[0][1]]
            cases = (
                f"{level}: {self.amount(value, of)}"
                for level, value in zip(track.labels, parts[1], strict=True)
            )
            return f"{track.title} ({', '.join(cases)})"
        terms = [self._term(each) for each in parts]
        if kind in ("min", "max"):
            lowest, highest = (
                say("the lowest of %(numbers)s", numbers=joined(terms)),
                say("the highest of %(numbers)s", numbers=joined(terms)),
            )
            return lowest if kind == "min" else highest
        if kind == "abs":
            return say("%(number)s without its sign", number=terms[0])
        if kind == "//":
            return say("%(sum)s, rounded down", sum=" ÷ ".join(terms))
        return say("the remainder of %(sum)s", sum=" ÷ ".join(terms))

    def _cases(self, amount: Tree) -> list[Tree]:
        """Work out a sum on one track, if it has few results, so that nobody has to do it at the table."""
        if len(read := tracks_in(amount)) != 1 or _kind(amount) == "track":
            return []
        place, track = min(read), self.tracks[min(read)]
        results = [value_of(amount, [each] * (place + 1)) for each in range(track.least, track.most + 1)]
        moves = dict.fromkeys(filter(None, results))
        tests = {move: tuple(each == move for each in results) for move in moves}
        cases = [("if", ("nth", ("track", place), tests[move], track.least), move, 0) for move in moves]
        return cases if track.kind != "box" and len(cases) <= _MOST_CASES else []

    def _comparison(self, sign: str, left: Tree, right: Tree) -> str:
        if not isinstance(left, tuple):
            sign, left, right = _MIRRORED[sign], right, left
        track = self.tracks[left[1]] if _kind(left) == "track" else None
        if track and track.kind == "box" and not isinstance(right, tuple):
            return self.condition(left, bool(right) == (sign == "=="))
        if isinstance(right, int) and sign in ("<", ">") and not (track and track.levels):
            sign, right = f"{sign}=", right + (1 if sign == ">" else -1)
        say, words = self.language.say, {"track": self.amount(left), "value": self.amount(right, track)}
        return {
            "==": say("%(track)s is %(value)s", **words),
            "!=": say("%(track)s is not %(value)s", **words),
            ">=": say("%(track)s is %(value)s or more", **words),
            "<=": say("%(track)s is %(value)s or less", **words),
            ">": say("%(track)s is above %(value)s", **words),
            "<": say("%(track)s is below %(value)s", **words),
        }[sign]

    def _clause(self, tree: Tree, holds: bool) -> str:
        is_compound = _kind(tree[1] if _kind(tree) == "not" else tree) in ("and", "or", "if")
        return f"({self.condition(tree, holds)})" if is_compound else self.condition(tree, holds)

    def _term(self, tree: Tree) -> str:
        return self.amount(tree) if _kind(tree) in ("", "track", "nth") else f"({self.amount(tree)})"


def _kind(tree: Tree) -> str:
    return str(tree[0]) if isinstance(tree, tuple) else ""


def _chain(kind: str, tree: Tree) -> list[Tree]:
    return [each for part in tree[1:] for each in _chain(kind, part)] if _kind(tree) == kind else [tree]
