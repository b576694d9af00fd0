"""Running the site's templates. A workspace may have its own, so they are sandboxed."""

import re
from functools import partial

from babel import Locale
from babel.numbers import format_decimal
from jinja2 import StrictUndefined
from jinja2.sandbox import SandboxedEnvironment
from markupsafe import Markup

from tablepack.diagnostics import ContentError, Diagnostic
from tablepack.locale.language import Language
from tablepack.locale.tags import locale_for
from tablepack.render.gettext_functions import gettext_functions
from tablepack.render.loader import Loader
from tablepack.render.markdown import inline_html
from tablepack.render.sandbox import template_position
from tablepack.workspace import Workspace

OWN_COPY_HINT = "mend the template, or delete it to use the bundled one"


def site_environment(workspace: Workspace, language: Language) -> SandboxedEnvironment:
    environment = SandboxedEnvironment(
        loader=Loader(workspace),
        extensions=["jinja2.ext.i18n"],
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.install_gettext_callables(**gettext_functions(language), newstyle=True)  # type: ignore[attr-defined]
    locale = locale_for(language.code) or Locale("en")
    environment.globals["direction"] = locale.text_direction
    environment.filters["inline"] = partial(_inline, language=language)
    environment.filters["file_size"] = partial(_file_size, language=language, locale=locale)
    return environment


def render(environment: SandboxedEnvironment, name: str, **variables: object) -> str:
    """A template's failure is reported at its line, as the designer's to mend."""
    try:
        return environment.get_template(f"site/{name}").render(variables) + "\n"
    except Exception as error:
        if isinstance(error, ContentError) or (position := template_position(error)) is None:
            raise
        message = f"the site cannot be laid out: {error}"
        raise ContentError(Diagnostic("template", message, position, OWN_COPY_HINT)) from None


def _inline(text: str, language: Language) -> Markup:
    """Convert Markdown, but for its links and images, which only make sense inside a pack."""
    return Markup(re.sub(r"</?a\b[^>]*>|<img [^>]*>", "", inline_html(text, lambda _: "", language)))


def _file_size(size: int, language: Language, locale: Locale) -> str:
    if round(size / 1e3) < 1000:
        return language.say("%(size)s kB", size=format_decimal(size / 1e3, "0", locale))
    return language.say("%(size)s MB", size=format_decimal(size / 1e6, "0.0", locale))
