"""A designer's Markdown as plain words, for places that take no markup."""

from tablepack.render.markdown import inline_html
from tablepack.render.renderer import Look


def plain_text(text: str, look: Look) -> str:
    """An icon gives its name, and a picture gives nothing."""
    return inline_html(str(text), lambda _: "", look.language, look.icons).striptags()
