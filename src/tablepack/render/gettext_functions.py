"""What `_()` and its kin do in a template."""

from collections.abc import Callable
from functools import cache

from markupsafe import Markup, escape

from tablepack.locale.language import Language, with_blanks
from tablepack.wording import written


def gettext_functions(language: Language) -> dict[str, Callable[..., Markup]]:
    """Give the arguments for Jinja's `install_gettext_callables`.

    Each escapes its result, since Jinja trusts a translation as it does the template.
    """

    @cache
    def translation(text: str, context: str | None) -> Markup:
        return escape(with_blanks(language.gettext(text, context)))

    def pgettext(context: str | None, text: str) -> Markup:
        if isinstance(text, Markup) or written(text) != text:  # it has been translated already
            return escape(text).replace("%", "%%")
        return translation(text, context)

    def npgettext(context: str | None, one: str, many: str, count: int) -> Markup:
        return escape(with_blanks(language.ngettext(one, many, count, context)))

    return {
        "gettext": lambda text: pgettext(None, text),
        "ngettext": lambda one, many, count: npgettext(None, one, many, count),
        "pgettext": pgettext,
        "npgettext": npgettext,
    }
