"""The Word file's styles. The body has no direct formatting but a cell's colour, so a firm can restyle it."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from docx.enum.style import WD_STYLE_TYPE
from docx.enum.text import WD_ALIGN_PARAGRAPH
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls, qn
from docx.shared import Pt, RGBColor

TABLE_STYLE = "Report Table"
_SANS, _SERIF = "Calibri", "Cambria"
"""Every copy of Word has these, and LibreOffice has faces of the same widths."""
_GREY = "#565b63"


class _Look(NamedTuple):
    points: float
    colour: str = "ink"
    before: float = 0
    after: float = 0
    is_bold: bool = False
    font: str = _SANS
    keeps_with_next: bool = False


_LOOKS = {
    "Normal": _Look(10.5, after=6),
    "Title": _Look(30, "on_band", after=10, is_bold=True, font=_SERIF),
    "Subtitle": _Look(15, "on_band", after=44, font=_SERIF),
    "Cover Kind": _Look(13, "on_band", 64, 8, is_bold=True),
    "Cover Fact": _Look(11, after=3),
    "Cover Warning": _Look(10.5, "accent", 10),
    "TOC Heading": _Look(13, "main", 28, 6, True, _SERIF, True),
    "toc 1": _Look(10.5, after=4),
    "Heading 1": _Look(19, "main", 26, 10, True, _SERIF, True),
    "Heading 2": _Look(12.5, "main", 14, 5, True, keeps_with_next=True),
    "Heading 3": _Look(11, "ink", 12, 4, True, keeps_with_next=True),
    "Lead": _Look(11.5, after=7, font=_SERIF),
    "Caption": _Look(10, "grey", 4, 4, True, keeps_with_next=True),
    "Note": _Look(9, "grey", 3, 6),
    "List Bullet": _Look(10.5, after=2),
    "Key Figure": _Look(17, "main", 4, is_bold=True, font=_SERIF),
    "Table Text": _Look(10),
    "Table Heading": _Look(9.5, "main", is_bold=True, keeps_with_next=True),
    "Table Row Heading": _Look(10, is_bold=True),
    "Table Aside": _Look(9, "grey"),
    "Table Gap": _Look(5),
    "Header": _Look(8.5, "accent", is_bold=True),
    "Footer": _Look(8.5, "grey"),
}


def element(markup: str) -> Any:
    """Make the parts that python-docx has no method for. No one's words are ever put into this markup."""
    name, _, rest = markup.partition(" ")
    return parse_xml(f"{name} {nsdecls('w')} {rest}")


def rgb(colour: str) -> RGBColor:
    return RGBColor.from_string(colour[1:].upper())


def add_styles(word: Any, colours: Mapping[str, str], language: str) -> None:
    colours, styles = {**colours, "grey": _GREY}, word.styles
    for name, look in _LOOKS.items():
        style = (
            styles[name]
            if name in styles
            else styles.add_style(name, WD_STYLE_TYPE.PARAGRAPH, name == "toc 1")
        )
        # The template's own fonts and rules come from a theme, which would win over ours.
        for part in style.element.xpath("w:rPr | w:pPr/w:pBdr | w:pPr/w:contextualSpacing | w:pPr/w:tabs"):
            part.getparent().remove(part)
        style.base_style = None if name == "Normal" else styles["Normal"]
        font, spacing = style.font, style.paragraph_format
        font.name, font.size, font.bold, font.color.rgb = (
            look.font,
            Pt(look.points),
            look.is_bold,
            rgb(colours[look.colour]),
        )
        spacing.space_before, spacing.space_after, spacing.line_spacing = Pt(look.before), Pt(look.after), 1
        spacing.keep_with_next = look.keeps_with_next
    styles["Header"].paragraph_format.alignment = WD_ALIGN_PARAGRAPH.RIGHT
    styles.element.find(f".//{qn('w:rPrDefault')}//{qn('w:lang')}").set(qn("w:val"), language)
    band, stripe = colours["band"][1:], colours["stripe"][1:]
    _decorate(styles["Heading 1"], f"<w:pBdr >{_border('bottom', stripe, 10, 4)}</w:pBdr>")
    # Paragraphs with the same borders join into one box, which is the cover's band.
    box = "".join(_border(side, band, 4, 24) for side in ("top", "left"))
    box += _border("bottom", stripe, 36, 24) + _border("right", band, 4, 24)
    for name in ("Cover Kind", "Title", "Subtitle"):
        _decorate(styles[name], f"<w:pBdr >{box}</w:pBdr>")
        _decorate(styles[name], f'<w:shd w:val="clear" w:color="auto" w:fill="{band}"/>')
    _number_headings(word, colours["accent"])
    styles.element.append(_table_style(colours["main_tint"]))


def _border(side: str, colour: str, eighths: int, gap: int) -> str:
    return f'<w:{side} w:val="single" w:sz="{eighths}" w:space="{gap}" w:color="{colour}"/>'


def _decorate(style: Any, markup: str) -> None:
    style.element.pPr.find(qn("w:spacing")).addprevious(element(markup))


def _number_headings(word: Any, colour: str) -> None:
    numbering = word.part.numbering_part.element
    number = 1 + max(map(int, numbering.xpath("w:abstractNum/@w:abstractNumId")))
    level = (
        '<w:lvl w:ilvl="0"><w:start w:val="1"/><w:numFmt w:val="decimal"/><w:pStyle w:val="Heading1"/>'
        '<w:lvlText w:val="%1"/><w:pPr><w:ind w:left="560" w:hanging="560"/></w:pPr>'
        f'<w:rPr><w:color w:val="{colour[1:]}"/></w:rPr></w:lvl>'
    )
    numbering.insert(0, element(f'<w:abstractNum w:abstractNumId="{number}">{level}</w:abstractNum>'))
    own = word.styles["Heading 1"].element.pPr.get_or_add_numPr()
    own.get_or_add_numId().val = numbering.add_num(number).numId


def _table_style(tint: str) -> Any:
    rules = "".join(f'<w:{side} w:val="single" w:sz="4" w:color="B9BEC4"/>' for side in ("bottom", "insideH"))
    room = {"top": 60, "left": 100, "bottom": 60, "right": 100}
    margins = "".join(f'<w:{side} w:w="{twips}" w:type="dxa"/>' for side, twips in room.items())
    return element(
        f'<w:style w:type="table" w:customStyle="1" w:styleId="ReportTable"><w:name w:val="{TABLE_STYLE}"/>'
        f"<w:tblPr><w:tblBorders>{rules}</w:tblBorders><w:tblCellMar>{margins}</w:tblCellMar></w:tblPr>"
        '<w:tblStylePr w:type="firstRow">'
        f'<w:tcPr><w:shd w:val="clear" w:color="auto" w:fill="{tint[1:]}"/></w:tcPr></w:tblStylePr></w:style>'
    )
