"""The report as a Word file, for the consultant and the client to edit."""

import io
from functools import partial
from typing import Any

import docx
from docx.enum.text import WD_TAB_ALIGNMENT
from docx.shared import Mm
from PIL import Image, ImageOps

from tablepack.pack.office import saved
from tablepack.publish.report.blocks import MEASURE, Document, Picture
from tablepack.publish.report.writing.pdf import Press
from tablepack.publish.report.writing.word_blocks import Body, add_picture
from tablepack.publish.report.writing.word_styles import add_styles, element
from tablepack.render.renderer import Renderer
from tablepack.render.svg.raster import as_pixels

_PIXELS_PER_MM = 12
_LOGO = (56, 19)
"""The logo fits a box of this many millimetres, as it does in the PDF."""


def word_file(document: Document, press: Press, paper: tuple[float, float]) -> bytes:
    word, renderer = docx.Document(), press.renderer
    add_styles(word, renderer.colours, renderer.look.language.code)
    _set_up_pages(word, document, paper)
    _add_cover(word, document, renderer)
    body = Body(word, partial(_as_png, press))
    for number, section in enumerate(document.sections, 1):
        heading = word.add_heading(section.title, 1)
        heading.paragraph_format.page_break_before = number <= 2 or None  # the summary has a page to itself
        heading._p.insert(1, element(f'<w:bookmarkStart w:id="{number}" w:name="_Toc{number}"/>'))
        heading._p.append(element(f'<w:bookmarkEnd w:id="{number}"/>'))
        body.add_all(section.blocks)
    about = word.core_properties
    about.title, about.author, about.language = (
        document.name[:255],
        document.author,
        renderer.look.language.code,
    )
    about.comments, about.last_modified_by = "", ""
    # Without this, Word opens the file as one of 2007's.
    mode = 'w:name="compatibilityMode" w:uri="http://schemas.microsoft.com/office/word" w:val="15"'
    for setting in word.settings.element.xpath("w:compat/w:compatSetting[@w:name='compatibilityMode']"):
        setting.getparent().replace(setting, element(f"<w:compatSetting {mode}/>"))
    package = word.part.package.rels  # the template has a picture of itself, which would stand for the report
    for name in [name for name, each in package.items() if each.reltype.endswith("/thumbnail")]:
        del package[name]
    return saved(word)


def _set_up_pages(word: Any, document: Document, paper: tuple[float, float]) -> None:
    [pages] = word.sections
    pages.page_width, pages.page_height = map(Mm, paper)
    pages.left_margin = pages.right_margin = Mm((paper[0] - MEASURE) / 2)
    pages.top_margin, pages.bottom_margin = Mm(22), Mm(20)
    pages.header_distance = pages.footer_distance = Mm(11)
    pages.different_first_page_header_footer = True
    for header in (pages.first_page_header, pages.header):
        header.paragraphs[0].text = document.marking
    word.styles["Footer"].paragraph_format.tab_stops.add_tab_stop(Mm(MEASURE), WD_TAB_ALIGNMENT.RIGHT)
    foot = pages.footer.paragraphs[0]
    foot.text = f"{document.name}\t"
    foot._p.append(element('<w:fldSimple w:instr="PAGE"><w:r><w:t>2</w:t></w:r></w:fldSimple>'))


def _add_cover(word: Any, document: Document, renderer: Renderer) -> None:
    if renderer.look.logo:
        png, (width, height) = _logo(renderer, renderer.look.logo)
        size = Mm(min(_LOGO[0], _LOGO[1] * width / height))
        add_picture(word.add_paragraph(), png, renderer.look.language.say("Logo"), width=size)
    word.add_paragraph(document.kind, "Cover Kind")
    word.add_paragraph(document.title, "Title")
    word.add_paragraph(document.subtitle, "Subtitle")
    word.styles["Cover Fact"].paragraph_format.tab_stops.add_tab_stop(Mm(38))
    for label, words in document.facts:
        word.add_paragraph(f"{label}\t", "Cover Fact").add_run(words, "Strong")
    for name, meaning in document.warnings:
        warning = word.add_paragraph(style="Cover Warning")
        warning.add_run(f"{name}. ", "Strong")
        warning.add_run(meaning)
    word.add_paragraph(document.contents, "TOC Heading")
    _add_contents(word, document)


def _add_contents(word: Any, document: Document) -> None:
    """Only Word knows where its pages will break, so this table of contents has links and no page numbers."""
    word.styles["toc 1"].paragraph_format.tab_stops.add_tab_stop(Mm(8))
    opening = [
        '<w:fldChar w:fldCharType="begin"/>',
        r'<w:instrText xml:space="preserve"> TOC \o "1-1" \n \h </w:instrText>',
        '<w:fldChar w:fldCharType="separate"/>',
    ]
    for number, section in enumerate(document.sections, 1):
        entry = word.add_paragraph(style="toc 1")
        for part in opening if number == 1 else ():
            entry.add_run()._r.append(element(part))
        link = element(f'<w:hyperlink w:anchor="_Toc{number}"/>')
        link.append(entry.add_run(f"{number}\t{section.title}")._r)
        entry._p.append(link)
    entry.add_run()._r.append(element('<w:fldChar w:fldCharType="end"/>'))


def _as_png(press: Press, picture: Picture) -> bytes:
    side = round(max(picture.diagram.width, picture.diagram.height) * _PIXELS_PER_MM)
    return as_pixels(press.svg(picture), "a chart", press.renderer.fonts.files, side).png


def _logo(renderer: Renderer, name: str) -> tuple[bytes, tuple[int, int]]:
    """Not every version of Word draws an SVG, or turns a photograph upright."""
    [picture] = renderer.assets.used_in([renderer.assets.address(name)]).values()
    raw = picture.content
    if picture.media_type == "image/svg+xml":
        raw = as_pixels(raw, name, renderer.fonts.files, _LOGO[0] * _PIXELS_PER_MM).png
    image = ImageOps.exif_transpose(Image.open(io.BytesIO(raw))).convert("RGBA")
    image.save(png := io.BytesIO(), "PNG")
    return png.getvalue(), image.size
