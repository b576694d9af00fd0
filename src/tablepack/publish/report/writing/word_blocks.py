"""Each kind of block, added to a Word document."""

import io
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from docx.enum.table import WD_CELL_VERTICAL_ALIGNMENT
from docx.enum.text import WD_ALIGN_PARAGRAPH
from docx.shared import Mm

from tablepack.publish.report.blocks import (
    MEASURE,
    Block,
    Bullets,
    Cell,
    Figures,
    Heading,
    Paragraph,
    Picture,
    Table,
)
from tablepack.publish.report.writing.word_styles import TABLE_STYLE, element, rgb

_STYLES = {"body": "Normal", "lead": "Lead", "caption": "Caption", "note": "Note"}


@dataclass(frozen=True)
class Body:
    word: Any
    as_png: Callable[[Picture], bytes]

    def add_all(self, blocks: Sequence[Block]) -> None:
        for block, following in zip(blocks, [*blocks[1:], None], strict=True):
            self._add(block)
            is_spaced = isinstance(following, Heading) or getattr(following, "style", "") == "note"
            if isinstance(block, Table | Figures) and not is_spaced:  # Word would join two tables that touch
                self.word.add_paragraph(style="Table Gap")

    def _add(self, block: Block) -> None:
        word = self.word
        match block:
            case Heading():
                word.add_heading(block.text, block.level)
            case Paragraph():
                paragraph = word.add_paragraph(style=_STYLES[block.style])
                if block.opening:
                    paragraph.add_run(f"{block.opening} ", "Strong")
                paragraph.add_run(block.text)
            case Bullets():
                for item in block.items:
                    word.add_paragraph(item, "List Bullet")
            case Figures():
                [row] = self._grid([MEASURE / len(block.items)] * len(block.items), 1).rows
                for cell, (number, things) in zip(row.cells, block.items, strict=True):
                    _write(cell.paragraphs[0], number, "Key Figure")
                    cell.add_paragraph(things, "Table Text")
            case Picture():
                self._draw(word.add_paragraph(), block)
            case Table():
                self._table(block)

    def _draw(self, paragraph: Any, picture: Picture) -> None:
        add_picture(paragraph, self.as_png(picture), picture.description, width=Mm(picture.diagram.width))

    def _grid(self, widths: Sequence[float], rows: int) -> Any:
        table = self.word.add_table(0, len(widths), TABLE_STYLE)
        table.autofit = False
        for column, width in zip(table.columns, widths, strict=True):
            column.width = Mm(width)
        for _ in range(rows):
            table.add_row()._tr.get_or_add_trPr().append(element("<w:cantSplit />"))
        return table

    def _table(self, block: Table) -> None:
        rows = [[Cell(each.title, tone=each.tone) for each in block.columns], *block.rows]
        table, is_short = self._grid(block.widths, len(rows)), block.is_short
        table.rows[0]._tr.trPr.append(element("<w:tblHeader />"))
        for number, (row, cells) in enumerate(zip(table.rows, rows, strict=True)):
            for place, (target, cell, column) in enumerate(zip(row.cells, cells, block.columns, strict=True)):
                is_heading = block.has_row_headings and not place
                style = "Table Heading" if not number else "Table Row Heading" if is_heading else "Table Text"
                self._fill(target, cell, style)
                if not number or column.is_centred:
                    lie = WD_CELL_VERTICAL_ALIGNMENT
                    target.vertical_alignment = lie.CENTER if number else lie.BOTTOM
                for paragraph in target.paragraphs:
                    paragraph.alignment = WD_ALIGN_PARAGRAPH.CENTER if column.is_centred else None
                    if is_short and 0 < number < len(block.rows):
                        paragraph.paragraph_format.keep_with_next = True
        for above, below, cells in zip(table._tbl.tr_lst, table._tbl.tr_lst[1:], block.rows, strict=False):
            if block.has_row_headings and not cells[0].text:
                above.tc_lst[0].vMerge = above.tc_lst[0].vMerge or "restart"
                below.tc_lst[0].vMerge = "continue"

    def _fill(self, target: Any, cell: Cell, style: str) -> None:
        first = target.paragraphs[0]
        run = _write(first, cell.text or cell.aside, style if cell.text or not cell.aside else "Table Aside")
        if cell.text and cell.aside:
            target.add_paragraph(cell.aside, "Table Aside")
        if cell.picture:
            self._draw(first, cell.picture)
        if cell.tone:
            shading = f'<w:shd w:val="clear" w:color="auto" w:fill="{cell.tone.fill[1:]}"/>'
            target._tc.get_or_add_tcPr().append(element(shading))
            run.font.color.rgb = rgb(cell.tone.on)


def add_picture(paragraph: Any, png: bytes, description: str, **size: Mm) -> None:
    shape = paragraph.add_run().add_picture(io.BytesIO(png), **size)
    shape._inline.docPr.set("descr", description)
    shape._inline.attrib.update({"distL": "0", "distR": "0"})  # LibreOffice's default is not Word's


def _write(paragraph: Any, text: str, style: str) -> Any:
    paragraph.style = style
    return paragraph.add_run(text)
