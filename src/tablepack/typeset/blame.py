"""Tracing a layout fault back to the line that a designer should change."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from math import ceil

from tablepack import limits
from tablepack.diagnostics import Diagnostic, Position
from tablepack.model.component import START_HERE
from tablepack.model.document import Origin, Text
from tablepack.render.rendered import Fragment, Rendered
from tablepack.typeset.request import CLEAR_CONTRAST, LEAST_CONTRAST, Facts, Fault
from tablepack.wording import letters_of

_MORE_ROOM = "or give it more room: a larger `size`, or a change to the template"


class Blame:
    def __init__(self, rendered: Rendered, origin: Origin) -> None:
        self._rendered, self._component, self._origin = rendered, rendered.component, origin
        self._template_at = Position(f"templates/{rendered.layout.template}")

    def explain(self, facts: Facts, fragments: Sequence[Fragment]) -> Iterator[tuple[int | None, Diagnostic]]:
        """Each fault, with the index of the page that shows it, where there is one."""
        if self._component.is_deck and len(facts["pages"]) != len(fragments):
            message = f"a card of `{self._component.id}` does not come out as one face"
            hint = "close every tag that it opens"
            yield None, Diagnostic("template", message, self._template_at, hint)
            return
        if not facts["pages"]:
            yield None, self.past_limit(fragments[0], f"{limits.PAGES} pages")
        for fault in facts["faults"]:
            if fault["page"] is not None:
                suspects = [fragments[fault["page"] if self._component.is_deck else 0]]
            else:
                holding = [fragment for fragment in fragments if fault["text"] in fragment.html]
                suspects = (holding if fault["kind"] == "glyph" else holding[:1]) or [fragments[0]]
            for fragment in suspects:
                is_on_card = self._component.is_deck and fault["kind"] in ("glyph", "lost")
                page = fragments.index(fragment) if is_on_card else fault["page"]
                yield page, self._diagnostic(fault, fragment)
        budget = self._component.page_budget
        if budget and not self._component.is_deck and len(facts["pages"]) > budget:
            yield budget, self._over_budget(facts, fragments[0], budget)
        elif not self._component.is_deck and len(facts["pages"]) * self._component.copies > limits.CARDS:
            message = (
                f"the copies of `{self._component.id}` come to more than the limit of {limits.CARDS:,} pages"
            )
            position = self._origin.position((*self._component.path, "copies"))
            yield None, Diagnostic("limit", message, position, "print fewer copies")

    def too_long(self, fragment: Fragment, most: int) -> Diagnostic:
        words = sum(len(text.split()) for text in fragment.printed)
        message = f"{fragment.name} overflows: its {words:,} words come to more than {most:,} characters"
        return Diagnostic("overflow", message, self._longest(fragment), f"cut most of them, {_MORE_ROOM}")

    def past_limit(self, body: Fragment, limit: str) -> Diagnostic:
        message = f"{body.name} is too long for the limit of {limit}"
        return Diagnostic("limit", message, self._longest(body), "split it into several components")

    def _diagnostic(self, fault: Fault, fragment: Fragment) -> Diagnostic:
        text, detail = fault["text"], fault["detail"]
        name, quoted, at = fragment.name, f"“{text[:50]}”", self._position_of(text, fragment)
        shorten = f"{_cut(fault.get('excess_words', 0))}, {_MORE_ROOM}"
        if fault["section"] and not self._component.is_deck:
            name = f"the section “{fault['section']}” of {name}"
        if self._component.is_deck and fault["kind"] in ("tall", "collision", "lost"):
            at = self._longest(fragment)
        match fault["kind"]:
            case "wide":
                message = f"{name} overflows: {quoted} is {detail} mm too wide"
                return Diagnostic("overflow", message, at, "add a space or a hyphen, or use a shorter word")
            case "tall":
                return Diagnostic(
                    "overflow", f"{name} overflows by {detail} mm or more, from {quoted}", at, shorten
                )
            case "collision":
                return Diagnostic(
                    "overflow", f"{name} overflows: {quoted} runs into “{detail[:50]}”", at, shorten
                )
            case "lost":
                quoted = quoted if text else "it"
                return Diagnostic(
                    "overflow", f"{name} overflows: some of {quoted} is never printed", at, shorten
                )
            case "covered":
                message = f"{name} overflows: a picture or a filled box hides some of {quoted}"
                return Diagnostic("overflow", message, at, "move it, or put it behind the text")
            case "struck":
                message = f"{quoted} on {name} is hard to read: a border runs through it"
                return Diagnostic("contrast", message, at, "shorten the text above it", "warning")
            case "contrast":
                message = f"{quoted} on {name} is hard to read: its contrast with the background is {detail}"
                hint = (
                    f"change a colour, in the `palette` or the card, until it is {CLEAR_CONTRAST:g} or more"
                )
                return Diagnostic(
                    "contrast", message, at, hint, "error" if float(detail) < LEAST_CONTRAST else "warning"
                )
            case "order":
                message = f"{name} would print the words around {quoted} in reverse order"
                hint = "take the bold, italics or link out of this phrase, or give it a paragraph of its own"
                return Diagnostic("text-order", message, at, hint)
            case "style":
                message = f"{quoted} on {name} prints plain, as its font has no {detail} face"
                hint = f"add the family's {detail} file to the fonts/ folder, or remove the emphasis"
                return Diagnostic("missing-style", message, at, hint, "warning")
            case "glyph":
                code = f"U+{ord(text):04X} {unicodedata.name(text, '')}".strip()
                message = f"{name} uses {text} ({code}), which the fonts lack"
                hint = "use another character, or add a .ttf, .otf or .ttc font that has it to fonts/"
                return Diagnostic("missing-glyph", message, at, hint)
            case "family":
                message = f"`{self._component.id}` asks for the font “{detail}”, and there is no such font"
                hint = "use Source Sans Pro or Source Serif Pro, or add its .ttf, .otf or .ttc file to fonts/"
                return Diagnostic("missing-font", message, self._in_css(detail), hint)
            case "anchor":
                message = f"{name} links to `{text}`, and has no such heading"
                return Diagnostic(
                    "broken-link", message, at, "use the heading's words, in lower case, with hyphens"
                )
            case "fetch":
                message = f"{name} reaches for `{text}`, outside the assets/ folder"
                return Diagnostic("bad-asset", message, at, 'put the file in assets/ and use `asset("name")`')
            case "css":
                place = re.search(r"at (\d+):(\d+)", detail)
                at = Position(text, int(place[1]), int(place[2])) if place else Position(text)
                return Diagnostic(
                    "bad-css", detail, at, "WeasyPrint does not understand this; mend or remove it"
                )
        message = f"`{self._component.id}` cannot be typeset as written: {detail}"
        return Diagnostic("typesetting", message, self._template_at, "mend the template or its CSS")

    def _over_budget(self, facts: Facts, body: Fragment, budget: int) -> Diagnostic:
        spilled, section = facts["pages"][budget]["opening"], facts["pages"][budget - 1]["section"]
        texts = sorted(set(body.printed), key=len, reverse=True)
        # One text far longer than the rest is the likely cause, wherever the page happens to end.
        stands_out = (
            len(texts) > 1
            and len(texts[0]) > 2 * len(texts[1])
            and letters_of(spilled) not in letters_of(texts[0])
        )
        at = self._longest(body) if stands_out else self._position_of(spilled, body)
        message = (
            f"{body.name} overflows its page budget of {budget}: it runs to {len(facts['pages'])} pages, "
        )
        message += f"from “{spilled[:50]}”" + (f" in or after the section “{section}”" if section else "")
        excess = sum(page["words"] for page in facts["pages"][budget:])
        hint = f"{_cut(excess)}, or raise `pages` in game.yaml"
        if self._component.id == START_HERE:
            hint = "shorten `start_here` and each `hand_out` in game.yaml, or merge some components"
        return Diagnostic("page-budget", message, at, hint)

    def _position_of(self, printed: str, fragment: Fragment) -> Position:
        texts = [text for text in fragment.printed if printed and printed in text]
        texts = texts or [
            text
            for text in fragment.printed
            if letters_of(printed) and letters_of(printed) in letters_of(text)
        ]
        if texts:
            words = printed.split()
            places = [self._origin.position(texts[0].path, " ".join(words[:count])) for count in (4, 2, 1)]
            start = self._origin.position(texts[0].path)
            return next((place for place in places if place != start), start)
        if typed := next((path for path, text in self._origin.prose() if printed and printed in text), None):
            return self._origin.position(
                typed, printed
            )  # it reached the page through code, which drops its origin
        return self._longest(fragment)

    def _longest(self, fragment: Fragment) -> Position:
        longest: Text | None = max(fragment.printed, key=len, default=None)
        return self._origin.position(longest.path if longest else fragment.path)

    def _in_css(self, words: str) -> Position:
        for sheet in self._rendered.stylesheets:
            if words in sheet.css:
                return Position(sheet.file, sheet.css.count("\n", 0, sheet.css.index(words)) + 1)
        return self._template_at


def _cut(words: int) -> str:
    """Rounded up to two figures, as it is no more exact than that."""
    step = 10 ** max(len(str(words)) - 2, 0)
    return f"cut about {ceil(words / step) * step:,} words" if words > 2 else "cut a line or two"
