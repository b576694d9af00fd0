"""A sheet of Markdown, which is what a sheet is if it names no layout and no template."""

from tablepack.layouts.layout import Layout

LAYOUT = Layout("shared/plain-sheet.html")
