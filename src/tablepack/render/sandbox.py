"""The Jinja environment that templates run in."""

import traceback
from collections.abc import Callable, Iterable, Iterator, Mapping, MutableMapping
from functools import partial
from typing import Any

from jinja2 import StrictUndefined, Template, TemplateSyntaxError, Undefined, pass_context
from jinja2.runtime import Context
from markupsafe import Markup

from tablepack import limits
from tablepack.cache.templates import compiled_templates
from tablepack.diagnostics import ContentError, Diagnostic, Position
from tablepack.layouts.fields import texts_of
from tablepack.layouts.parts.icons import ICONS, glyph
from tablepack.layouts.type_size import text_width, type_size
from tablepack.locale import formatters
from tablepack.locale.language import Language
from tablepack.model.document import Origin, Text
from tablepack.model.palette import STOCK_COLOURS
from tablepack.render.as_written import AsWrittenEnvironment, written
from tablepack.render.assets import Assets
from tablepack.render.case_filters import case_filters
from tablepack.render.colours import Shades, shades
from tablepack.render.gettext_functions import gettext_functions
from tablepack.render.loader import Loader
from tablepack.render.markdown import Form, block_html, inline_html
from tablepack.render.pictures import BadAsset
from tablepack.render.plain_markup import LostText
from tablepack.resolve.view import GroupMember, View, path_of
from tablepack.wording import suggest
from tablepack.workspace import Workspace

_ABSENT = object()


