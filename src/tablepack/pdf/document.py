"""What every PDF needs once its pages are in: bookmarks, links and saving."""

import io

import pikepdf
from pikepdf import Array, Dictionary, Name

from tablepack.pdf.request import Navigation, Spot


def saved(pdf: pikepdf.Pdf) -> bytes:
    """The same content always gives the same bytes."""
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
