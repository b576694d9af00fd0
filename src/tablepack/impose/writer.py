"""The one place that writes an imposed PDF."""

import io

import pikepdf
from pikepdf import Array, Dictionary, Name

from tablepack.impose.fonts import embed_label_font, keep_fonts_once
from tablepack.impose.forms import copy_forms
from tablepack.impose.pictures import has_pictures, keep_pictures_once
from tablepack.impose.request import ImposeRequest, Navigation, Spot


def write(job: ImposeRequest) -> bytes:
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


def saved(pdf: pikepdf.Pdf) -> bytes:
    """The same bytes for the same content."""
    output = io.BytesIO()
    pdf.save(
        output, min_version="1.7", deterministic_id=True, object_stream_mode=pikepdf.ObjectStreamMode.generate
    )
    return output.getvalue()


def add_navigation(pdf: pikepdf.Pdf, navigation: Navigation) -> None:
    def destination(spot: Spot) -> Array:
        return Array([pdf.pages[spot[0]].obj, Name.XYZ, round(spot[1], 2), round(spot[2], 2), None])

    for index, corners, target in navigation.links:
        page = pdf.pages[index].obj
        rectangle = [round(corner, 2) for corner in corners]
        link = Dictionary(
            Type=Name.Annot, Subtype=Name.Link, Rect=rectangle, Border=[0, 0, 0], Dest=destination(target)
        )
        page.Annots = Array([*page.get("/Annots", Array()), pdf.make_indirect(link)])
    with pdf.open_outline() as outline:
        parents: list[tuple[int, list[pikepdf.OutlineItem]]] = [(-1, outline.root)]
        for depth, title, spot in navigation.bookmarks:
            parents = [parent for parent in parents if parent[0] < depth]
            parents[-1][1].append(item := pikepdf.OutlineItem(title, destination(spot)))
            parents.append((depth, item.children))