class Sandbox(AsWrittenEnvironment):
    def __init__(
        self, workspace: Workspace, origin: Origin, assets: Assets, language: Language, icons: bool
    ) -> None:
        super().__init__(
            loader=Loader(workspace),
            bytecode_cache=compiled_templates(),
            extensions=["jinja2.ext.i18n"],
            autoescape=True,
            undefined=_Missing,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
            optimized=False,  # folding constants takes longer than it saves
            finalize=self._printable,
        )
        self._origin, self._assets, self._language, self._icons = origin, assets, language, icons
        self._printed: list[Text] = []
        """The designer's words that have reached the page, for tracing a layout fault to its line."""
        self._parts: list[str] = []
        self._converted: dict[tuple[object, ...], Markup] = {}
        """Variants print much the same words."""
        self.globals["asset"] = lambda name: self._embedder(name)(written(name))
        self.install_gettext_callables(**gettext_functions(language), newstyle=True)  # type: ignore[attr-defined]
        self.globals.update(separately=self._separately, icon_glyph=self._glyph)
        self.globals["one_of"] = self._one_of
        self.globals["stock_colours"] = STOCK_COLOURS
        self.globals.update(type_size=type_size, text_width=text_width)
        filters: dict[str, Callable[..., Any]] = {
            "markdown": self.markdown,
            "inline": self.inline,
            "signed": partial(formatters.signed, language=language),
            "words": partial(formatters.words, language=language),
            "digits": language.number_in_digits,
            "capital": partial(formatters.capital, language=language),
            **case_filters(language),
            "plural": partial(formatters.plural, language=language),
            "listed": lambda items, last="and": language.joined(list(map(str, items)), last),
            "safe": _safe,
            "texts": texts_of,
            "text_width": text_width,
        }
        self.filters.update({name: _when_rendering(each) for name, each in filters.items()})
        self.filters["shades"] = self._shades
        # These two would make one build differ from the next.
        del self.filters["random"], self.globals["lipsum"]

    def sheet(self, template: Template, variables: Mapping[str, Any]) -> tuple[str, list[Text], list[str]]:
        """Give the HTML, the designer's words in it, and the parts of it that can be typeset apart."""
        self._printed, self._parts, self.steps = [], [], 0
        html = template.render(variables).strip()
        is_divided = "".join("".join(self._parts).split()) == "".join(html.split())
        return html, self._printed, self._parts if is_divided and len(self._parts) <= limits.PAGES else []

    def faces(self, template: Template, variables: Mapping[str, Any]) -> list[tuple[str, str, list[Text]]]:
        """The name, HTML and designer's words of a card's `front` and `back` blocks."""
        context = template.new_context(dict(variables))
        faces, self.steps = [], 0

        def capture(side: str) -> Callable[[Context], Iterator[str]]:
            def block(inner: Context) -> Iterator[str]:
                self._printed = []
                faces.append((side, "".join(context.blocks[side][1](inner)).strip(), self._printed))
                yield ""

            return block

        # The whole template runs, not the blocks alone, so that its imports and `extends` take effect.
        for side in ("front", "back"):
            context.blocks.setdefault(side, []).insert(0, capture(side))
        try:
            "".join(template.root_render_func(context))
        except Exception:
            self.handle_exception()
        return faces

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Every import and card copies them, which Jinja's own chain of mappings makes slow."""
        return {**self.globals, **(d or {})}

    def getattr(self, obj: Any, attribute: str) -> Any:
        """In `card.items`, a key called `items` wins over the mapping's method."""
        if type(obj) in (View, GroupMember) and (value := obj.get(attribute, _ABSENT)) is not _ABSENT:
            return value
        return super().getattr(obj, attribute)

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        is_evaluating = isinstance(obj, Text) and attr in ("format", "format_map", "path")
        return not is_evaluating and super().is_safe_attribute(obj, attr, value)

    def _separately(self, caller: Callable[[], Markup]) -> Markup:
        """A sheet that is all in such blocks is typeset a block at a time, so variants can share them."""
        self._parts.append(str(html := caller()).strip())
        return html

    @pass_context
    def _shades(self, context: Context, name: str) -> Shades:
        known = {**STOCK_COLOURS, **context["colours"]}
        if not (colour := written(name)).startswith("#"):
            colour = known[colour.lower() if colour.lower() in known else self._one_of(name, known)]
        return shades(colour, context["ink"])

    def _glyph(self, name: str, colour: str, path: str | None, weight: float) -> Markup:
        return glyph(name if path else self._one_of(name, ICONS), colour, path, weight)

    def _printable(self, value: Any) -> Any:
        if isinstance(value, Text):
            self._printed.append(value)
        elif not isinstance(value, str) and (value is None or isinstance(value, Mapping | list)):
            raise TypeError("this prints an empty value, a whole list or a whole mapping")
        return value

    def inline(self, text: Any) -> Markup:
        return self.as_html(text, str(self._printable(text)), Form.LINE)

    def markdown(self, text: Any, shift: int = 0, breaks: bool = False) -> Markup:
        source = str(self._printable(text))
        if len(source) > limits.TEXT_CHARACTERS or source.count("\n") > limits.TEXT_LINES:
            most = f"{limits.TEXT_CHARACTERS:,} characters or {limits.TEXT_LINES:,} lines"
            position = self._origin.position(path_of(text))
            raise ContentError(
                Diagnostic("limit", f"this text is past the limit of {most}", position, "split it")
            )
        return self.as_html(text, source, Form.BLOCKS_WITH_BREAKS if breaks else Form.BLOCKS, shift)

    def as_html(self, text: Any, source: str, form: Form, shift: int = 0) -> Markup:
        if isinstance(text, Markup):  # such as a phrase, or a text that was joined to one, and so is escaped
            if "<" in text:
                return text
            source = text.unescape()
        try:
            if (key := (source, form, shift)) not in self._converted:
                embed, breaks = self._embedder(text), form == Form.BLOCKS_WITH_BREAKS
                self._converted[key] = (
                    inline_html(source, embed, self._language, self._icons)
                    if form == Form.LINE
                    else block_html(source, embed, shift, breaks, self._language, self._icons)
                )
            return self._converted[key]
        except LostText as line:
            message = f"Markdown would leave out some of “{str(line)[:60]}”"
            position = self._origin.position(path_of(text), str(line))
            hint = "give a table row no more cells than its heading, and put `\\` before a sign to print it"
            raise ContentError(Diagnostic("markdown", message, position, hint)) from None

    def _one_of(self, name: str, choices: Iterable[str], near: object = None) -> str:
        """A name that a designer typed must be among the choices. `near` places one that has no line."""
        if written(name) not in (known := written(list(choices))):
            position, hint = self._origin.position(path_of(name) or path_of(near)), suggest(name, known)
            raise ContentError(Diagnostic("wrong-choice", f"there is no `{name[:60]}` here", position, hint))
        return str(written(name))

    def _embedder(self, text: Any) -> Callable[[str], str]:
        def embed(name: str) -> str:
            try:
                return self._assets.address(str(name))
            except BadAsset as error:
                if not isinstance(text, Text):
                    raise
                position = self._origin.position(text.path, name)
                raise ContentError(Diagnostic("bad-asset", str(error), position, error.hint)) from None

        return embed


class _Missing(StrictUndefined):
    """Names the nearest key, where Jinja would name a Python class."""

    @property
    def _undefined_message(self) -> str:
        if self._undefined_hint or not isinstance(self._undefined_obj, Mapping):
            return super()._undefined_message
        return f"there is no `{self._undefined_name}`; {suggest(self._undefined_name, self._undefined_obj)}"


def _when_rendering(apply: Callable[..., Any]) -> Callable[..., Any]:
    """Jinja runs any other filter on a constant as it compiles, and so would keep one game's language."""
    return pass_context(lambda _, /, *values, **named: apply(*values, **named))


def _safe(value: Any) -> Any:
    """A designer's text stays text even here."""
    return value if isinstance(value, Text | Undefined) else Markup(value)


def template_position(error: Exception) -> Position | None:
    """The innermost template line on the way to an error."""
    if isinstance(error, TemplateSyntaxError) and error.filename:
        return Position(error.filename, error.lineno)
    frames = traceback.extract_tb(error.__traceback__)
    lines = [
        Position(frame.filename, frame.lineno or 1)
        for frame in frames
        if frame.filename.startswith("templates/")
    ]
    return lines[-1] if lines else None
