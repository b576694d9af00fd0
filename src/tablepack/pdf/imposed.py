"""The one place that writes an imposed PDF."""

import pikepdf
from pikepdf import Dictionary, Name

from tablepack.pdf.document import add_navigation, saved
from tablepack.pdf.fonts import keep_fonts_once
from tablepack.pdf.label_embedding import embed_label_font
from tablepack.pdf.page_copies import copy_forms
from tablepack.pdf.pictures import has_pictures, keep_pictures_once
from tablepack.pdf.request import ImposeRequest


def write_imposed(job: ImposeRequest) -> bytes:
    with pikepdf.new() as pdf:
        forms = copy_forms(pdf, (each for _, named in job.pages for each in named))
        keep_pictures_once(form for page, form in forms.items() if has_pictures(page.pdf))
        keep_fonts_once(pdf, forms.values())
        label = embed_label_font(pdf, job.font, b"".join(operators for operators, _ in job.pages))
        fonts = pdf.make_indirect(Dictionary(Label=label))
        for operators, named in job.pages:
            page = pdf.add_blank_page(page_size=(round(job.size[0], 3), round(job.size[1], 3)))
            used = Dictionary({f"/F{number}": forms[each] for number, each in enumerate(named)})
            page.Resources = Dictionary(Font=fonts, XObject=used)
            page.Contents = pdf.make_stream(operators)
        add_navigation(pdf, job.navigation)
        pdf.docinfo[Name.Title] = job.title
        pdf.Root.Lang = job.language
        pdf.Root.ViewerPreferences = Dictionary(
            PrintScaling=Name("/None"), Duplex=Name(job.duplex), DisplayDocTitle=True, PickTrayByPDFSize=True
        )
        return saved(pdf)
